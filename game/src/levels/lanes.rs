//! The board as lanes of bits. A lane is a row or a column, and every ship lies along one, so
//! whether a ship fits is a single `&`.

use std::iter;
use std::ops::Range;

use board::MAX_SIZE;

use crate::{Coord, Direction, Spacing};

/// A row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Lane {
    pub direction: Direction,
    pub number: usize,
}

impl Lane {
    /// Every row of a board, then every column.
    pub fn all(size: usize) -> impl Iterator<Item = Lane> {
        (0..2 * size).map(move |index| match index.checked_sub(size) {
            None => Lane::row(index),
            Some(col) => Lane::column(col),
        })
    }

    /// The two lanes that cross at a cell, each with how far along it the cell is.
    pub fn through(at: Coord) -> [(Lane, usize); 2] {
        [(Lane::row(at.row), at.col), (Lane::column(at.col), at.row)]
    }

    pub fn row(number: usize) -> Lane {
        let direction = Direction::Across;
        Lane { direction, number }
    }

    pub fn column(number: usize) -> Lane {
        let direction = Direction::Down;
        Lane { direction, number }
    }

    /// The cell that is `step` along the lane.
    pub fn cell(self, step: usize) -> Coord {
        match self.direction {
            Direction::Across => Coord::new(self.number, step),
            Direction::Down => Coord::new(step, self.number),
        }
    }
}

/// A stretch of a lane where a ship might lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    pub lane: Lane,
    pub start: usize,
    pub length: usize,
}

impl Position {
    /// Its cells, as bits of its lane.
    pub fn mask(self) -> u32 {
        run(self.length) << self.start
    }

    pub fn cells(self) -> impl Iterator<Item = Coord> {
        (self.start..self.start + self.length).map(move |step| self.lane.cell(step))
    }

    /// The cells that a ship here denies to every other: its own, and those around it if ships
    /// must lie apart.
    pub fn zone(self, spacing: Spacing, size: usize) -> Zone {
        let margin = match spacing {
            Spacing::MayTouch => 0,
            Spacing::Apart => 1,
        };
        let first = self.lane.cell(self.start);
        let last = self.lane.cell(self.start + self.length - 1);
        Zone {
            rows: first.row.saturating_sub(margin)..size.min(last.row + 1 + margin),
            cols: first.col.saturating_sub(margin)..size.min(last.col + 1 + margin),
        }
    }
}

/// A rectangle of cells.
#[derive(Debug, Clone)]
pub(super) struct Zone {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// Some rows and columns, as one bit for each.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LaneSet {
    pub rows: u32,
    pub columns: u32,
}

impl LaneSet {
    /// Adds the two lanes that cross at a cell.
    pub fn insert_through(&mut self, at: Coord) {
        self.rows |= 1 << at.row;
        self.columns |= 1 << at.col;
    }
}

/// A set of cells. Each is stored twice, in its row and in its column.
#[derive(Debug, Clone, Default)]
pub(super) struct CellSet([[u32; MAX_SIZE]; 2]);

impl CellSet {
    /// The set's cells in one lane: bit 0 is the left or top one.
    pub fn lane(&self, lane: Lane) -> u32 {
        self.0[lane.direction as usize][lane.number]
    }

    fn lane_mut(&mut self, lane: Lane) -> &mut u32 {
        &mut self.0[lane.direction as usize][lane.number]
    }

    pub fn contains(&self, at: Coord) -> bool {
        self.lane(Lane::row(at.row)) >> at.col & 1 == 1
    }

    pub fn meets(&self, position: Position) -> bool {
        self.lane(position.lane) & position.mask() != 0
    }

    pub fn count_in(&self, zone: Zone) -> usize {
        let cols = run(zone.cols.len()) << zone.cols.start;
        let rows = zone.rows.map(|row| self.lane(Lane::row(row)) & cols);
        rows.map(|cells| cells.count_ones() as usize).sum()
    }

    pub fn insert(&mut self, at: Coord) {
        *self.lane_mut(Lane::row(at.row)) |= 1 << at.col;
        *self.lane_mut(Lane::column(at.col)) |= 1 << at.row;
    }

    pub fn remove(&mut self, at: Coord) {
        *self.lane_mut(Lane::row(at.row)) &= !(1 << at.col);
        *self.lane_mut(Lane::column(at.col)) &= !(1 << at.row);
    }

    pub fn insert_zone(&mut self, Zone { rows, cols }: &Zone) {
        for row in rows.clone() {
            *self.lane_mut(Lane::row(row)) |= run(cols.len()) << cols.start;
        }
        for col in cols.clone() {
            *self.lane_mut(Lane::column(col)) |= run(rows.len()) << rows.start;
        }
    }

    /// The cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Coord> {
        let in_row = |row| ones(self.lane(Lane::row(row))).map(move |col| Coord::new(row, col));
        (0..MAX_SIZE).flat_map(in_row)
    }
}

/// The lowest `length` bits.
pub(super) fn run(length: usize) -> u32 {
    (1 << length) - 1
}

/// Where a ship of `length` can start, if it must lie wholly on the cells of `room`.
pub(super) fn starts_within(room: u32, length: usize) -> u32 {
    (1..length).fold(room, |starts, step| starts & room >> step)
}

/// Where a ship of `length` can start, if it must cover one of `cells`.
pub(super) fn starts_covering(cells: u32, length: usize) -> u32 {
    (1..length).fold(cells, |starts, step| starts | cells >> step)
}

/// The positions of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
