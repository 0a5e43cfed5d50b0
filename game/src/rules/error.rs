//! Why a set of rules cannot be played.

use std::fmt;

use board::MAX_SIZE;

use crate::LayoutError;

/// Why a set of rules cannot be played.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The size is not from 2 to 26.
    Size(usize),
    /// No layout was found for the fleet.
    Layout(LayoutError),
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RulesError::Size(size) => write!(f, "size is {size}, but must be from 2 to {MAX_SIZE}"),
            RulesError::Layout(error) => write!(f, "{error}; use fewer ships or a larger size"),
        }
    }
}

impl std::error::Error for RulesError {}
