/** Name: A. Student */
use crate::{ShipError, Vessel, ship::Ship};
use std::fmt;

#[derive(Debug)]
pub struct Tanker {
    parent: Ship,
}

impl Tanker {
    pub fn new(r#type: &str, length: usize) -> Result<Tanker, ShipError> {
        match Ship::new(r#type, length) {
            Ok(ship) => return Ok(Tanker { parent: ship }),
            Err(error) => return Err(error),
        }
    }
}

impl Vessel for Tanker {
    fn get_type(&self) -> &str {
        return self.parent.get_type();
    }

    fn get_length(&self) -> usize {
        return self.parent.get_length();
    }

    fn get_num_hits(&self) -> usize {
        return self.parent.get_num_hits();
    }

    fn get_symbol(&self) -> char {
        return self.get_type().chars().next().unwrap();
    }

    fn apply_hit(&mut self) {
        self.parent.apply_hit();
    }

    fn is_sunk(&self) -> bool {
        if self.get_num_hits() >= 1 {
            return true;
        }
        return false;
    }
}

impl fmt::Display for Tanker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of length {}", self.get_type(), self.get_length())
    }
}
