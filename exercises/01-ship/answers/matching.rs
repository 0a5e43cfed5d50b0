// A. Student, section 2
use std::fmt::{self, Display, Formatter};

use super::ShipError::{self, EmptyType, ZeroLength};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ship {
    r#type: std::string::String,
    length: usize,
    num_hits: usize,
}

impl Ship {
    pub fn new(r#type: &str, length: usize) -> Result<Self, ShipError> {
        match (r#type, length) {
            ("", _) => Err(EmptyType),
            (_, 0) => Err(ZeroLength),
            _ => Ok(Self { r#type: r#type.to_owned(), length, num_hits: 0 }),
        }
    }

    pub fn get_type(&self) -> &str {
        &self.r#type[..]
    }

    pub fn get_length(&self) -> usize {
        self.length
    }

    pub fn get_num_hits(&self) -> usize {
        self.num_hits
    }

    pub fn get_symbol(&self) -> char {
        match self.r#type.chars().nth(0) {
            Some(letter) => letter,
            None => '?',
        }
    }

    pub fn apply_hit(&mut self) {
        self.add_hits(1);
    }

    fn add_hits(&mut self, hits: usize) {
        self.num_hits += hits;
    }

    pub fn is_sunk(&self) -> bool {
        dbg!(self.length.saturating_sub(self.num_hits)) == 0
    }
}

impl Display for Ship {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = self.r#type.clone() + " of length " + &self.length.to_string();
        f.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_ship_floats() {
        assert!(!Ship::new("Raft", 1).unwrap().is_sunk());
    }
}
