//! Where a ship lies.

use crate::Coord;

/// The way a ship points from its first cell. There are no diagonals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right, along a row.
    Across,
    /// Downwards, along a column.
    Down,
}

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
        Placement {
            start: Coord::new(row, col),
            direction: Direction::Across,
        }
    }

    /// A ship that starts in `row` and `col` and points down.
    pub const fn down(row: usize, col: usize) -> Placement {
        Placement {
            start: Coord::new(row, col),
            direction: Direction::Down,
        }
    }

    /// The cells that a ship of `length` covers, from its start. They may run off the board.
    pub fn cells(self, length: usize) -> impl Iterator<Item = Coord> {
        let Coord { row, col } = self.start;
        // Saturating, so that an absurd start is off the board rather than an overflow.
        (0..length).map(move |step| match self.direction {
            Direction::Across => Coord::new(row, col.saturating_add(step)),
            Direction::Down => Coord::new(row.saturating_add(step), col),
        })
    }
}
