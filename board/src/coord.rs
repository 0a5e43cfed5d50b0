//! The address of a cell.

use std::fmt;

/// The address of a cell. Both numbers count from 0, and the row comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// How far down.
    pub row: usize,
    /// How far across.
    pub col: usize,
}

impl Coord {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Coord {
        Coord { row, col }
    }

    /// Whether the cell is on a board of `size` rows and columns.
    pub const fn is_within(self, size: usize) -> bool {
        self.row < size && self.col < size
    }

    /// The cell `rows` further down and `cols` further across, if that is on a board of `size`.
    /// Negative numbers go up and to the left.
    pub fn offset(self, rows: isize, cols: isize, size: usize) -> Option<Coord> {
        let row = self.row.checked_add_signed(rows)?;
        let col = self.col.checked_add_signed(cols)?;
        Some(Coord { row, col }).filter(|cell| cell.is_within(size))
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
