// Stage 7: the plain wire protocol. The lesson is README.md, one folder up from `src`.

use std::fmt;
use std::str::FromStr;

use crate::channel::{Channel, ChannelError, ProtocolError, Reply};
use crate::{Board, Coord, ShotResult};

/// One line of the protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    /// A shot at this cell. A `Coord` counts from 0, but the wire counts from 1.
    Guess(Coord),
    /// The answer to a guess.
    Reply(Reply),
    /// The guesser has seen the answer, and the roles swap.
    YourTurn,
}

impl fmt::Display for Message {
    /// Writes the message as it is sent, without a line ending.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 1")
    }
}

impl FromStr for Message {
    type Err = ProtocolError;

    /// Reads one line from the peer. This is what `line.parse::<Message>()` calls.
    fn from_str(line: &str) -> Result<Message, ProtocolError> {
        todo!("step 2")
    }
}

/// Plays one turn as the guesser: guesses `at`, hands the turn over, and returns the reply.
pub fn my_turn(channel: &mut dyn Channel, at: Coord) -> Result<Reply, ProtocolError> {
    todo!("step 3")
}

/// Plays one turn as the defender: fires the peer's guess at `board`, replies, and waits to be
/// handed the turn. Returns the cell that was guessed and the reply that was sent.
pub fn your_turn(
    channel: &mut dyn Channel,
    board: &mut Board,
) -> Result<(Coord, Reply), ProtocolError> {
    todo!("step 4")
}
