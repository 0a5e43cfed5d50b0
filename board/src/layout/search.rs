//! Packing a tight fleet by backtracking.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::error::LayoutError;
use super::limits::MAX_SIZE;
use super::taken::Taken;
use crate::{Direction, Placement};

/// The steps that each attempt may take. An early bad choice can cost an attempt all its steps,
/// so several short ones come first. The long one is there to prove that a small fleet cannot fit.
const ATTEMPTS: [usize; 9] = [
    4_000, 4_000, 4_000, 4_000, 4_000, 4_000, 4_000, 4_000, 80_000,
];

/// Fills the board in reading order: each free cell starts a ship or, while there are `spare`
/// cells, stays empty.
pub(super) fn pack(
    taken: Taken,
    lengths: &[usize],
    spare: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Result<Vec<Placement>, LayoutError> {
    let mut kinds = lengths.to_vec();
    kinds.sort_unstable_by(|a, b| b.cmp(a));
    kinds.dedup();

    for (attempt, steps_left) in ATTEMPTS.into_iter().enumerate() {
        let mut search = Search {
            kinds: &kinds,
            waiting: Default::default(),
            layout: vec![Placement::across(0, 0); lengths.len()],
            // Mixed directions look better; ships that all point one way pack better.
            mix_directions: attempt % 2 == 0,
            prefer_across: rng.random(),
            steps_left,
            rng,
        };
        for (ship, &length) in lengths.iter().enumerate() {
            search.waiting[length].push(ship);
        }
        if search.fill(taken, 0, lengths.len(), spare) {
            return Ok(search.layout);
        }
        if search.steps_left > 0 {
            return Err(LayoutError::CannotFit);
        }
    }
    Err(LayoutError::SearchRanOut)
}

struct Search<'a> {
    /// The fleet's different lengths, longest first, since those are the hardest to fit.
    kinds: &'a [usize],
    /// For each length, the ships that have no place yet.
    waiting: [Vec<usize>; MAX_SIZE + 1],
    layout: Vec<Placement>,
    mix_directions: bool,
    prefer_across: bool,
    steps_left: usize,
    rng: &'a mut Xoshiro256PlusPlus,
}

impl Search<'_> {
    fn fill(&mut self, mut taken: Taken, row: usize, ships_left: usize, spare: usize) -> bool {
        if ships_left == 0 {
            return true;
        }
        let Some(start) = taken.first_free(row) else {
            return false;
        };
        let directions = self.directions();
        for &length in self.kinds {
            let Some(ship) = self.waiting[length].pop() else {
                continue;
            };
            // A ship of one cell lies the same either way.
            for &direction in &directions[..length.min(2)] {
                if self.steps_left == 0 {
                    return false;
                }
                self.steps_left -= 1;
                let mut with_ship = taken;
                self.layout[ship] = Placement { start, direction };
                if with_ship.claim(self.layout[ship], length)
                    && self.fill(with_ship, start.row, ships_left - 1, spare)
                {
                    return true;
                }
            }
            self.waiting[length].push(ship);
        }
        taken.leave_empty(start);
        spare > 0 && self.fill(taken, start.row, ships_left, spare - 1)
    }

    fn directions(&mut self) -> [Direction; 2] {
        if self.mix_directions {
            self.prefer_across = self.rng.random();
        }
        if self.prefer_across {
            [Direction::Across, Direction::Down]
        } else {
            [Direction::Down, Direction::Across]
        }
    }
}
