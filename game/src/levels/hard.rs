//! The `hard` level.

use super::aim::Aim;
use super::density::Density;
use crate::{Chart, Coord, Strategy};

/// Fires at the cell with the highest [`Density`].
#[derive(Debug)]
pub(super) struct Hard {
    aim: Aim,
    /// Made from the first chart, which brings the rules.
    density: Option<Density>,
    /// Kept between shots only to save allocating it.
    best: Vec<Coord>,
}

impl Hard {
    pub fn new(seed: u64) -> Hard {
        Hard {
            aim: Aim::new(seed),
            density: None,
            best: Vec::new(),
        }
    }
}

impl Strategy for Hard {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let density = (self.density).get_or_insert_with(|| Density::new(chart.rules()));
        density.catch_up(chart);
        let Some(first) = chart.strikes().first() else {
            return self.aim.best(chart, |at| density.count(at) as f64);
        };
        density.highest(&mut self.best);
        if self.best.is_empty() {
            // No ship fits anywhere, so the opposing fleet is not the one that the rules name.
            self.best = chart.untried();
        }
        // A tie goes to the colour that the first shot has on a checkerboard. Shots on one colour
        // leave fewer gaps that need a shot of their own later.
        let colour = |at: &Coord| (at.row + at.col) % 2;
        let same_colour = |at: &Coord| colour(at) == colour(&first.at);
        if self.best.iter().any(same_colour) {
            self.best.retain(same_colour);
        }
        self.aim.any_of(&self.best)
    }
}
