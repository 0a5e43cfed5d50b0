//! The phases of a game, and why a call is refused.

use std::fmt;

use crate::{OffBoard, PlaceError, Player};

/// How far a game has come. It only ever moves forwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The players are placing their ships.
    Placement,
    /// The players are firing.
    Play,
    /// One fleet has sunk.
    Finished,
}

/// Why a game refused a call. A refused call changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The call is not allowed in this phase, which is the one that the game is in.
    WrongPhase(Phase),
    /// The player has no ship of this name left to place.
    NoSuchShip(String),
    /// The board refused the ship.
    Place(PlaceError),
    /// The ship would touch another, and the rules keep ships apart.
    Touching,
    /// This player still has ships to place.
    FleetIncomplete(Player),
    /// It is the other player's turn.
    NotYourTurn,
    /// The shot was aimed off the board.
    OffBoard(OffBoard),
    /// The rules have no special shot of this name.
    NoSuchWeapon(String),
    /// The player has used this special shot as often as the rules allow.
    WeaponSpent(String),
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameError::WrongPhase(Phase::Placement) => write!(f, "the game has not started yet"),
            GameError::WrongPhase(Phase::Play) => write!(f, "the game is under way"),
            GameError::WrongPhase(Phase::Finished) => write!(f, "the game is over"),
            GameError::NoSuchShip(name) => write!(f, "there is no {name:?} left to place"),
            GameError::Place(error) => error.fmt(f),
            GameError::Touching => write!(f, "the ship would touch another ship"),
            GameError::FleetIncomplete(player) => write!(f, "{player} has ships left to place"),
            GameError::NotYourTurn => write!(f, "it is the other player's turn"),
            GameError::OffBoard(error) => error.fmt(f),
            GameError::NoSuchWeapon(name) => write!(f, "there is no special shot {name:?}"),
            GameError::WeaponSpent(name) => write!(f, "the special shot {name:?} is used up"),
        }
    }
}

impl std::error::Error for GameError {}

impl From<PlaceError> for GameError {
    fn from(error: PlaceError) -> GameError {
        GameError::Place(error)
    }
}

impl From<OffBoard> for GameError {
    fn from(error: OffBoard) -> GameError {
        GameError::OffBoard(error)
    }
}
