//! What a cell shows to the board's owner, and to the opponent.

use std::fmt;

/// A cell as the board's owner sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    /// No ship and no shot. Prints as a space.
    Water,
    /// A part of a ship that has not been hit. Prints as the ship's symbol.
    Ship(char),
    /// A part of a ship that has been hit, or of a wreck. Prints as `X`.
    Hit,
    /// Water that has been fired at. Prints as `-`.
    Miss,
}

/// A cell as the opponent sees it. No variant can hold a ship, so a mark cannot give one away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// Not tried yet. Prints as a space.
    Unknown,
    /// A part of a ship that has been hit, or of a wreck. Prints as `X`.
    Hit,
    /// Water that has been fired at. Prints as `-`.
    Miss,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = match *self {
            Cell::Water => ' ',
            Cell::Ship(symbol) => symbol,
            Cell::Hit => 'X',
            Cell::Miss => '-',
        };
        // Unlike `write!`, this keeps the caller's width, as in `{cell:>2}`.
        symbol.fmt(f)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mark::Unknown => Cell::Water.fmt(f),
            Mark::Hit => Cell::Hit.fmt(f),
            Mark::Miss => Cell::Miss.fmt(f),
        }
    }
}
