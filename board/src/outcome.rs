//! What comes of placing a ship or firing a shot.

use std::error::Error;
use std::fmt;

use crate::Coord;

/// What a shot did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShotResult {
    /// It found only water.
    Miss,
    /// It struck a ship, which is not known to have sunk.
    Hit,
    /// It struck a ship and sank it.
    Sunk {
        /// The ship's type, such as `Cruiser`.
        name: String,
        /// All the ship's cells, from its start, if it went down with some of them never hit, as
        /// a tanker does. Empty for any other ship, whose position a sinking does not give away.
        wreck: Vec<Coord>,
    },
    /// The cell had been tried before, so nothing changed.
    AlreadyTried,
}

impl ShotResult {
    /// Whether the shot struck a ship, sinking it or not.
    pub fn is_hit(&self) -> bool {
        matches!(self, ShotResult::Hit | ShotResult::Sunk { .. })
    }
}

/// Why a ship cannot lie where it was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlaceError {
    /// Some of it would be off the board.
    OutOfBounds,
    /// Some of it would be on another ship.
    Overlap,
}

impl fmt::Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PlaceError::OutOfBounds => "the ship would run off the board",
            PlaceError::Overlap => "the ship would lie on another ship",
        })
    }
}

impl Error for PlaceError {}

/// A shot was aimed at this cell, which is not on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OffBoard(pub Coord);

impl fmt::Display for OffBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is off the board", self.0)
    }
}

impl Error for OffBoard {}
