//! Going through every way to explain the open hits.

use super::hidden::Hidden;
use crate::Coord;
use crate::levels::evidence::Evidence;
use crate::levels::lanes::{CellSet, Position};

/// The most steps that one search may take. It is a count and not a time, so that a game plays
/// the same on every machine.
const MAX_STEPS: usize = 150_000;

/// A position in which a ship of some class would explain one or more hits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub class: usize,
    pub position: Position,
    pub num_hits: usize,
}

/// What the explanations add up to.
pub(super) struct Explained {
    /// The chance that each candidate's position holds a ship of its class.
    pub wounded: Vec<(Position, f64)>,
    /// For each class, how many of its ships are expected not to have been hit.
    pub num_hidden: Vec<f64>,
}

/// Weighs every explanation by the number of layouts that agree with it. Returns `None` if there
/// is none, or there are too many to go through.
pub(super) fn explain(
    evidence: &Evidence,
    candidates: &[Candidate],
    hidden: &Hidden,
) -> Option<Explained> {
    let hits: Vec<Coord> = evidence.open_hits.cells().collect();
    let mut by_first_hit = vec![Vec::new(); hits.len()];
    for (index, candidate) in candidates.iter().enumerate() {
        let mut cells = candidate.position.cells();
        let first = cells.find_map(|at| hits.binary_search(&at).ok())?;
        by_first_hit[first].push(index);
    }
    let mut search = Search {
        evidence,
        hidden,
        candidates,
        hits: &hits,
        by_first_hit: &by_first_hit,
        ships_left: evidence.classes.iter().map(|class| class.afloat).collect(),
        placed: Vec::new(),
        steps_left: MAX_STEPS,
        candidate_weights: vec![0.0; candidates.len()],
        hidden_weights: vec![0.0; evidence.classes.len()],
    };
    let total = search.place_sunk(&evidence.sinkings, &CellSet::default())?;
    let chances = search.candidate_weights.iter().map(|weight| weight / total);
    let num_hidden = search.hidden_weights.iter().map(|weight| weight / total);
    total.is_normal().then(|| Explained {
        wounded: candidates.iter().map(|s| s.position).zip(chances).collect(),
        num_hidden: num_hidden.collect(),
    })
}

/// A depth-first search. Each of its methods returns the total weight of the explanations that
/// it found, or `None` once the steps have run out.
struct Search<'a> {
    evidence: &'a Evidence,
    hidden: &'a Hidden,
    candidates: &'a [Candidate],
    /// The open hits, row by row.
    hits: &'a [Coord],
    /// For each hit, the candidates that cover it and no earlier one.
    by_first_hit: &'a [Vec<usize>],
    /// For each class, how many ships afloat the explanation in hand has not used.
    ships_left: Vec<usize>,
    /// The positions of those that it has used.
    placed: Vec<Position>,
    steps_left: usize,
    candidate_weights: Vec<f64>,
    hidden_weights: Vec<f64>,
}

impl Search<'_> {
    /// Tries each position for each sunk ship, then explains the hits that they leave.
    fn place_sunk(&mut self, sinkings: &[Vec<Position>], taken: &CellSet) -> Option<f64> {
        let Some((positions, later)) = sinkings.split_first() else {
            self.spend(self.hits.len())?;
            let unexplained = self.hits.iter().filter(|&&at| !taken.contains(at)).count();
            let classes = self.evidence.classes.iter();
            let capacity: usize = classes.map(|class| class.afloat * class.max_hits).sum();
            return match capacity.checked_sub(unexplained) {
                Some(slack) => self.place_wounded(0, taken, slack, 1.0),
                None => Some(0.0),
            };
        };
        self.spend(positions.len())?;
        let mut total = 0.0;
        for &position in positions.iter().filter(|&&position| !taken.meets(position)) {
            total += self.place_sunk(later, &self.with(position, taken))?;
        }
        Some(total)
    }

    /// Tries each candidate for the first hit from `next` on that is not `taken`. `slack` is how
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
            let Candidate {
                class,
                position,
                num_hits,
            } = self.candidates[index];
            let ships = self.ships_left[class];
            let wasted = self.evidence.classes[class].max_hits - num_hits;
            if ships == 0 || wasted > slack || taken.meets(position) {
                continue;
            }
            // Any of these ships could be the one, and it gives up its other positions to be here.
            let weight = weight * ships as f64 / self.hidden.num_positions(class).max(1) as f64;
            self.ships_left[class] -= 1;
            self.placed.push(position);
            let taken = self.with(position, taken);
            let found = self.place_wounded(next + 1, &taken, slack - wasted, weight)?;
            self.placed.pop();
            self.ships_left[class] += 1;
            self.candidate_weights[index] += found;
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

    fn with(&self, position: Position, taken: &CellSet) -> CellSet {
        let mut taken = taken.clone();
        taken.insert_zone(&position.zone(self.evidence.spacing, self.evidence.size));
        taken
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1 + steps)?;
        Some(())
    }
}
