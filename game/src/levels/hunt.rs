//! Planning the search for the ships that have not been hit.
//!
//! The likeliest cell is not always the best. A game lasts until its last ship is found, which is
//! most often the shortest, and shots that ignore each other leave gaps for it to hide in.

use super::odds::Unfound;
use crate::{Coord, Grid};

/// How much more a cell is worth on the best lattice.
const LATTICE_BONUS: f64 = 0.3;

/// A lattice that takes this many shots longer than the best gets a quarter of the bonus.
const LATTICE_TOLERANCE: f64 = 0.5;

/// A ship that is less likely than this to be the shortest one hidden gets no lattice.
const NEGLIGIBLE: f64 = 0.02;

/// What a shot at each cell would do for the hunt. `unfound` has the shortest ships first.
pub(super) fn worth(unfound: &[Unfound], size: usize) -> Grid<f64> {
    let mut worth = Grid::new(size, 0.0);
    let mut bonus = Grid::new(size, 1.0);
    let cells: Vec<Coord> = worth.coords().collect();
    // The chance that no ship shorter than the one in hand is hidden.
    let mut none_shorter = 1.0;
    for ships in unfound {
        let shortness = unfound[0].length as f64 / ships.length as f64;
        let urgency = shortness * shortness;
        for &at in &cells {
            worth[at] += urgency * ships.chances[at];
        }
        let is_shortest = none_shorter * ships.number.min(1.0);
        none_shorter -= is_shortest;
        if is_shortest > NEGLIGIBLE {
            for (&at, merit) in cells.iter().zip(lattice_merits(ships, &cells)) {
                bonus[at] += LATTICE_BONUS * is_shortest * merit;
            }
        }
    }
    for at in cells {
        worth[at] *= bonus[at];
    }
    worth
}

/// For each of `cells`, from 0 to 1, how good the better of the two lattices through it is.
///
/// A lattice is every `length`th diagonal, rising or falling. However a ship of that length lies,
/// exactly one of its cells is on it. For a length of 2 it is one colour of a checkerboard.
fn lattice_merits(ships: &Unfound, cells: &[Coord]) -> Vec<f64> {
    let (length, size) = (ships.length, ships.chances.size());
    let through = |at: Coord| {
        let (rising, falling) = (at.row + at.col, at.row + size - at.col);
        [rising % length, length + falling % length]
    };
    let mut lattices = vec![Vec::new(); 2 * length];
    for &at in cells.iter().filter(|&&at| ships.chances[at] > 0.0) {
        for lattice in through(at) {
            lattices[lattice].push(ships.chances[at] / ships.number);
        }
    }

    let shots: Vec<f64> = lattices.into_iter().map(expected_shots).collect();
    let fewest = shots.iter().copied().fold(f64::INFINITY, f64::min);
    let merit = |lattice: usize| {
        let handicap = 1.0 + (shots[lattice] - fewest) / LATTICE_TOLERANCE;
        1.0 / (handicap * handicap)
    };
    let better = |[rising, falling]: [usize; 2]| merit(rising).max(merit(falling));
    cells.iter().map(|&at| better(through(at))).collect()
}

/// How many shots it takes to find a ship that is on one of some cells, likeliest cell first.
fn expected_shots(mut chances: Vec<f64>) -> f64 {
    chances.sort_unstable_by(|a, b| b.total_cmp(a));
    let shots = (1..).map(f64::from);
    shots.zip(chances).map(|(shot, chance)| shot * chance).sum()
}
