//! The chance that each cell holds a ship, with the whole fleet weighed at once.
//!
//! The ships that have been hit are placed in every way that explains the hits. Each explanation
//! counts for the number of ways that the other, hidden, ships can then lie.

mod explain;
mod hidden;
mod shadow;

use super::evidence::Evidence;
use super::lanes::{Berth, Lane, ones, run, starts_within};
use crate::{Coord, Grid, Spacing};
use explain::{Suspect, explain};
use hidden::Hidden;
use shadow::Shadow;

/// Where the ships afloat are likely to be, if every legal layout was as likely as any other.
pub(super) struct Odds {
    /// The chance that each cell is part of a ship that has been hit.
    pub wounded: Grid<f64>,
    /// The ships that may not have been hit, shortest first.
    pub quarries: Vec<Quarry>,
}

/// The ships of one class that have yet to be found.
pub(super) struct Quarry {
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
        let (clear, suspects) = berths(evidence);
        let hidden = Hidden::new(evidence, clear);
        let verdict = explain(evidence, &suspects, &hidden)?;

        let mut wounded = Grid::new(size, 0.0);
        for (berth, chance) in &verdict.wounded {
            berth.cells().for_each(|at| wounded[at] += chance);
        }
        let zone = |&(berth, chance): &(Berth, f64)| (berth.zone(evidence.spacing, size), chance);
        let shadow = Shadow::new(size, verdict.wounded.iter().map(zone));

        let numbers = verdict.num_hidden.iter().enumerate();
        let quarries = numbers.filter(|&(_, &number)| number > 0.0);
        let quarries = quarries.map(|(class, &number)| Quarry {
            length: evidence.classes[class].length,
            number,
            chances: hidden.spread(class, &verdict.num_hidden, &shadow, size),
        });
        let quarries = quarries.collect();
        Some(Odds { wounded, quarries })
    }

    /// The chance that a shot at `at`, which is untried, hits.
    pub fn of_hit(&self, at: Coord) -> f64 {
        let hidden: f64 = self.quarries.iter().map(|quarry| quarry.chances[at]).sum();
        (self.wounded[at] + hidden).min(1.0)
    }
}

/// Everywhere that a ship afloat can lie: for each class the berths that are clear of hits, and
/// then all those that are not.
fn berths(evidence: &Evidence) -> (Vec<Vec<Berth>>, Vec<Suspect>) {
    let Evidence { size, spacing, .. } = *evidence;
    let mut clear = vec![Vec::new(); evidence.classes.len()];
    let mut suspects = Vec::new();
    for (class, ships) in evidence.classes.iter().enumerate() {
        if ships.afloat == 0 {
            continue;
        }
        let length = ships.length;
        clear[class].reserve(2 * size * size);
        for lane in Lane::all(size) {
            let room = run(size) & !evidence.closed.lane(lane);
            for start in ones(starts_within(room, length)) {
                let berth = Berth {
                    lane,
                    start,
                    length,
                };
                let num_hits = (evidence.open_hits.lane(lane) & berth.mask()).count_ones() as usize;
                let touches_another = spacing == Spacing::Apart
                    && evidence.open_hits.count_in(berth.zone(spacing, size)) > num_hits;
                if touches_another || num_hits > ships.max_hits {
                    continue;
                }
                if num_hits == 0 {
                    clear[class].push(berth);
                } else {
                    suspects.push(Suspect {
                        class,
                        berth,
                        num_hits,
                    });
                }
            }
        }
    }
    (clear, suspects)
}
