//! The ships that have not been hit. There are too many ways to place them all, so they are
//! taken two at a time: the chance that no ships clash is the product of the chances for each pair.

use super::blocking::Blocking;
use crate::Grid;
use crate::levels::evidence::Evidence;
use crate::levels::lanes::Position;

/// Where the ships of each class can be, if they have not been hit.
pub(super) struct Hidden {
    positions: Vec<Vec<Position>>,
    /// What one ship of each class blocks, if it is as likely to be in one position as another.
    blockings: Vec<Blocking>,
    /// For each two classes, the chance that a ship of each do not clash.
    compatible: Vec<Vec<f64>>,
}

impl Hidden {
    /// `positions` has a list for each class.
    pub fn new(evidence: &Evidence, positions: Vec<Vec<Position>>) -> Hidden {
        let blocking = |positions: &Vec<Position>| {
            let chance = 1.0 / positions.len() as f64;
            let zone =
                |position: &Position| (position.zone(evidence.spacing, evidence.size), chance);
            Blocking::new(evidence.size, positions.iter().map(zone))
        };
        let blockings: Vec<Blocking> = positions.iter().map(blocking).collect();
        let compatible = |positions: &Vec<Position>| {
            let mean = |blocking: &Blocking| {
                let free: f64 = positions
                    .iter()
                    .map(|&position| blocking.chance_free(position))
                    .sum();
                free / positions.len().max(1) as f64
            };
            blockings.iter().map(mean).collect()
        };
        Hidden {
            compatible: positions.iter().map(compatible).collect(),
            positions,
            blockings,
        }
    }

    pub fn num_positions(&self, class: usize) -> usize {
        self.positions[class].len()
    }

    /// The chance that so many `ships` of each class, each put in one of its positions at random,
    /// clash neither with each other nor with those `placed`.
    pub fn chance_to_fit(&self, ships: &[usize], placed: &[Position]) -> f64 {
        let mut chance = 1.0;
        for (class, &count) in ships.iter().enumerate() {
            if count == 0 {
                continue;
            }
            if self.positions[class].is_empty() {
                return 0.0;
            }
            let mut one_fits = 1.0;
            for &position in placed {
                one_fits *= self.blockings[class].chance_free(position);
            }
            for (other, &others) in ships[..class].iter().enumerate() {
                one_fits *= power(self.compatible[class][other], others);
            }
            chance *= power(one_fits, count);
            chance *= power(self.compatible[class][class], count * (count - 1) / 2);
        }
        chance
    }

    /// The chance that each cell holds a hidden ship of `class`, given how many `ships` of each
    /// class are expected to be hidden and where the `wounded` ones may be.
    pub fn spread(
        &self,
        class: usize,
        ships: &[f64],
        wounded: &Blocking,
        size: usize,
    ) -> Grid<f64> {
        let mut cells = Grid::new(size, 0.0);
        let positions = &self.positions[class];
        let mut weights: Vec<f64> = positions
            .iter()
            .map(|&position| wounded.chance_free(position))
            .collect();
        for (other, blocking) in self.blockings.iter().enumerate() {
            // A ship is not in its own way.
            let others = ships[other] - if other == class { 1.0 } else { 0.0 };
            if others <= 0.0 {
                continue;
            }
            let (certain, possible) = (others as usize, others.fract());
            for (weight, &position) in weights.iter_mut().zip(positions) {
                let free = blocking.chance_free(position);
                *weight *= power(free, certain) * (1.0 - possible * (1.0 - free));
            }
        }
        let total: f64 = weights.iter().sum();
        if total > 0.0 {
            let scale = ships[class] / total;
            for (weight, position) in weights.iter().zip(positions) {
                position.cells().for_each(|at| cells[at] += weight * scale);
            }
        }
        cells
    }
}

/// `f64::powi` may round differently on another machine, where a saved game must play the same.
fn power(base: f64, exponent: usize) -> f64 {
    match exponent {
        0 => 1.0,
        1 => base,
        _ => power(base * base, exponent / 2) * power(base, exponent % 2),
    }
}
