//! The `normal` computer player: it hunts until it hits, then stays with the ship until it sinks.

use crate::{Chart, Coord, Dice, ShotResult, Strategy};

/// Up, down, left and right, each as rows down and columns across.
const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The `normal` level. It works everything out from the chart, so it keeps only its dice.
#[derive(Debug)]
pub struct Hunter {
    dice: Dice,
}

impl Hunter {
    /// A player whose choices follow from `seed`.
    pub fn new(seed: u64) -> Hunter {
        Hunter {
            dice: Dice::new(seed),
        }
    }
}

impl Strategy for Hunter {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let hits = open_hits(chart);
        // The best kind of cell comes first. Each of the others is for when there is none better.
        let mut cells = line_ends(chart, &hits);
        if cells.is_empty() {
            cells = neighbours(chart, &hits);
        }
        if cells.is_empty() {
            cells = checkerboard(chart);
        }
        if cells.is_empty() {
            cells = chart.untried();
        }
        self.dice.pick(&cells)
    }
}

/// The hits that may be on a ship that is still afloat.
///
/// A sinking names a ship but not its cells, and ships may touch. So hits stay open until the
/// lengths of the sunk ships add up to all of them.
fn open_hits(chart: &Chart) -> Vec<Coord> {
    let mut hits = Vec::new();
    let mut num_sunk_cells = 0;
    for strike in chart.strikes() {
        match &strike.result {
            ShotResult::Hit => hits.push(strike.at),
            ShotResult::Sunk { name, wreck } if wreck.is_empty() => {
                hits.push(strike.at);
                num_sunk_cells += chart.length_of(name);
            }
            // A wreck shows the whole of its ship, so it leaves nothing to follow.
            ShotResult::Sunk { .. } | ShotResult::Miss | ShotResult::AlreadyTried => {}
        }
        if num_sunk_cells >= hits.len() {
            hits.clear();
            num_sunk_cells = 0;
        }
    }
    hits
}

/// The untried cells that would lengthen a line of two or more of `hits`.
fn line_ends(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    let mut ends = Vec::new();
    for hit in hits {
        for (rows, cols) in DIRECTIONS {
            if let Some(behind) = hit.offset(-rows, -cols, chart.size())
                && let Some(ahead) = hit.offset(rows, cols, chart.size())
                && hits.contains(&behind)
                && chart.is_untried(ahead)
            {
                ends.push(ahead);
            }
        }
    }
    ends
}

/// The untried cells that share a side with one of `hits`.
fn neighbours(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    let mut cells = Vec::new();
    for hit in hits {
        for (rows, cols) in DIRECTIONS {
            if let Some(next) = hit.offset(rows, cols, chart.size())
                && chart.is_untried(next)
            {
                cells.push(next);
            }
        }
    }
    cells
}

/// The untried cells of one colour of a checkerboard. A ship of two cells or more covers both
/// colours, so one colour is enough to find it.
fn checkerboard(chart: &Chart) -> Vec<Coord> {
    let mut cells = chart.untried();
    cells.retain(|at| (at.row + at.col) % 2 == 0);
    cells
}
