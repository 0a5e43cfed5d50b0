//! Why a ship cannot be built.

use std::fmt;

/// Why a ship cannot be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShipError {
    /// The type was the empty string.
    EmptyType,
    /// The length was 0.
    ZeroLength,
}

impl fmt::Display for ShipError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ShipError::EmptyType => "a ship's type cannot be empty",
            ShipError::ZeroLength => "a ship's length must be at least 1",
        })
    }
}

impl std::error::Error for ShipError {}
