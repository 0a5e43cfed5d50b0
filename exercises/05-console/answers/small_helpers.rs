// Written with a module of its own, recursion, and the import paths that an editor offers.

use std::io::{BufRead, Error, Result, Write};

use board::{Coord, ShotResult::*};

use super::table::{Command, Ending, InputError, Seat, Table};
use crate::shot::{Shot, Strike};
use crate::{game::Game, view::View};

mod text {
    pub fn parts(text: &str) -> Vec<&str> {
        text.split([' ', '\t', ',', '(', ')'])
            .filter(|part| !part.is_empty())
            .collect()
    }
}

fn say(output: &mut dyn Write, text: String) -> Result<()> {
    output.write_all(text.as_bytes())?;
    output.flush()
}

pub fn parse_shot(text: &str, size: usize) -> std::result::Result<Coord, InputError> {
    let parts = text::parts(text);
    let [row, col] = parts[..] else {
        return Err(InputError::NotTwoParts);
    };
    match (row.parse(), col.parse()) {
        (Ok(row), Ok(col)) if row < size && col < size => Ok(Coord { row, col }),
        (Ok(_), Ok(_)) => Err(InputError::OffBoard { size }),
        _ => Err(InputError::NotANumber),
    }
}

pub fn ask(
    view: &View,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Option<Shot>> {
    say(output, "Your shot: ".into())?;
    let Some(line) = crate::read_line(input)? else {
        return Ok(None);
    };
    match table.command(&line, view, output)? {
        Command::Quit => Ok(None),
        Command::Fire(shot) => Ok(Some(shot)),
        Command::Done => ask(view, table, input, output),
        Command::Unknown => match parse_shot(&line, view.chart().size()) {
            Ok(at) => Ok(Some(Shot { at, weapon: None })),
            Err(error) => {
                say(output, format!("{error}\n"))?;
                ask(view, table, input, output)
            }
        },
    }
}

pub fn describe(shooter: &str, strike: &Strike) -> String {
    let at = strike.at;
    match strike.result.clone() {
        Miss => format!("{shooter} fired at {at}: miss."),
        Hit => format!("{shooter} fired at {at}: hit."),
        Sunk { name, .. } => format!("{shooter} fired at {at}: hit and sunk the {name}."),
        AlreadyTried => format!("{shooter} fired at {at}: already tried."),
    }
}

pub fn play(
    game: &mut Game,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<Ending> {
    loop {
        if let Some(winner) = game.winner() {
            say(output, format!("Game over. {} won.\n", table.name(winner)))?;
            return Ok(Ending::Won(winner));
        }
        let Some(player) = game.turn() else {
            return Ok(Ending::Quit);
        };
        let name = table.name(player);
        let choice = match table.seat(&game.view(player), input, output)? {
            Seat::Person => ask(&game.view(player), table, input, output)?,
            Seat::Computer(shot) => Some(shot),
            Seat::Empty => None,
        };
        let Some(shot) = choice else {
            return Ok(Ending::Quit);
        };
        let mut lines = String::new();
        for strike in game.fire(player, shot).map_err(Error::other)?.strikes {
            lines += &describe(&name, &strike);
            lines += "\n";
        }
        say(output, lines)?;
        table.after_shot(game, output)?;
    }
}
