// Stage 1: a ship. The lesson is README.md, one folder up from `src`.

use std::fmt;

use crate::ShipError;

/// A ship: what it is, how long it is and how often it has been hit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ship {
    // Step 2: the three fields go here.
}

impl Ship {
    /// Builds a ship that has not been hit. Refuses an empty type and a length of 0.
    pub fn new(r#type: &str, length: usize) -> Result<Ship, ShipError> {
        todo!("step 3")
    }

    /// The kind of ship, such as `Cruiser`.
    pub fn get_type(&self) -> &str {
        todo!("step 4")
    }

    /// How many cells the ship covers.
    pub fn get_length(&self) -> usize {
        todo!("step 4")
    }

    /// How often the ship has been hit.
    pub fn get_num_hits(&self) -> usize {
        todo!("step 4")
    }

    /// The character that stands for the ship on a grid: the first one of its type.
    pub fn get_symbol(&self) -> char {
        todo!("step 4")
    }

    /// Counts one more hit, even on a ship that has sunk.
    pub fn apply_hit(&mut self) {
        todo!("step 5")
    }

    /// Whether the ship has taken at least as many hits as it is long.
    pub fn is_sunk(&self) -> bool {
        todo!("step 5")
    }
}

impl fmt::Display for Ship {
    /// Writes the ship as, for example, `Cruiser of length 3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 5")
    }
}
