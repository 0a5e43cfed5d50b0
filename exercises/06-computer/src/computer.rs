// Stage 6: a computer player. The lesson is README.md, one folder up from `src`.

use crate::{Chart, Coord, Dice, ShotResult, Strategy};

/// The `normal` level: it hunts until it hits, then stays with the ship until it sinks.
#[derive(Debug)]
pub struct Hunter {
    // Step 1: its dice go here.
}

impl Hunter {
    /// A player whose choices follow from `seed`.
    pub fn new(seed: u64) -> Hunter {
        todo!("step 1")
    }
}

impl Strategy for Hunter {
    /// An untried cell to fire at, or `None` only if every cell has been tried.
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        todo!("step 1")
    }
}

// The helpers below are a suggestion: change or remove them as you like. Call each one from
// `choose` only once you have written it.

/// The hits that may be on a ship that is still afloat.
fn open_hits(chart: &Chart) -> Vec<Coord> {
    todo!("step 2")
}

/// The untried cells that share a side with one of `hits`.
fn neighbours(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    todo!("step 2")
}

/// The untried cells that would lengthen a line of two or more of `hits`.
fn line_ends(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    todo!("step 3")
}

/// The untried cells of one colour of a checkerboard.
fn checkerboard(chart: &Chart) -> Vec<Coord> {
    todo!("step 4")
}
