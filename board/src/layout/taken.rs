//! Which cells are taken while a layout is made.

use std::ops::Range;

use super::limits::{MAX_SIZE, Spacing};
use crate::{Coord, Direction, Placement};

/// The taken cells, as one bit for each cell of each row.
///
/// Where ships must lie apart, each also takes a margin to its right and below it, and the board
/// grows by the same margin. Two ships then touch exactly when what they take overlaps.
#[derive(Clone, Copy)]
pub(super) struct Taken {
    size: usize,
    margin: usize,
    rows: [u64; MAX_SIZE + 1],
}

impl Taken {
    pub(super) fn new(size: usize, spacing: Spacing, occupied: &[Coord]) -> Taken {
        let margin = usize::from(spacing == Spacing::Apart);
        let mut rows = [0; MAX_SIZE + 1];
        for cell in occupied.iter().filter(|cell| cell.is_within(size)) {
            for row in &mut rows[cell.row..=cell.row + margin] {
                *row |= bits(cell.col, 1 + margin);
            }
        }
        Taken { size, margin, rows }
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    fn span(&self) -> usize {
        self.size + self.margin
    }

    /// How many cells stay free once all these ships are in, or `None` if there are too few.
    pub(super) fn spare_area(&self, lengths: &[usize]) -> Option<usize> {
        let used: usize = self.rows.iter().map(|row| row.count_ones() as usize).sum();
        let area = |length| (length + self.margin) * (1 + self.margin);
        let needed: usize = lengths.iter().copied().map(area).sum();
        (self.span() * self.span() - used).checked_sub(needed)
    }

    /// Takes the cells of a ship, if all of them are free and on the board.
    pub(super) fn claim(&mut self, at: Placement, length: usize) -> bool {
        let (rows, mask) = self.footprint(at, length);
        let is_inside = rows.end <= self.span() && mask >> self.span() == 0;
        let is_free = is_inside && self.rows[rows.clone()].iter().all(|row| row & mask == 0);
        if is_free {
            self.rows[rows].iter_mut().for_each(|row| *row |= mask);
        }
        is_free
    }

    /// A copy in which the cells of a ship that was claimed are free again.
    pub(super) fn without(mut self, at: Placement, length: usize) -> Taken {
        let (rows, mask) = self.footprint(at, length);
        self.rows[rows].iter_mut().for_each(|row| *row &= !mask);
        self
    }

    /// The rows that a ship takes, and its bits in each of them.
    fn footprint(&self, at: Placement, length: usize) -> (Range<usize>, u64) {
        let (long, short) = (length + self.margin, 1 + self.margin);
        let (height, width) = match at.direction {
            Direction::Across => (short, long),
            Direction::Down => (long, short),
        };
        (
            at.start.row..at.start.row + height,
            bits(at.start.col, width),
        )
    }

    /// The first free cell in reading order, at or below `from_row`.
    pub(super) fn first_free(&self, from_row: usize) -> Option<Coord> {
        (from_row..self.span())
            .map(|row| Coord::new(row, self.rows[row].trailing_ones() as usize))
            .find(|cell| cell.col < self.span())
    }

    /// Settles that no ship will lie on `cell`.
    pub(super) fn leave_empty(&mut self, cell: Coord) {
        self.rows[cell.row] |= bits(cell.col, 1);
    }
}

fn bits(first: usize, count: usize) -> u64 {
    ((1 << count) - 1) << first
}
