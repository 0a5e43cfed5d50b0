/**
 * Name: A. Student
 * Lab 1
 */
use crate::error::ShipError;
use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ship {
    num_hits: usize,
    length: usize,
    r#type: String,
}

impl Ship {
    pub fn new(r#type: &str, length: usize) -> Result<Ship, ShipError> {
        if length < 1 {
            return Err(ShipError::ZeroLength);
        }
        if r#type.len() == 0 {
            return Err(ShipError::EmptyType);
        }
        let ship = Ship {
            r#type: String::from(r#type),
            length: length,
            num_hits: 0,
        };
        return Ok(ship);
    }

    pub fn get_type(&self) -> &str {
        return self.r#type.as_str();
    }

    pub fn get_length(&self) -> usize {
        return self.length;
    }

    pub fn get_num_hits(&self) -> usize {
        return self.num_hits;
    }

    pub fn get_symbol(&self) -> char {
        let letters: Vec<char> = self.r#type.chars().collect();
        return letters[0];
    }

    pub fn apply_hit(&mut self) {
        self.num_hits = self.num_hits + 1;
        println!("hit number {}", self.num_hits);
    }

    pub fn is_sunk(&self) -> bool {
        if self.num_hits >= self.length {
            return true;
        } else {
            return false;
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        return write!(f, "{} of length {}", self.get_type(), self.get_length());
    }
}
