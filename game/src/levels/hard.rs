//! The `hard` level.

use super::Density;
use super::aim::Aim;
use crate::{Chart, Coord, Strategy};

/// Fires at the cell with the highest [`Density`].
#[derive(Debug)]
pub(super) struct Hard {
    aim: Aim,
    /// Made from the first chart, which brings the rules.
    density: Option<Density>,
}

impl Hard {
    pub fn new(seed: u64) -> Hard {
        Hard {
            aim: Aim::new(seed),
            density: None,
        }
    }
}

impl Strategy for Hard {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let density = (self.density).get_or_insert_with(|| Density::new(chart.rules()));
        density.catch_up(chart);
        // A tie goes to the colour that the first shot has on a checkerboard. Shots on one colour
        // leave fewer gaps that need a shot of their own later.
        let colour = |at: Coord| (at.row + at.col) % 2;
        let first = chart.strikes().first().map(|strike| colour(strike.at));
        let score = |at| 2 * density.count(at) + u64::from(first == Some(colour(at)));
        self.aim.best(chart, |at| score(at) as f64)
    }
}
