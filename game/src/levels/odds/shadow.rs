//! How likely a berth is to be taken by a ship whose place is not known.

use crate::levels::lanes::{Berth, Lane, Zone};

/// Zones, each with a chance, summed so that the total chance of those that meet any one berth
/// takes a single subtraction: the zones begun by its end, less those ended by its start.
pub(super) struct Shadow {
    size: usize,
    /// For each lane, and each boundary between its cells, the zones that begin before it.
    begun: Vec<f64>,
    /// Likewise, the zones that lie wholly before it.
    ended: Vec<f64>,
}

impl Shadow {
    pub fn new(size: usize, zones: impl Iterator<Item = (Zone, f64)>) -> Shadow {
        let mut shadow = Shadow {
            size,
            begun: vec![0.0; 2 * size * (size + 1)],
            ended: vec![0.0; 2 * size * (size + 1)],
        };
        for (Zone { rows, cols }, chance) in zones {
            for row in rows.clone() {
                shadow.add(Lane::row(row), cols.start, cols.end, chance);
            }
            for col in cols {
                shadow.add(Lane::column(col), rows.start, rows.end, chance);
            }
        }
        for sums in [&mut shadow.begun, &mut shadow.ended] {
            for lane in sums.chunks_mut(size + 1) {
                let mut total = 0.0;
                for sum in lane {
                    total += *sum;
                    *sum = total;
                }
            }
        }
        shadow
    }

    /// The chance that none of the zones meets `berth`.
    pub fn spares(&self, berth: Berth) -> f64 {
        let start = self.offset(berth.lane) + berth.start;
        let met = self.begun[start + berth.length] - self.ended[start];
        (1.0 - met).max(0.0)
    }

    fn add(&mut self, lane: Lane, start: usize, end: usize, chance: f64) {
        let offset = self.offset(lane);
        self.begun[offset + start + 1] += chance;
        self.ended[offset + end] += chance;
    }

    fn offset(&self, lane: Lane) -> usize {
        (lane.direction as usize * self.size + lane.number) * (self.size + 1)
    }
}
