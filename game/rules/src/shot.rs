//! A shot, and what both players are told of it.

use crate::{Coord, Player, ShotResult};

/// What a player fires. `Shot::from(at)` is an ordinary shot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shot {
    /// The cell aimed at.
    pub at: Coord,
    /// The name of a special shot, or `None` for an ordinary one.
    pub weapon: Option<String>,
}

impl From<Coord> for Shot {
    fn from(at: Coord) -> Shot {
        Shot { at, weapon: None }
    }
}

/// What a shot did to one cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strike {
    /// The cell.
    pub at: Coord,
    /// What happened there.
    pub result: ShotResult,
}

/// What both players are told of a shot. Where sinkings are silent, a sinking is just a hit here.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    /// Who fired.
    pub player: Player,
    /// What they fired.
    pub shot: Shot,
    /// One strike for an ordinary shot, and one for each new cell of a special shot. A shot that
    /// reached no new cell has a single strike, [`ShotResult::AlreadyTried`].
    pub strikes: Vec<Strike>,
}

impl Report {
    /// Whether any ship was struck.
    pub fn is_hit(&self) -> bool {
        self.strikes.iter().any(|strike| strike.result.is_hit())
    }

    /// Whether the shot reached no new cell, and so counts as no shot.
    pub fn is_repeat(&self) -> bool {
        let tried = |strike: &Strike| strike.result == ShotResult::AlreadyTried;
        self.strikes.iter().all(tried)
    }
}
