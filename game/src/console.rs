//! Playing at a console: reading shots, reporting them, and the loop that runs a game.

use std::io::{self, BufRead, Write};

use crate::{
    Command, Coord, Ending, Game, InputError, Seat, Shot, ShotResult, Strike, Table, View,
    read_line,
};

/// Reads a cell of a board of `size` from text such as `3 4`, `3,4` or `(3, 4)`.
pub fn parse_shot(text: &str, size: usize) -> Result<Coord, InputError> {
    let spaced = text.replace(['(', ')', ','], " ");
    let parts: Vec<&str> = spaced.split_whitespace().collect();
    let [row, col] = parts[..] else {
        return Err(InputError::NotTwoParts);
    };
    let (Ok(row), Ok(col)) = (row.parse(), col.parse()) else {
        return Err(InputError::NotANumber);
    };
    let at = Coord::new(row, col);
    if at.is_within(size) {
        Ok(at)
    } else {
        Err(InputError::OffBoard { size })
    }
}

/// Asks the owner of `view` until they give a shot. Returns `None` if they quit or the input ends.
pub fn ask(
    view: &View,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Option<Shot>> {
    loop {
        write!(output, "Your shot: ")?;
        // Output is held back until a line ends, and the prompt has no ending.
        output.flush()?;
        let Some(line) = read_line(input)? else {
            return Ok(None);
        };
        match table.command(&line, view, output)? {
            Command::Quit => return Ok(None),
            Command::Fire(shot) => return Ok(Some(shot)),
            Command::Done => {}
            Command::Unknown => match parse_shot(&line, view.rules().size()) {
                Ok(at) => return Ok(Some(Shot::from(at))),
                Err(error) => writeln!(output, "{error}")?,
            },
        }
    }
}

/// One sentence on what `shooter`'s shot did to one cell.
pub fn describe(shooter: &str, strike: &Strike) -> String {
    let outcome = match &strike.result {
        ShotResult::Miss => "miss".to_string(),
        ShotResult::Hit => "hit".to_string(),
        ShotResult::Sunk { name, .. } => format!("hit and sunk the {name}"),
        ShotResult::AlreadyTried => "already tried".to_string(),
    };
    format!("{shooter} fired at {}: {outcome}.", strike.at)
}

/// Plays a game that has been started, until someone wins or leaves.
pub fn play(
    game: &mut Game,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Ending> {
    while let Some(player) = game.turn() {
        let view = game.view(player);
        let choice = match table.seat(&view, input, output)? {
            Seat::Person => ask(&view, table, input, output)?,
            Seat::Computer(shot) => Some(shot),
            Seat::Empty => None,
        };
        let Some(shot) = choice else {
            return Ok(Ending::Quit);
        };

        let report = game.fire(player, shot).map_err(io::Error::other)?;
        for strike in &report.strikes {
            writeln!(output, "{}", describe(&table.name(player), strike))?;
        }
        table.after_shot(game, output)?;
    }

    let Some(winner) = game.winner() else {
        return Ok(Ending::Quit);
    };
    writeln!(output, "Game over. {} won.", table.name(winner))?;
    Ok(Ending::Won(winner))
}
