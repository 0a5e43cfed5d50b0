/** Name: A. Student */
use std::fmt;
use std::str::FromStr;

use crate::channel::*;
use crate::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Guess(Coord),
    Reply(Reply),
    YourTurn,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Message::Guess(at) => format!("guess({} {})", at.row + 1, at.col + 1),
            Message::Reply(reply) => match reply {
                Reply::Miss => String::from("2"),
                Reply::Win => String::from("3"),
                Reply::Hit => String::from("4"),
                Reply::Repeat => String::from("5"),
            },
            Message::YourTurn => String::from("Your turn"),
        };
        write!(f, "{}", text)
    }
}

impl FromStr for Message {
    type Err = ProtocolError;

    fn from_str(line: &str) -> Result<Message, ProtocolError> {
        let bad = ProtocolError::NotAMessage(line.to_string());
        let text = line.trim().to_lowercase();
        dbg!(&text);
        if text == "2" {
            return Ok(Message::Reply(Reply::Miss));
        } else if text == "3" {
            return Ok(Message::Reply(Reply::Win));
        } else if text == "4" {
            return Ok(Message::Reply(Reply::Hit));
        } else if text == "5" {
            return Ok(Message::Reply(Reply::Repeat));
        } else if text == "your turn" {
            return Ok(Message::YourTurn);
        }
        if !text.starts_with("guess") {
            return Err(bad);
        }
        let rest = text[5..].trim();
        if !rest.starts_with('(') || !rest.ends_with(')') {
            return Err(bad);
        }
        let inside = rest[1..rest.len() - 1].replace(",", " ");
        let mut numbers: Vec<usize> = Vec::new();
        for word in inside.split_whitespace() {
            match word.parse::<usize>() {
                Ok(number) => numbers.push(number),
                Err(_) => return Err(bad),
            }
        }
        if numbers.len() != 2 {
            return Err(bad);
        }
        if numbers[0] == 0 || numbers[1] == 0 {
            return Err(ProtocolError::ZeroInGuess);
        }
        Ok(Message::Guess(Coord::new(numbers[0] - 1, numbers[1] - 1)))
    }
}

pub fn my_turn(channel: &mut dyn Channel, at: Coord) -> Result<Reply, ProtocolError> {
    channel.write(&format!("guess({} {})", at.row + 1, at.col + 1))?;
    let line = channel.read()?;
    let reply = match Message::from_str(&line)? {
        Message::Reply(reply) => reply,
        _ => return Err(ProtocolError::OutOfTurn(line)),
    };
    let sent = channel.write("Your turn");
    if reply == Reply::Win && sent == Err(ChannelError::Closed) {
        return Ok(reply);
    }
    sent?;
    Ok(reply)
}

pub fn your_turn(
    channel: &mut dyn Channel,
    board: &mut Board,
) -> Result<(Coord, Reply), ProtocolError> {
    let first = channel.read()?;
    let at = match Message::from_str(&first)? {
        Message::Guess(at) => at,
        _ => return Err(ProtocolError::OutOfTurn(first)),
    };
    let result = board.fire(at)?;
    let mut answer = Reply::Hit;
    if result == ShotResult::Miss {
        answer = Reply::Miss;
    } else if result == ShotResult::AlreadyTried {
        answer = Reply::Repeat;
    } else if board.all_sunk() {
        answer = Reply::Win;
    }
    channel.write(&Message::Reply(answer).to_string())?;
    let second = match channel.read() {
        Ok(second) => second,
        Err(error) => {
            if answer == Reply::Win && error == ChannelError::Closed {
                return Ok((at, answer));
            }
            return Err(ProtocolError::Channel(error));
        }
    };
    if Message::from_str(&second)? != Message::YourTurn {
        return Err(ProtocolError::OutOfTurn(second));
    }
    Ok((at, answer))
}
