/** Name: A. Student
Section 2 */
use std::io::{self, BufRead, Write};

use crate::*;

pub fn parse_shot(text: &str, size: usize) -> Result<Coord, InputError> {
    let mut parts: Vec<String> = Vec::new();
    let mut part = String::new();
    for c in text.chars() {
        if c == ' ' || c == '\t' || c == ',' || c == '(' || c == ')' {
            if part.len() > 0 {
                parts.push(part);
                part = String::new();
            }
        } else {
            part.push(c);
        }
    }
    if part.len() > 0 {
        parts.push(part);
    }
    dbg!(&parts);
    if parts.len() != 2 {
        return Err(InputError::NotTwoParts);
    }
    let row = match parts[0].parse::<usize>() {
        Ok(n) => n,
        Err(_) => return Err(InputError::NotANumber),
    };
    let col = match parts[1].parse::<usize>() {
        Ok(n) => n,
        Err(_) => return Err(InputError::NotANumber),
    };
    if row >= size || col >= size {
        return Err(InputError::OffBoard { size: size });
    }
    return Ok(Coord::new(row, col));
}

pub fn ask(
    view: &View,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Option<Shot>> {
    loop {
        write!(output, "Your shot: ")?;
        output.flush()?;
        let maybe_line = read_line(input)?;
        if maybe_line.is_none() {
            return Ok(None);
        }
        let line = maybe_line.unwrap();
        println!("got {line}");
        let command = table.command(&line, view, output)?;
        match command {
            Command::Quit => return Ok(None),
            Command::Fire(shot) => return Ok(Some(shot)),
            Command::Done => continue,
            Command::Unknown => {}
        }
        match parse_shot(&line, view.rules().size()) {
            Ok(at) => return Ok(Some(Shot::from(at))),
            Err(e) => writeln!(output, "{}", e)?,
        }
    }
}

pub fn describe(shooter: &str, strike: &Strike) -> String {
    let mut text = String::from(shooter);
    text.push_str(" fired at ");
    text.push_str(&format!("({}, {}): ", strike.at.row, strike.at.col));
    match &strike.result {
        ShotResult::Miss => text.push_str("miss"),
        ShotResult::Hit => text.push_str("hit"),
        ShotResult::Sunk { name, wreck } => {
            text.push_str("hit and sunk the ");
            text.push_str(name);
        }
        ShotResult::AlreadyTried => text.push_str("already tried"),
    }
    text.push('.');
    text
}

pub fn play(
    game: &mut Game,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Ending> {
    while game.turn().is_some() {
        let player = game.turn().unwrap();
        let view = game.view(player);
        let shot;
        match table.seat(&view, input, output)? {
            Seat::Person => match ask(&view, table, input, output)? {
                Some(s) => shot = s,
                None => return Ok(Ending::Quit),
            },
            Seat::Computer(s) => shot = s,
            Seat::Empty => return Ok(Ending::Quit),
        }
        let report = match game.fire(player, shot) {
            Ok(report) => report,
            Err(e) => return Err(io::Error::other(e)),
        };
        for i in 0..report.strikes.len() {
            let sentence = describe(&table.name(player), &report.strikes[i]);
            writeln!(output, "{}", sentence)?;
        }
        table.after_shot(game, output)?;
    }
    if game.winner().is_none() {
        return Ok(Ending::Quit);
    }
    let winner = game.winner().unwrap();
    writeln!(output, "Game over. {} won.", table.name(winner))?;
    Ok(Ending::Won(winner))
}
