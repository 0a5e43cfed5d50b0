//! The terms of a game: those that are fixed, and those that a side asks for.

use serde::{Deserialize, Serialize};

use crate::{Player, Rules};

/// Fair mode's name, as a greeting gives it.
pub(super) const FAIR_NAME: &str = "battleship-fair";

/// The version of fair mode that this program speaks.
pub(super) const FAIR_VERSION: u64 = 1;

/// Where a repeat costs nothing, a peer could otherwise keep the turn for ever.
pub(super) const MAX_REPEATS: usize = 1000;

/// Which end of the connection a side is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The side that listened.
    Host,
    /// The side that joined.
    Guest,
}

impl Role {
    /// The peer's role.
    pub const fn other(self) -> Role {
        match self {
            Role::Host => Role::Guest,
            Role::Guest => Role::Host,
        }
    }

    /// `host` or `guest`.
    pub const fn name(self) -> &'static str {
        match self {
            Role::Host => "host",
            Role::Guest => "guest",
        }
    }

    /// Which player this side is if `first` starts. Where nobody has said, the guest does.
    pub(super) fn player(self, first: Option<Role>) -> Player {
        if self == first.unwrap_or(Role::Guest) {
            Player::One
        } else {
            Player::Two
        }
    }
}

/// What a side insists on. In fair mode the peer may settle whatever is left open.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// Which end this side is.
    pub role: Role,
    /// The rules. If nobody names any, fair mode plays `assignment` and plain mode `plain`.
    pub rules: Option<Rules>,
    /// Who fires first. If nobody says, the guest does.
    pub first: Option<Role>,
}

impl Terms {
    /// Terms that leave everything open.
    pub fn new(role: Role) -> Terms {
        Terms {
            role,
            rules: None,
            first: None,
        }
    }
}
