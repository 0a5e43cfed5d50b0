// Written with a table of the replies, and with its helpers in a module called `net`.

use std::fmt::{Display, Formatter};

use board::{Board, Coord, ShotResult};

use super::channel::{Channel, ChannelError::Closed, ProtocolError, Reply};

const DIGITS: [(Reply, &str); 4] = [
    (Reply::Miss, "2"),
    (Reply::Win, "3"),
    (Reply::Hit, "4"),
    (Reply::Repeat, "5"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Guess(Coord),
    Reply(Reply),
    YourTurn,
}

mod net {
    use super::*;

    pub fn send(channel: &mut dyn Channel, message: Message) -> Result<(), ProtocolError> {
        Ok(channel.write(&message.to_string())?)
    }

    pub fn receive(channel: &mut dyn Channel) -> Result<(Message, String), ProtocolError> {
        let line = channel.read()?;
        Ok((line.parse()?, line))
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut Formatter) -> std::fmt::Result {
        match *self {
            Self::Guess(Coord { row, col }) => write!(f, "guess({} {})", row + 1, col + 1),
            Self::Reply(reply) => f.write_str(DIGITS.iter().find(|d| d.0 == reply).unwrap().1),
            Self::YourTurn => f.write_str("Your turn"),
        }
    }
}

fn numbers(text: &str) -> Option<(usize, usize)> {
    let (word, rest) = text.split_once('(')?;
    if !word.trim().eq_ignore_ascii_case("guess") {
        return None;
    }
    let inside = rest.strip_suffix(')')?.trim();
    let (row, col) = inside.split_once(',').or(inside.split_once(' '))?;
    Some((row.trim().parse().ok()?, col.trim().parse().ok()?))
}

impl std::str::FromStr for Message {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let text = line.trim_matches([' ', '\r']);
        for (reply, digit) in DIGITS {
            if text == digit {
                return Ok(Self::Reply(reply));
            }
        }
        if text.to_uppercase() == "YOUR TURN" {
            return Ok(Self::YourTurn);
        }
        match numbers(text) {
            None => Err(ProtocolError::NotAMessage(line.into())),
            Some((0, _) | (_, 0)) => Err(ProtocolError::ZeroInGuess),
            Some((row, col)) => Ok(Self::Guess(Coord::new(row - 1, col - 1))),
        }
    }
}

pub fn my_turn(channel: &mut dyn Channel, at: Coord) -> Result<Reply, ProtocolError> {
    net::send(channel, Message::Guess(at))?;
    let (message, line) = net::receive(channel)?;
    let Message::Reply(reply) = message else {
        return Err(ProtocolError::OutOfTurn(line));
    };
    match (reply, net::send(channel, Message::YourTurn)) {
        (_, Ok(())) | (Reply::Win, Err(ProtocolError::Channel(Closed))) => Ok(reply),
        (_, Err(error)) => Err(error),
    }
}

pub fn your_turn(
    channel: &mut dyn Channel,
    board: &mut Board,
) -> Result<(Coord, Reply), ProtocolError> {
    let at = match net::receive(channel)? {
        (Message::Guess(at), _) => at,
        (_, line) => return Err(ProtocolError::OutOfTurn(line)),
    };
    let reply = match board.fire(at)? {
        ShotResult::Miss => Reply::Miss,
        ShotResult::AlreadyTried => Reply::Repeat,
        ShotResult::Sunk { .. } if board.num_afloat() == 0 => Reply::Win,
        _ => Reply::Hit,
    };
    net::send(channel, Message::Reply(reply))?;
    match net::receive(channel) {
        Ok((Message::YourTurn, _)) => Ok((at, reply)),
        Ok((_, line)) => Err(ProtocolError::OutOfTurn(line)),
        Err(ProtocolError::Channel(Closed)) if reply == Reply::Win => Ok((at, reply)),
        Err(error) => Err(error),
    }
}
