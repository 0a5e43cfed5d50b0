//! What a set of rules is made of: ships, special shots and the cost of a repeat.

use crate::{Coord, Ship, Tanker, Vessel};

/// What a shot at a cell that was tried before costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RepeatShot {
    /// Nothing: the player goes again.
    Retry,
    /// The rest of the turn.
    LoseTurn,
}

/// One ship of a fleet, before it is built and placed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShipSpec {
    name: String,
    length: usize,
    one_hit: bool,
}

impl ShipSpec {
    /// An ordinary ship. Its name and length are checked when the rules are built.
    pub fn new(name: &str, length: usize) -> ShipSpec {
        ShipSpec {
            name: name.to_string(),
            length,
            one_hit: false,
        }
    }

    /// The same ship, but sinking on its first hit.
    pub fn one_hit(mut self) -> ShipSpec {
        self.one_hit = true;
        self
    }

    /// The ship's type, such as `Cruiser`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cells it covers.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Whether it sinks on its first hit.
    pub fn is_one_hit(&self) -> bool {
        self.one_hit
    }

    /// Returns `None` for a ship that [`Ship::new`] refuses, which no set of rules holds.
    pub(super) fn build(&self) -> Option<Box<dyn Vessel>> {
        if self.one_hit {
            let tanker = Tanker::new(&self.name, self.length).ok()?;
            Some(Box::new(tanker))
        } else {
            let ship = Ship::new(&self.name, self.length).ok()?;
            Some(Box::new(ship))
        }
    }
}

/// A special shot, which strikes several cells at once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Weapon {
    name: String,
    pattern: Vec<(isize, isize)>,
    uses: usize,
}

impl Weapon {
    /// A shot that each player may fire `uses` times. It is checked when the rules are built.
    pub fn new(name: &str, pattern: Vec<(isize, isize)>, uses: usize) -> Weapon {
        Weapon {
            name: name.to_string(),
            pattern,
            uses,
        }
    }

    /// What a player types to fire it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells that it strikes, in order, as rows down and columns across from the aim.
    pub fn pattern(&self) -> &[(isize, isize)] {
        &self.pattern
    }

    /// How often each player may fire it in a game.
    pub fn uses(&self) -> usize {
        self.uses
    }

    /// The cells of a board of `size` that it strikes when aimed at `at`.
    pub fn cells(&self, at: Coord, size: usize) -> Vec<Coord> {
        let offsets = self.pattern.iter();
        let cells = offsets.filter_map(|&(rows, cols)| at.offset(rows, cols, size));
        cells.collect()
    }
}
