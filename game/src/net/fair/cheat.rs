//! What fair mode can catch a peer doing.

use std::fmt;

use crate::net::NetError;
use crate::{Coord, GameError};

/// How a peer failed to play fair. Shots are this side's own, counted from 1 with repeats.
#[derive(Debug)]
#[non_exhaustive]
pub enum Cheat {
    /// It gave an answer that no layout could make true.
    Impossible {
        /// Which shot it answered.
        number: usize,
        /// Where that shot was aimed.
        at: Coord,
        /// What is wrong with the answer.
        why: &'static str,
    },
    /// It gave an answer that its own layout contradicts. This is the first such answer.
    Lie {
        /// Which shot it answered.
        number: usize,
        /// Where that shot was aimed.
        at: Coord,
        /// The answer that it gave, in words.
        said: String,
        /// The true answer, in words.
        truth: String,
    },
    /// The layout that it revealed is not the one that it committed to.
    Moved {
        /// How many shots it had answered.
        shots: usize,
    },
    /// The layout that it committed to breaks the rules.
    IllegalFleet(GameError),
    /// It did not reveal its layout.
    NoReveal {
        /// How many shots it had answered.
        shots: usize,
        /// What happened instead.
        cause: Box<NetError>,
    },
}

impl fmt::Display for Cheat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cheat::Impossible { number, at, why } => write!(
                f,
                "the peer lied about shot {number} at {at}, with an impossible answer: {why}"
            ),
            Cheat::Lie {
                number,
                at,
                said,
                truth,
            } => write!(
                f,
                "the peer lied about shot {number} at {at}: it reported {said}, but its layout \
                 gives {truth}"
            ),
            Cheat::Moved { shots } => write!(
                f,
                "the peer moved a ship: the layout that it revealed after shot {shots} is not \
                 the one that it committed to before shot 1"
            ),
            Cheat::IllegalFleet(GameError::FleetIncomplete(_) | GameError::NoSuchShip(_)) => {
                write!(
                    f,
                    "the peer's fleet is illegal: it has the wrong number of ships"
                )
            }
            Cheat::IllegalFleet(error) => write!(f, "the peer's fleet is illegal: {error}"),
            Cheat::NoReveal { shots, cause } => write!(
                f,
                "the peer refused to reveal its layout after shot {shots}, so its answers cannot \
                 be checked ({cause})"
            ),
        }
    }
}

impl std::error::Error for Cheat {}
