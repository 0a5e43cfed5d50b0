//! A layout, and the hash that binds a side to it without giving it away.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::cell::WireCell;
use crate::net::Role;
use crate::net::terms::{FAIR_NAME, FAIR_VERSION};
use crate::{Direction, Placement};

/// What a side keeps to itself until the game is over.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Secret {
    /// Without this, the peer could hash every layout until one matched.
    salt: Hex,
    ships: Vec<WireShip>,
}

impl Secret {
    pub fn new(layout: &[Placement]) -> Secret {
        let ship = |at: &Placement| WireShip {
            at: at.start.into(),
            direction: at.direction,
        };
        Secret {
            // A cryptographic generator that the system seeds: no seed of ours reaches it.
            salt: Hex::of(rand::random()),
            ships: layout.iter().map(ship).collect(),
        }
    }

    pub fn layout(&self) -> Vec<Placement> {
        let placement = |ship: &WireShip| Placement {
            start: ship.at.into(),
            direction: ship.direction,
        };
        self.ships.iter().map(placement).collect()
    }

    /// The hash that `owner` sends. It covers the role, or a peer with no fleet of its own could
    /// send our hash back, and finish by sending our secret back.
    pub fn commitment(&self, owner: Role) -> Hex {
        let mut text = format!(
            "{FAIR_NAME} {FAIR_VERSION}\n{}\n{}\n",
            owner.name(),
            self.salt.0
        );
        for WireShip { at, direction } in &self.ships {
            let direction = match direction {
                Direction::Across => "across",
                Direction::Down => "down",
            };
            text += &format!("{} {} {direction}\n", at.0, at.1);
        }
        Hex::of(Sha256::digest(text).into())
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct WireShip {
    at: WireCell,
    #[serde(with = "WireDirection")]
    direction: Direction,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction", rename_all = "lowercase")]
enum WireDirection {
    Across,
    Down,
}

/// 32 bytes as 64 lower-case hexadecimal digits. The fixed form matters: a salt that could hold a
/// line break could also hold ships, and one hash would then stand for two layouts.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Hex(String);

impl Hex {
    fn of(bytes: [u8; 32]) -> Hex {
        Hex(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Hex, Self::Error> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        if text.len() == 64 && text.bytes().all(is_digit) {
            Ok(Hex(text))
        } else {
            Err("expected 64 lower-case hexadecimal digits")
        }
    }
}
