//! What every kind of ship can do.

use std::fmt::{Debug, Display};

use crate::Ship;

/// Anything that can lie on a board and be sunk.
pub trait Vessel: Debug + Display + Send {
    /// The kind of ship, such as `Cruiser`.
    fn get_type(&self) -> &str;

    /// How many cells it covers.
    fn get_length(&self) -> usize;

    /// How often it has been hit.
    fn get_num_hits(&self) -> usize;

    /// The character that stands for it on a grid.
    fn get_symbol(&self) -> char;

    /// Counts one more hit.
    fn apply_hit(&mut self);

    /// Whether it has gone down.
    fn is_sunk(&self) -> bool;
}

// `Ship::get_type` means the ship's own method, which Rust prefers to the trait's of the same name.
// Were that method missing, the call would mean this one again, so the lint is made an error.
#[deny(unconditional_recursion)]
impl Vessel for Ship {
    fn get_type(&self) -> &str {
        Ship::get_type(self)
    }

    fn get_length(&self) -> usize {
        Ship::get_length(self)
    }

    fn get_num_hits(&self) -> usize {
        Ship::get_num_hits(self)
    }

    fn get_symbol(&self) -> char {
        Ship::get_symbol(self)
    }

    fn apply_hit(&mut self) {
        Ship::apply_hit(self);
    }

    fn is_sunk(&self) -> bool {
        Ship::is_sunk(self)
    }
}
