//! Going through every way to explain the open hits.

use super::hidden::Hidden;
use crate::Coord;
use crate::levels::evidence::Evidence;
use crate::levels::lanes::{Berth, CellSet};

/// The most steps that one search may take. It is a count and not a time, so that a game plays
/// the same on every machine.
const MAX_STEPS: usize = 150_000;

/// A berth in which a ship of some class would explain one or more hits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Suspect {
    pub class: usize,
    pub berth: Berth,
    pub num_hits: usize,
}

/// What the explanations add up to.
pub(super) struct Verdict {
    /// The chance that each suspect's berth holds a ship of its class.
    pub wounded: Vec<(Berth, f64)>,
    /// For each class, how many of its ships are expected not to have been hit.
    pub num_hidden: Vec<f64>,
}

/// Weighs every explanation by the number of layouts that agree with it. Returns `None` if there
/// is none, or there are too many to go through.
pub(super) fn explain(
    evidence: &Evidence,
    suspects: &[Suspect],
    hidden: &Hidden,
) -> Option<Verdict> {
    let hits: Vec<Coord> = evidence.open_hits.cells().collect();
    let mut by_first_hit = vec![Vec::new(); hits.len()];
    for (index, suspect) in suspects.iter().enumerate() {
        let mut cells = suspect.berth.cells();
        let first = cells.find_map(|at| hits.binary_search(&at).ok())?;
        by_first_hit[first].push(index);
    }
    let mut search = Search {
        evidence,
        hidden,
        suspects,
        hits: &hits,
        by_first_hit: &by_first_hit,
        ships_left: evidence.classes.iter().map(|class| class.afloat).collect(),
        placed: Vec::new(),
        steps_left: MAX_STEPS,
        suspect_weights: vec![0.0; suspects.len()],
        hidden_weights: vec![0.0; evidence.classes.len()],
    };
    let total = search.place_sunk(&evidence.sinkings, &CellSet::default())?;
    let chances = search.suspect_weights.iter().map(|weight| weight / total);
    let num_hidden = search.hidden_weights.iter().map(|weight| weight / total);
    total.is_normal().then(|| Verdict {
        wounded: suspects.iter().map(|s| s.berth).zip(chances).collect(),
        num_hidden: num_hidden.collect(),
    })
}

/// A depth-first search. Each of its methods returns the total weight of the explanations that
/// it found, or `None` once the steps have run out.
struct Search<'a> {
    evidence: &'a Evidence,
    hidden: &'a Hidden,
    suspects: &'a [Suspect],
    /// The open hits, row by row.
    hits: &'a [Coord],
    /// For each hit, the suspects that cover it and no earlier one.
    by_first_hit: &'a [Vec<usize>],
    /// For each class, how many ships afloat the explanation in hand has not used.
    ships_left: Vec<usize>,
    /// The berths of those that it has used.
    placed: Vec<Berth>,
    steps_left: usize,
    suspect_weights: Vec<f64>,
    hidden_weights: Vec<f64>,
}

impl Search<'_> {
    /// Tries each berth for each sunk ship, then explains the hits that they leave.
    fn place_sunk(&mut self, sinkings: &[Vec<Berth>], taken: &CellSet) -> Option<f64> {
        let Some((berths, later)) = sinkings.split_first() else {
            self.spend(self.hits.len())?;
            let unexplained = self.hits.iter().filter(|&&at| !taken.contains(at)).count();
            let classes = self.evidence.classes.iter();
            let capacity: usize = classes.map(|class| class.afloat * class.max_hits).sum();
            return match capacity.checked_sub(unexplained) {
                Some(slack) => self.place_wounded(0, taken, slack, 1.0),
                None => Some(0.0),
            };
        };
        self.spend(berths.len())?;
        let mut total = 0.0;
        for &berth in berths.iter().filter(|&&berth| !taken.meets(berth)) {
            total += self.place_sunk(later, &self.with(berth, taken))?;
        }
        Some(total)
    }

    /// Tries each suspect for the first hit from `next` on that is not `taken`. `slack` is how
    /// many more hits the ships left could explain than there are, and `weight` is that of the
    /// choices so far.
    fn place_wounded(
        &mut self,
        mut next: usize,
        taken: &CellSet,
        slack: usize,
        weight: f64,
    ) -> Option<f64> {
        while next < self.hits.len() && taken.contains(self.hits[next]) {
            next += 1;
        }
        let Some(indices) = self.by_first_hit.get(next) else {
            return self.place_hidden(weight);
        };
        self.spend(indices.len())?;
        let mut total = 0.0;
        for &index in indices {
            let Suspect {
                class,
                berth,
                num_hits,
            } = self.suspects[index];
            let ships = self.ships_left[class];
            let wasted = self.evidence.classes[class].max_hits - num_hits;
            if ships == 0 || wasted > slack || taken.meets(berth) {
                continue;
            }
            // Any of these ships could be the one, and it gives up its other berths to be here.
            let weight = weight * ships as f64 / self.hidden.num_berths(class).max(1) as f64;
            self.ships_left[class] -= 1;
            self.placed.push(berth);
            let taken = self.with(berth, taken);
            let found = self.place_wounded(next + 1, &taken, slack - wasted, weight)?;
            self.placed.pop();
            self.ships_left[class] += 1;
            self.suspect_weights[index] += found;
            total += found;
        }
        Some(total)
    }

    /// Every hit is explained, so the ships left over must fit on untried cells.
    fn place_hidden(&mut self, weight: f64) -> Option<f64> {
        let num_classes = self.ships_left.len();
        self.spend(num_classes * (num_classes + self.placed.len()) / 4)?;
        let weight = weight * self.hidden.chance_to_fit(&self.ships_left, &self.placed);
        for (sum, &ships) in self.hidden_weights.iter_mut().zip(&self.ships_left) {
            *sum += weight * ships as f64;
        }
        Some(weight)
    }

    fn with(&self, berth: Berth, taken: &CellSet) -> CellSet {
        let mut taken = taken.clone();
        taken.insert_zone(&berth.zone(self.evidence.spacing, self.evidence.size));
        taken
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1 + steps)?;
        Some(())
    }
}
