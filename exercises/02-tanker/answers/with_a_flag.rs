//! A. Student

use std::fmt::{Display, Formatter};

use super::*;

#[derive(Debug)]
pub struct Tanker {
    on_fire: bool,
    hull: crate::Ship,
}

impl Tanker {
    pub fn new(r#type: &str, length: usize) -> Result<Self, ShipError> {
        let hull = Ship::new(r#type, length)?;
        Ok(Self { on_fire: false, hull })
    }
}

impl crate::vessel::Vessel for Tanker {
    fn get_type(&self) -> &str {
        Ship::get_type(&self.hull)
    }

    fn get_length(&self) -> usize {
        self.hull.get_length()
    }

    fn get_num_hits(&self) -> usize {
        self.hull.get_num_hits()
    }

    fn get_symbol(&self) -> char {
        self.hull.get_symbol()
    }

    fn apply_hit(&mut self) {
        self.on_fire = true;
        self.hull.apply_hit();
        dbg!(&self);
    }

    fn is_sunk(&self) -> bool {
        self.on_fire
    }
}

impl Display for Tanker {
    fn fmt(&self, f: &mut Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.hull)
    }
}
