//! From scores to a shot.

use crate::{Chart, Coord, Dice};

/// Scores that differ by less than this share are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// The first shot goes to any of this many best cells, so that no two games need open alike.
const OPENINGS: usize = 4;

/// Picks the best cell, and leaves ties to chance.
#[derive(Debug)]
pub(super) struct Aim {
    dice: Dice,
    /// Kept between shots only to save allocating it.
    best: Vec<Coord>,
}

impl Aim {
    pub fn new(seed: u64) -> Aim {
        Aim {
            dice: Dice::new(seed),
            best: Vec::new(),
        }
    }

    /// The untried cell with the highest `score`, which must not be negative.
    pub fn best(&mut self, chart: &Chart, score: impl Fn(Coord) -> f64) -> Option<Coord> {
        if chart.strikes().is_empty() {
            return self.opening(chart, score);
        }
        self.best.clear();
        let (mut equal, mut better) = (0.0, 0.0);
        for row in 0..chart.size() {
            for col in 0..chart.size() {
                let at = Coord::new(row, col);
                let score = score(at);
                if score < equal || !chart.is_untried(at) {
                    continue;
                }
                if score > better {
                    (equal, better) = (score * (1.0 - ROUNDING), score * (1.0 + ROUNDING));
                    self.best.clear();
                }
                self.best.push(at);
            }
        }
        self.dice.pick(&self.best)
    }

    /// One of `cells`, at random.
    pub fn any_of(&mut self, cells: &[Coord]) -> Option<Coord> {
        self.dice.pick(cells)
    }

    fn opening(&mut self, chart: &Chart, score: impl Fn(Coord) -> f64) -> Option<Coord> {
        let mut cells = chart.untried();
        // The highest scores, lowest first. Even the smallest board has this many cells.
        let mut top = [0.0; OPENINGS];
        for &at in &cells {
            if score(at) > top[0] {
                top[0] = score(at);
                top.sort_unstable_by(f64::total_cmp);
            }
        }
        cells.retain(|&at| score(at) >= top[0] * (1.0 - ROUNDING));
        self.dice.pick(&cells)
    }
}
