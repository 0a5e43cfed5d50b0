//! The ships that have not been hit. There are too many ways to place them all, so they are
//! taken two at a time: the chance that no ships clash is the product of the chances for each pair.

use super::shadow::Shadow;
use crate::Grid;
use crate::levels::evidence::Evidence;
use crate::levels::lanes::Berth;

/// Where the ships of each class can be, if they have not been hit.
pub(super) struct Hidden {
    berths: Vec<Vec<Berth>>,
    /// Cast by one ship of each class, as likely to be in one berth as another.
    shadows: Vec<Shadow>,
    /// For each two classes, the chance that a ship of each do not clash.
    compatible: Vec<Vec<f64>>,
}

impl Hidden {
    /// `berths` has a list for each class.
    pub fn new(evidence: &Evidence, berths: Vec<Vec<Berth>>) -> Hidden {
        let shadow = |berths: &Vec<Berth>| {
            let chance = 1.0 / berths.len() as f64;
            let zone = |berth: &Berth| (berth.zone(evidence.spacing, evidence.size), chance);
            Shadow::new(evidence.size, berths.iter().map(zone))
        };
        let shadows: Vec<Shadow> = berths.iter().map(shadow).collect();
        let compatible = |berths: &Vec<Berth>| {
            let mean = |shadow: &Shadow| {
                let spared: f64 = berths.iter().map(|&berth| shadow.spares(berth)).sum();
                spared / berths.len().max(1) as f64
            };
            shadows.iter().map(mean).collect()
        };
        Hidden {
            compatible: berths.iter().map(compatible).collect(),
            berths,
            shadows,
        }
    }

    pub fn num_berths(&self, class: usize) -> usize {
        self.berths[class].len()
    }

    /// The chance that so many `ships` of each class, each put in one of its berths at random,
    /// clash neither with each other nor with those `placed`.
    pub fn chance_to_fit(&self, ships: &[usize], placed: &[Berth]) -> f64 {
        let mut chance = 1.0;
        for (class, &count) in ships.iter().enumerate() {
            if count == 0 {
                continue;
            }
            if self.berths[class].is_empty() {
                return 0.0;
            }
            let mut one_fits = 1.0;
            for &berth in placed {
                one_fits *= self.shadows[class].spares(berth);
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
    pub fn spread(&self, class: usize, ships: &[f64], wounded: &Shadow, size: usize) -> Grid<f64> {
        let mut cells = Grid::new(size, 0.0);
        let berths = &self.berths[class];
        let mut weights: Vec<f64> = berths.iter().map(|&berth| wounded.spares(berth)).collect();
        for (other, shadow) in self.shadows.iter().enumerate() {
            // A ship is not in its own way.
            let others = ships[other] - if other == class { 1.0 } else { 0.0 };
            if others <= 0.0 {
                continue;
            }
            let (certain, possible) = (others as usize, others.fract());
            for (weight, &berth) in weights.iter_mut().zip(berths) {
                let spared = shadow.spares(berth);
                *weight *= power(spared, certain) * (1.0 - possible * (1.0 - spared));
            }
        }
        let total: f64 = weights.iter().sum();
        if total > 0.0 {
            let scale = ships[class] / total;
            for (weight, berth) in weights.iter().zip(berths) {
                berth.cells().for_each(|at| cells[at] += weight * scale);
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
