//! The `expert` level.

use super::aim::Aim;
use super::evidence::Evidence;
use super::hard::Hard;
use super::hunt;
use super::odds::Odds;
use crate::{Chart, Coord, Strategy};

/// What a miss is worth beside a hit, if it lands where the hunt would have fired next.
const USEFUL_MISS: f64 = 0.6;

/// A cell at least this likely to be on a wounded ship counts in full as following it up.
const FOLLOWS_UP: f64 = 0.1;

/// Fires by the [`Odds`], with an eye to the [`hunt`].
#[derive(Debug)]
pub(super) struct Expert {
    aim: Aim,
    /// Made from the first chart, which brings the rules.
    evidence: Option<Evidence>,
    /// Takes any shot for which the odds cannot be worked out.
    fallback: Hard,
}

impl Expert {
    pub fn new(seed: u64) -> Expert {
        Expert {
            aim: Aim::new(seed),
            evidence: None,
            fallback: Hard::new(seed),
        }
    }
}

impl Strategy for Expert {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let evidence = (self.evidence).get_or_insert_with(|| Evidence::new(chart.rules()));
        evidence.catch_up(chart);
        let Some(odds) = Odds::new(evidence) else {
            return self.fallback.choose(chart);
        };
        let hunt = hunt::worth(&odds.unfound, chart.size());
        if !chart.rules().announces_sinkings() {
            // A hit may be on a ship that has sunk already, so there is no hurry to follow it up.
            return self.aim.best(chart, |at| odds.wounded[at] + hunt[at]);
        }

        let best_hunt = hunt.coords().map(|at| hunt[at]);
        let best_hunt = best_hunt.fold(f64::MIN_POSITIVE, f64::max);
        self.aim.best(chart, |at| {
            // Finishing a ship costs some misses. One that the hunt needed anyway is nearly free.
            let wounded = odds.wounded[at];
            let useful_miss = (hunt[at] / best_hunt).min(1.0 - wounded);
            let follows_up = (wounded / FOLLOWS_UP).min(1.0);
            wounded + hunt[at] + USEFUL_MISS * useful_miss * follows_up
        })
    }
}
