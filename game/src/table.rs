//! What surrounds the console's loop: who sits where, what is drawn, and the typed commands.

use std::fmt;
use std::io::{self, BufRead, Read, Write};

use crate::{Game, Player, Shot, View};

/// The longest line that [`read_line`] accepts, in bytes.
const MAX_LINE: u64 = 1 << 20;

/// Everything about a console game that is not its loop: names, drawing, computer players, and
/// commands such as `help`.
pub trait Table {
    /// What `player` is called, such as `Player 1` or `The computer`.
    fn name(&self, player: Player) -> String;

    /// Prepares for the next shot by the owner of `view`, and says who is to choose it.
    fn seat(
        &mut self,
        view: &View,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> io::Result<Seat>;

    /// Carries out `line` if it is a command, and says what it was.
    fn command(&mut self, line: &str, view: &View, output: &mut dyn Write) -> io::Result<Command>;

    /// Called after each shot has been fired and reported. By default it does nothing.
    fn after_shot(&mut self, _game: &Game, _output: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// Who chooses the next shot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    /// A person, who must be asked.
    Person,
    /// The computer, which has chosen this shot.
    Computer(Shot),
    /// Nobody: the player has left.
    Empty,
}

/// What a [`Table`] made of a typed line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// It is not a command, so it may be a shot.
    Unknown,
    /// It has been answered, as `help` is. The player must be asked again.
    Done,
    /// It asks for this special shot.
    Fire(Shot),
    /// The player wants to stop.
    Quit,
}

/// How a console game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// This player sank the whole opposing fleet.
    Won(Player),
    /// A player quit, or the input ended.
    Quit,
}

/// Why a typed line is not a shot. Each prints as one line that says what to type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InputError {
    /// The line has fewer or more than two parts.
    NotTwoParts,
    /// One of the two parts is not a whole number from 0 up.
    NotANumber,
    /// The cell is not on a board of this size.
    OffBoard {
        /// The board's number of rows and columns.
        size: usize,
    },
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            InputError::NotTwoParts => {
                write!(
                    f,
                    "A shot is a row and a column, such as 1 0. Or type help."
                )
            }
            InputError::NotANumber => {
                write!(f, "Rows and columns are whole numbers from 0, such as 1 0.")
            }
            InputError::OffBoard { size } => {
                let last = size.saturating_sub(1);
                write!(
                    f,
                    "That is off the board: rows and columns go from 0 to {last}."
                )
            }
        }
    }
}

impl std::error::Error for InputError {}

/// Reads one line, without its line ending. Returns `None` at the end of the input.
///
/// Unlike [`BufRead::read_line`], it turns bytes that are not UTF-8 into `\u{fffd}` rather than
/// an error, and it refuses a line of over 1 MiB rather than filling the memory.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > MAX_LINE {
        let message = "a line of input is longer than 1 MiB; give one shot or command a line";
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    let text = String::from_utf8_lossy(&bytes);
    // Windows puts a byte order mark before text that is piped in from a file.
    let line = text.trim_start_matches('\u{feff}');
    Ok(Some(line.trim_end_matches(['\r', '\n']).to_string()))
}
