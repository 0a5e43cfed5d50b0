// Stage 2: a tanker. The lesson is README.md, one folder up from `src`.

use std::fmt;

use crate::{Ship, ShipError, Vessel};

/// A ship that sinks on its first hit, however long it is.
#[derive(Debug)]
pub struct Tanker {
    // Step 1: the field goes here.
}

impl Tanker {
    /// Builds a tanker that has not been hit. Refuses what [`Ship::new`] refuses.
    pub fn new(r#type: &str, length: usize) -> Result<Tanker, ShipError> {
        todo!("step 1")
    }
}

impl Vessel for Tanker {
    /// The type that it was built with.
    fn get_type(&self) -> &str {
        todo!("step 2")
    }

    /// How many cells it covers.
    fn get_length(&self) -> usize {
        todo!("step 2")
    }

    /// How often it has been hit.
    fn get_num_hits(&self) -> usize {
        todo!("step 2")
    }

    /// The first character of its type.
    fn get_symbol(&self) -> char {
        todo!("step 2")
    }

    /// Counts one more hit, even once it has sunk.
    fn apply_hit(&mut self) {
        todo!("step 2")
    }

    /// Whether it has been hit at all.
    fn is_sunk(&self) -> bool {
        todo!("step 3")
    }
}

impl fmt::Display for Tanker {
    /// Writes what a ship would, such as `Tanker of length 3`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 2")
    }
}
