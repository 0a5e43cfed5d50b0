//! An ordinary ship, which sinks once it has taken as many hits as it is long.

use std::fmt;

use crate::ShipError;

/// A ship: what it is, how long it is and how often it has been hit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ship {
    r#type: String,
    length: usize,
    num_hits: usize,
}

impl Ship {
    /// Builds a ship that has not been hit. Refuses an empty type and a length of 0.
    pub fn new(r#type: &str, length: usize) -> Result<Ship, ShipError> {
        if r#type.is_empty() {
            return Err(ShipError::EmptyType);
        }
        if length == 0 {
            return Err(ShipError::ZeroLength);
        }
        Ok(Ship {
            r#type: r#type.to_string(),
            length,
            num_hits: 0,
        })
    }

    /// The kind of ship, such as `Cruiser`.
    pub fn get_type(&self) -> &str {
        &self.r#type
    }

    /// How many cells the ship covers.
    pub fn get_length(&self) -> usize {
        self.length
    }

    /// How often the ship has been hit.
    pub fn get_num_hits(&self) -> usize {
        self.num_hits
    }

    /// The character that stands for the ship on a grid: the first one of its type.
    pub fn get_symbol(&self) -> char {
        let first = self.r#type.chars().next();
        first.expect("`new` refuses an empty type")
    }

    /// Counts one more hit, even on a ship that has sunk.
    pub fn apply_hit(&mut self) {
        self.num_hits += 1;
    }

    /// Whether the ship has taken at least as many hits as it is long.
    pub fn is_sunk(&self) -> bool {
        self.num_hits >= self.length
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of length {}", self.r#type, self.length)
    }
}
