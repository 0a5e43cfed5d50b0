//! A ship so full of fuel that one hit sinks it.

use std::fmt;

use crate::{Ship, ShipError, Vessel};

/// A ship that sinks on its first hit, however long it is.
#[derive(Debug)]
pub struct Tanker {
    ship: Ship,
}

impl Tanker {
    /// Builds a tanker that has not been hit. Refuses what [`Ship::new`] refuses.
    pub fn new(r#type: &str, length: usize) -> Result<Tanker, ShipError> {
        let ship = Ship::new(r#type, length)?;
        Ok(Tanker { ship })
    }
}

impl Vessel for Tanker {
    fn get_type(&self) -> &str {
        self.ship.get_type()
    }

    fn get_length(&self) -> usize {
        self.ship.get_length()
    }

    fn get_num_hits(&self) -> usize {
        self.ship.get_num_hits()
    }

    fn get_symbol(&self) -> char {
        self.ship.get_symbol()
    }

    fn apply_hit(&mut self) {
        self.ship.apply_hit();
    }

    fn is_sunk(&self) -> bool {
        self.ship.get_num_hits() >= 1
    }
}

impl fmt::Display for Tanker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.ship)
    }
}
