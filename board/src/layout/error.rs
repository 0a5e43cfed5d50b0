//! Why a fleet got no layout.

use std::error::Error;
use std::fmt;

use super::limits::MAX_SIZE;

/// Why no layout was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LayoutError {
    /// The board is wider than [`MAX_SIZE`].
    BoardTooLarge,
    /// There is no legal layout.
    CannotFit,
    /// The search reached its limit. There may be a legal layout, or none.
    SearchRanOut,
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LayoutError::BoardTooLarge => write!(f, "a board has at most {MAX_SIZE} rows"),
            LayoutError::CannotFit => write!(f, "the fleet cannot fit on the board"),
            LayoutError::SearchRanOut => {
                write!(
                    f,
                    "the fleet is so tight that the search for a layout ran out"
                )
            }
        }
    }
}

impl Error for LayoutError {}
