//! How likely a position is to be taken by a ship whose place is not known.

use crate::levels::lanes::{Lane, Position, Zone};

/// The zones that a ship may take up, each with its chance.
///
/// The chances are kept as running totals along each lane. The zones that meet a position are those
/// that begin before its end, less those that end before its start, so it takes one subtraction.
pub(super) struct Blocking {
    size: usize,
    /// For each lane, and each boundary between its cells, the zones that begin before it.
    begun: Vec<f64>,
    /// Likewise, the zones that lie wholly before it.
    ended: Vec<f64>,
}

impl Blocking {
    pub fn new(size: usize, zones: impl Iterator<Item = (Zone, f64)>) -> Blocking {
        let mut blocking = Blocking {
            size,
            begun: vec![0.0; 2 * size * (size + 1)],
            ended: vec![0.0; 2 * size * (size + 1)],
        };
        for (Zone { rows, cols }, chance) in zones {
            for row in rows.clone() {
                blocking.add(Lane::row(row), cols.start, cols.end, chance);
            }
            for col in cols {
                blocking.add(Lane::column(col), rows.start, rows.end, chance);
            }
        }
        for sums in [&mut blocking.begun, &mut blocking.ended] {
            for lane in sums.chunks_mut(size + 1) {
                let mut total = 0.0;
                for sum in lane {
                    total += *sum;
                    *sum = total;
                }
            }
        }
        blocking
    }

    /// The chance that none of the zones meets `position`.
    pub fn chance_free(&self, position: Position) -> f64 {
        let start = self.offset(position.lane) + position.start;
        let met = self.begun[start + position.length] - self.ended[start];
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
