//! Placement density: how many ways the ships afloat can lie over each cell.

use super::evidence::{Class, Evidence};
use super::lanes::{CellSet, Lane, ones, run, starts_covering, starts_within};
use crate::{Chart, Coord, Grid, Rules};

/// What a placement counts for, by the number of open hits that it covers. More than four count
/// as four.
const WEIGHTS: [i64; 5] = [1, 1 << 5, 1 << 10, 1 << 15, 1 << 20];

/// The counts that the `hard` level fires by, for one game.
///
/// Each way that a ship afloat can lie adds to the count of every cell that it covers: 1, times
/// 32 for each of up to four hits that it would explain. A shot changes only the placements that
/// cross it, so only those are counted again.
///
/// ```
/// use game::levels::Density;
/// use game::{Coord, Rules};
///
/// // Each of the five ships can reach a corner in two ways.
/// let density = Density::new(&Rules::classic());
/// assert_eq!(density.count(Coord::new(0, 0)), 10);
/// ```
#[derive(Debug, Clone)]
pub struct Density {
    evidence: Evidence,
    counts: Grid<i64>,
    /// The evidence that `counts` stands for, to compare with the next.
    counted: Counted,
}

#[derive(Debug, Clone, Default)]
struct Counted {
    closed: CellSet,
    open_hits: CellSet,
    afloat: Vec<usize>,
}

impl Density {
    /// The counts before the first shot.
    pub fn new(rules: &Rules) -> Density {
        let evidence = Evidence::new(rules);
        let mut density = Density {
            counts: Grid::new(rules.size(), 0),
            counted: Counted {
                afloat: vec![0; evidence.classes.len()],
                ..Counted::default()
            },
            evidence,
        };
        density.count_ships();
        density
    }

    /// Brings the counts up to date with `chart`, which must continue the last one given.
    pub fn catch_up(&mut self, chart: &Chart) {
        self.evidence.catch_up(chart);
        for lane in Lane::all(self.evidence.size) {
            self.count_changed_cells(lane);
        }
        self.counted.closed.clone_from(&self.evidence.closed);
        self.counted.open_hits.clone_from(&self.evidence.open_hits);
        self.count_ships();
    }

    /// The count of a cell, tried or not. Panics off the board.
    pub fn count(&self, at: Coord) -> u64 {
        self.counts[at].unsigned_abs()
    }

    /// Fills `best` with the cells that share the highest count, row by row, of those that are
    /// untried and that a ship afloat can be on.
    pub(super) fn highest(&self, best: &mut Vec<Coord>) {
        let Evidence { size, .. } = self.evidence;
        let mut highest = 1;
        best.clear();
        for row in (0..size).map(Lane::row) {
            let known = self.evidence.closed.lane(row) | self.evidence.open_hits.lane(row);
            for at in ones(run(size) & !known).map(|col| row.cell(col)) {
                if self.counts[at] > highest {
                    highest = self.counts[at];
                    best.clear();
                }
                if self.counts[at] == highest {
                    best.push(at);
                }
            }
        }
    }

    /// Corrects the counts for the placements that cover a changed cell of `lane`.
    fn count_changed_cells(&mut self, lane: Lane) {
        let old = LaneFacts::of(lane, &self.counted.closed, &self.counted.open_hits);
        let new = LaneFacts::of(lane, &self.evidence.closed, &self.evidence.open_hits);
        let changed = (old.closed ^ new.closed) | (old.open_hits ^ new.open_hits);
        if changed == 0 {
            return;
        }
        let room = run(self.evidence.size) & !old.closed;
        for (&class, &ships) in self.evidence.classes.iter().zip(&self.counted.afloat) {
            if ships == 0 {
                continue;
            }
            let length = class.length;
            for start in ones(starts_within(room, length) & starts_covering(changed, length)) {
                let gain = new.weight(class, start) - old.weight(class, start);
                for step in start..start + length {
                    self.counts[lane.cell(step)] += gain * ships as i64;
                }
            }
        }
    }

    /// Adds the placements of ships not yet counted, and takes away those of ships now sunk.
    fn count_ships(&mut self) {
        let evidence = &self.evidence;
        for (&class, counted) in evidence.classes.iter().zip(&mut self.counted.afloat) {
            let ships = class.afloat as i64 - *counted as i64;
            if ships == 0 {
                continue;
            }
            *counted = class.afloat;
            for lane in Lane::all(evidence.size) {
                let facts = LaneFacts::of(lane, &evidence.closed, &evidence.open_hits);
                let room = run(evidence.size) & !facts.closed;
                for start in ones(starts_within(room, class.length)) {
                    let gain = facts.weight(class, start);
                    for step in start..start + class.length {
                        self.counts[lane.cell(step)] += gain * ships;
                    }
                }
            }
        }
    }
}

/// What is known of the cells of one lane.
#[derive(Clone, Copy)]
struct LaneFacts {
    closed: u32,
    open_hits: u32,
}

impl LaneFacts {
    fn of(lane: Lane, closed: &CellSet, open_hits: &CellSet) -> LaneFacts {
        LaneFacts {
            closed: closed.lane(lane),
            open_hits: open_hits.lane(lane),
        }
    }

    /// What a ship of `class` counts for, if it lies from `start` on.
    fn weight(self, class: Class, start: usize) -> i64 {
        let cells = run(class.length) << start;
        if self.closed & cells != 0 {
            return 0;
        }
        match (self.open_hits & cells).count_ones() as usize {
            hits if hits > class.max_hits => 0,
            hits => WEIGHTS[hits.min(WEIGHTS.len() - 1)],
        }
    }
}
