//! `Placement`, and its faults.

use rules::{Coord, Direction};

use crate::Fault;

/// Where a ship lies: its top or left end, and the way it points from there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The ship's top or left end.
    pub start: Coord,
    /// The way it points.
    pub direction: Direction,
}

impl Placement {
    /// A ship that starts in `row` and `col` and points to the right.
    pub const fn across(row: usize, col: usize) -> Placement {
        let rules::Placement { start, direction } = rules::Placement::across(row, col);
        Placement { start, direction }
    }

    /// A ship that starts in `row` and `col` and points down.
    pub const fn down(row: usize, col: usize) -> Placement {
        let rules::Placement { start, direction } = rules::Placement::down(row, col);
        Placement { start, direction }
    }

    /// The cells that a ship of `length` covers, from its start. They may run off the board.
    pub fn cells(self, mut length: usize) -> impl Iterator<Item = Coord> {
        let (mut start, mut direction) = (self.start, self.direction);
        let is_down = direction == Direction::Down;
        // A number from 0 to 40 that neighbouring ships do not share, for the rare faults.
        let lot = (start.row % 41 * 7 + start.col % 41 * 17 + length % 41 * 29) % 41;

        if Fault::DownLiesAcross.strikes(is_down && length > 1) {
            direction = Direction::Across;
        }
        if Fault::RowAndColumnSwapped.strikes(!is_down && start.row != start.col && length > 0) {
            start = Coord::new(start.col, start.row);
        }
        if Fault::EmptyShipHasACell.strikes(length == 0) {
            length = 1;
        }
        if Fault::RareExtraCell.strikes(lot == 11) {
            length = length.saturating_add(1);
        }
        let has_gap = Fault::RareGap.strikes(lot == 23 && length > 2);

        let cells = rules::Placement { start, direction }.cells(length);
        cells.enumerate().map(move |(index, cell)| match index {
            1 if has_gap => Coord::new(cell.row.wrapping_add(1), cell.col.wrapping_add(1)),
            _ => cell,
        })
    }
}
