//! Placement density: how many ways the ships afloat can lie over each cell.

use board::MAX_SIZE;

use super::evidence::{Class, Evidence};
use super::lanes::{Lane, ones, run};
use crate::{Chart, Coord, Direction, Rules};

/// What a placement counts for, by the number of open hits that it covers. More than four count
/// as four. A cell's count is at most the largest of these, twice over for each cell of the fleet,
/// which fits an `i32` on the largest board.
const WEIGHTS: [i32; 5] = [1, 1 << 5, 1 << 10, 1 << 15, 1 << 20];

/// How many cells are compared at a time in the search for the highest count.
const BLOCK: usize = 16;

/// The counts that the `hard` level fires by, for one game.
///
/// Each way that a ship afloat can lie adds to the count of every cell that it covers: 1, times
/// 32 for each of up to four hits that it would explain. A shot that sinks nothing changes
/// only its row and its column, so only those are counted again.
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
    /// What the placements along its row add to each cell, row by row.
    across: Vec<i32>,
    /// What the placements along its column add to each cell, row by row too.
    down: Vec<i32>,
    /// The counts of a gap with no hit in it, by its length. Nearly every gap is one of these.
    clear_gaps: Vec<Counts>,
    /// How many ships were afloat at the last count.
    num_afloat: usize,
    /// Kept between shots only to save allocating it.
    totals: Vec<i32>,
}

/// A count for each cell of a gap, and then zeros. A gap is a run of cells of one lane, with the
/// board's edge or a closed cell at each end.
type Counts = [i32; MAX_SIZE + 1];

impl Density {
    /// The counts before the first shot.
    pub fn new(rules: &Rules) -> Density {
        let num_cells = rules.size() * rules.size();
        let mut density = Density {
            evidence: Evidence::new(rules),
            across: vec![0; num_cells],
            down: vec![0; num_cells],
            clear_gaps: Vec::new(),
            num_afloat: rules.fleet().len(),
            totals: Vec::new(),
        };
        density.count_every_lane();
        density
    }

    /// Brings the counts up to date with `chart`, which must continue the last one given.
    pub fn catch_up(&mut self, chart: &Chart) {
        let changed = self.evidence.catch_up(chart);
        let num_afloat = self.evidence.classes.iter().map(|class| class.afloat).sum();
        if num_afloat != self.num_afloat {
            self.num_afloat = num_afloat;
            self.count_every_lane();
            return;
        }
        for row in ones(changed.rows) {
            self.count_lane(Lane::row(row));
        }
        for col in ones(changed.columns) {
            self.count_lane(Lane::column(col));
        }
    }

    /// The count of a cell, tried or not. Panics off the board.
    pub fn count(&self, at: Coord) -> u64 {
        let size = self.evidence.size;
        assert!(at.is_within(size), "the cell is off the board");
        let index = at.row * size + at.col;
        u64::from((self.across[index] + self.down[index]).unsigned_abs())
    }

    /// Fills `best` with the cells that share the highest count, row by row, of those that are
    /// untried and that a ship afloat can be on.
    pub(super) fn highest(&mut self, best: &mut Vec<Coord>) {
        let size = self.evidence.size;
        let both_ways = self.across.iter().zip(&self.down);
        self.totals.clear();
        self.totals
            .extend(both_ways.map(|(across, down)| across + down));
        // Of the tried cells, only the open hits have a count.
        for row in 0..size {
            for col in ones(self.evidence.open_hits.lane(Lane::row(row))) {
                self.totals[row * size + col] = 0;
            }
        }

        // The processor compares a block of cells at once, so few are looked at singly.
        self.totals
            .resize(self.totals.len().next_multiple_of(BLOCK), 0);
        let highest = self.totals.iter().copied().fold(1, i32::max);
        best.clear();
        let (blocks, _) = self.totals.as_chunks::<BLOCK>();
        for (number, block) in blocks.iter().enumerate() {
            let mut matches = 0;
            for (offset, &total) in block.iter().enumerate() {
                matches |= u32::from(total == highest) << offset;
            }
            for offset in ones(matches) {
                let index = number * BLOCK + offset;
                best.push(Coord::new(index / size, index % size));
            }
        }
    }

    fn count_every_lane(&mut self) {
        let Evidence { size, .. } = self.evidence;
        let clear_gap = |length| count_gap(&self.evidence.classes, length, 0);
        self.clear_gaps.clear();
        self.clear_gaps.extend((0..=size).map(clear_gap));
        for lane in Lane::all(size) {
            self.count_lane(lane);
        }
    }

    fn count_lane(&mut self, lane: Lane) {
        let size = self.evidence.size;
        let room = run(size) & !self.evidence.closed.lane(lane);
        let open_hits = self.evidence.open_hits.lane(lane);

        // Each gap is copied whole, which is quickest. The next one overwrites its spare zeros.
        let mut counts = [0; 2 * MAX_SIZE];
        let gap_starts = room & !(room << 1);
        for start in ones(gap_starts) {
            let length = (room >> start).trailing_ones() as usize;
            let gap = &mut counts[start..=start + MAX_SIZE];
            match open_hits >> start & run(length) {
                0 => gap.copy_from_slice(&self.clear_gaps[length]),
                hits => gap.copy_from_slice(&count_gap(&self.evidence.classes, length, hits)),
            }
        }

        match lane.direction {
            Direction::Across => {
                self.across[lane.number * size..][..size].copy_from_slice(&counts[..size]);
            }
            Direction::Down => {
                for (row, &count) in counts[..size].iter().enumerate() {
                    self.down[row * size + lane.number] = count;
                }
            }
        }
    }
}

/// Counts the ways that the ships afloat can lie in a gap of `length` cells, whose open hits are
/// the bits of `hits`.
fn count_gap(classes: &[Class], length: usize, hits: u32) -> Counts {
    let mut hits_before = [0; MAX_SIZE + 1];
    for cell in 0..length {
        hits_before[cell + 1] = hits_before[cell] + (hits >> cell & 1) as u8;
    }
    // First note only how each count differs from the one before: a placement changes two of these.
    let mut counts = [0; MAX_SIZE + 1];
    for class in classes.iter().filter(|class| class.afloat > 0) {
        for end in class.length..length + 1 {
            let start = end - class.length;
            let covered = usize::from(hits_before[end] - hits_before[start]);
            if covered <= class.max_hits {
                let weight = WEIGHTS[covered.min(WEIGHTS.len() - 1)] * class.afloat as i32;
                counts[start] += weight;
                counts[end] -= weight;
            }
        }
    }
    for cell in 0..length {
        counts[cell + 1] += counts[cell];
    }
    counts
}
