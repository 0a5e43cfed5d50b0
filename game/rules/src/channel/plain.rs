//! The answers and the faults of the plain protocol.

use std::fmt;

use super::error::{ChannelError, Quoted};
use crate::OffBoard;

/// The defender's answer to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// The guess found only water.
    Miss,
    /// It sank the last ship.
    Win,
    /// It struck a ship, and some ship is still afloat.
    Hit,
    /// The cell had been tried before.
    Repeat,
}

/// Why a turn of the plain protocol could not be played. `?` makes one from a [`ChannelError`]
/// or an [`OffBoard`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProtocolError {
    /// The channel failed.
    Channel(ChannelError),
    /// This line is none of the three messages.
    NotAMessage(String),
    /// A guess has a 0 in it, though the wire counts from 1.
    ZeroInGuess,
    /// A guess is beyond the board's last row or column.
    OffBoard(OffBoard),
    /// This message came when another was due.
    OutOfTurn(String),
}

impl fmt::Display for ProtocolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ProtocolError::Channel(error) => error.fmt(f),
            ProtocolError::NotAMessage(line) => write!(
                f,
                "the peer sent {}, which is not a message: expected guess(ROW COLUMN), a reply \
                 from 2 to 5, or Your turn",
                Quoted(line)
            ),
            ProtocolError::ZeroInGuess => write!(
                f,
                "the peer's guess is off the board: it has a 0, and guesses count from 1"
            ),
            ProtocolError::OffBoard(OffBoard(at)) => write!(
                f,
                "the peer's guess({} {}) is off the board; both sides need the same size",
                at.row.saturating_add(1),
                at.col.saturating_add(1)
            ),
            ProtocolError::OutOfTurn(line) => {
                write!(f, "the peer sent {} out of turn", Quoted(line))
            }
        }
    }
}

impl std::error::Error for ProtocolError {}

impl From<ChannelError> for ProtocolError {
    fn from(error: ChannelError) -> ProtocolError {
        ProtocolError::Channel(error)
    }
}

impl From<OffBoard> for ProtocolError {
    fn from(error: OffBoard) -> ProtocolError {
        ProtocolError::OffBoard(error)
    }
}
