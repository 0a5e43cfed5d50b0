//! A channel whose wire is a person.

use std::io::{BufRead, Write};

use crate::channel::{Channel, ChannelError};
use crate::protocol::Message;
use crate::read_line;

/// A channel for the plain protocol on which a person carries the messages: it prints each one
/// that is sent, and asks for each of the peer's.
///
/// A slip of the finger should not end a game, so it asks again until it gets the kind of message
/// that is due. `quit`, or the end of the input, hangs up.
#[derive(Debug)]
pub struct Console<R, W> {
    input: R,
    output: W,
    size: usize,
    due: Due,
    closed: bool,
}

/// The kind of message that the peer must send next.
#[derive(Debug, Clone, Copy)]
enum Due {
    Guess,
    Reply,
    YourTurn,
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A channel for a game on boards of `size` rows and columns.
    pub fn new(input: R, output: W, size: usize) -> Console<R, W> {
        Console {
            input,
            output,
            size,
            due: Due::Guess,
            closed: false,
        }
    }

    fn is_due(&self, line: &str) -> bool {
        match (self.due, line.parse()) {
            (Due::Guess, Ok(Message::Guess(at))) => at.is_within(self.size),
            (Due::Reply, Ok(Message::Reply(_))) | (Due::YourTurn, Ok(Message::YourTurn)) => true,
            _ => false,
        }
    }

    fn wanted(&self) -> String {
        match self.due {
            Due::Guess => format!("guess(ROW COLUMN), each from 1 to {}", self.size),
            Due::Reply => "2 miss, 3 win, 4 hit or 5 repeat".to_string(),
            Due::YourTurn => "Your turn".to_string(),
        }
    }
}

impl<R: BufRead, W: Write> Channel for Console<R, W> {
    fn open(&mut self) -> Result<(), ChannelError> {
        if self.closed {
            return Err(ChannelError::Closed);
        }
        Ok(())
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        loop {
            self.open()?;
            let wanted = self.wanted();
            write!(self.output, "From the peer [{wanted}]: ")?;
            self.output.flush()?;
            match read_line(&mut self.input)? {
                Some(line) if self.is_due(&line) => return Ok(line),
                Some(line) if !line.trim().eq_ignore_ascii_case("quit") => {
                    writeln!(
                        self.output,
                        "That is not the message that is due. Try again, or type quit."
                    )?;
                }
                _ => self.close(),
            }
        }
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        self.open()?;
        self.due = match line.parse() {
            Ok(Message::Guess(_)) => Due::Reply,
            Ok(Message::Reply(_)) => Due::YourTurn,
            _ => Due::Guess,
        };
        writeln!(self.output, "To the peer: {line}")?;
        Ok(self.output.flush()?)
    }

    fn close(&mut self) {
        self.closed = true;
    }
}
