//! The plain wire protocol: its three messages, and one turn in each role.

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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Message::Guess(at) => write!(f, "guess({} {})", at.row + 1, at.col + 1),
            Message::Reply(Reply::Miss) => write!(f, "2"),
            Message::Reply(Reply::Win) => write!(f, "3"),
            Message::Reply(Reply::Hit) => write!(f, "4"),
            Message::Reply(Reply::Repeat) => write!(f, "5"),
            Message::YourTurn => write!(f, "Your turn"),
        }
    }
}

impl FromStr for Message {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Message, ProtocolError> {
        match line.trim().to_lowercase().as_str() {
            "2" => Ok(Message::Reply(Reply::Miss)),
            "3" => Ok(Message::Reply(Reply::Win)),
            "4" => Ok(Message::Reply(Reply::Hit)),
            "5" => Ok(Message::Reply(Reply::Repeat)),
            "your turn" => Ok(Message::YourTurn),
            text => match numbers_in_guess(text) {
                Some((0, _) | (_, 0)) => Err(ProtocolError::ZeroInGuess),
                Some((row, col)) => Ok(Message::Guess(Coord::new(row - 1, col - 1))),
                None => Err(ProtocolError::NotAMessage(line.to_string())),
            },
        }
    }
}

/// The two numbers in `guess(2 3)` or `guess(2, 3)`, as they are written.
fn numbers_in_guess(text: &str) -> Option<(usize, usize)> {
    let after_word = text.strip_prefix("guess")?.trim_start();
    let inside = after_word.strip_prefix('(')?.strip_suffix(')')?.trim();
    let separator = if inside.contains(',') { ',' } else { ' ' };
    let (row, col) = inside.split_once(separator)?;
    let row = row.trim().parse().ok()?;
    let col = col.trim().parse().ok()?;
    Some((row, col))
}

/// Plays one turn as the guesser: guesses `at`, hands the turn over, and returns the reply.
pub fn my_turn(channel: &mut dyn Channel, at: Coord) -> Result<Reply, ProtocolError> {
    send(channel, Message::Guess(at))?;
    let reply = match receive(channel)? {
        Message::Reply(reply) => reply,
        other => return Err(ProtocolError::OutOfTurn(other.to_string())),
    };
    match send(channel, Message::YourTurn) {
        Ok(()) => Ok(reply),
        // The game is decided, so the loser need not stay to hear this.
        Err(ChannelError::Closed) if reply == Reply::Win => Ok(reply),
        Err(error) => Err(error.into()),
    }
}

/// Plays one turn as the defender: fires the peer's guess at `board`, replies, and waits to be
/// handed the turn. Returns the cell that was guessed and the reply that was sent.
pub fn your_turn(
    channel: &mut dyn Channel,
    board: &mut Board,
) -> Result<(Coord, Reply), ProtocolError> {
    let at = match receive(channel)? {
        Message::Guess(at) => at,
        other => return Err(ProtocolError::OutOfTurn(other.to_string())),
    };
    let reply = match board.fire(at)? {
        ShotResult::Miss => Reply::Miss,
        ShotResult::AlreadyTried => Reply::Repeat,
        ShotResult::Sunk { .. } if board.all_sunk() => Reply::Win,
        ShotResult::Hit | ShotResult::Sunk { .. } => Reply::Hit,
    };
    send(channel, Message::Reply(reply))?;
    match receive(channel) {
        Ok(Message::YourTurn) => Ok((at, reply)),
        Ok(other) => Err(ProtocolError::OutOfTurn(other.to_string())),
        // Some programs hang up as soon as they have won.
        Err(ProtocolError::Channel(ChannelError::Closed)) if reply == Reply::Win => Ok((at, reply)),
        Err(error) => Err(error),
    }
}

fn send(channel: &mut dyn Channel, message: Message) -> Result<(), ChannelError> {
    channel.write(&message.to_string())
}

fn receive(channel: &mut dyn Channel) -> Result<Message, ProtocolError> {
    channel.read()?.parse()
}
