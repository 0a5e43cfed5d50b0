//! The chance that each cell holds a ship, with the whole fleet weighed at once.
//!
//! The ships that have been hit are placed in every way that explains the hits. Each explanation
//! counts for the number of ways that the other, hidden, ships can then lie.

mod blocking;
mod explain;
mod hidden;

use super::evidence::Evidence;
use super::lanes::{Lane, Position, ones, run, starts_within};
use crate::{Coord, Grid, Spacing};
use blocking::Blocking;
use explain::{Candidate, explain};
use hidden::Hidden;

/// Where the ships afloat are likely to be, if every legal layout was as likely as any other.
pub(super) struct Odds {
    /// The chance that each cell is part of a ship that has been hit.
    pub wounded: Grid<f64>,
    /// The ships that may not have been hit, shortest first.
    pub unfound: Vec<Unfound>,
}

/// The ships of one class that have yet to be found.
pub(super) struct Unfound {
    pub length: usize,
    /// How many there are expected to be.
    pub number: f64,
    /// The chance that each cell is part of one.
    pub chances: Grid<f64>,
}

impl Odds {
    /// Returns `None` if the evidence contradicts the fleet, or has too many explanations.
    pub fn new(evidence: &Evidence) -> Option<Odds> {
        let size = evidence.size;
        let (clear, candidates) = positions(evidence);
        let hidden = Hidden::new(evidence, clear);
        let explained = explain(evidence, &candidates, &hidden)?;

        let mut wounded = Grid::new(size, 0.0);
        for (position, chance) in &explained.wounded {
            position.cells().for_each(|at| wounded[at] += chance);
        }
        let zone =
            |&(position, chance): &(Position, f64)| (position.zone(evidence.spacing, size), chance);
        let blocking = Blocking::new(size, explained.wounded.iter().map(zone));

        let numbers = explained.num_hidden.iter().enumerate();
        let unfound = numbers.filter(|&(_, &number)| number > 0.0);
        let unfound = unfound.map(|(class, &number)| Unfound {
            length: evidence.classes[class].length,
            number,
            chances: hidden.spread(class, &explained.num_hidden, &blocking, size),
        });
        let unfound = unfound.collect();
        Some(Odds { wounded, unfound })
    }

    /// The chance that a shot at `at`, which is untried, hits.
    pub fn of_hit(&self, at: Coord) -> f64 {
        let hidden: f64 = self.unfound.iter().map(|ships| ships.chances[at]).sum();
        (self.wounded[at] + hidden).min(1.0)
    }
}

/// Everywhere that a ship afloat can lie: for each class the positions that are clear of hits, and
/// then all those that are not.
fn positions(evidence: &Evidence) -> (Vec<Vec<Position>>, Vec<Candidate>) {
    let Evidence { size, spacing, .. } = *evidence;
    let mut clear = vec![Vec::new(); evidence.classes.len()];
    let mut candidates = Vec::new();
    for (class, ships) in evidence.classes.iter().enumerate() {
        if ships.afloat == 0 {
            continue;
        }
        let length = ships.length;
        clear[class].reserve(2 * size * size);
        for lane in Lane::all(size) {
            let room = run(size) & !evidence.closed.lane(lane);
            for start in ones(starts_within(room, length)) {
                let position = Position {
                    lane,
                    start,
                    length,
                };
                let num_hits =
                    (evidence.open_hits.lane(lane) & position.mask()).count_ones() as usize;
                let touches_another = spacing == Spacing::Apart
                    && evidence.open_hits.count_in(position.zone(spacing, size)) > num_hits;
                if touches_another || num_hits > ships.max_hits {
                    continue;
                }
                if num_hits == 0 {
                    clear[class].push(position);
                } else {
                    candidates.push(Candidate {
                        class,
                        position,
                        num_hits,
                    });
                }
            }
        }
    }
    (clear, candidates)
}
