//! Asking a person where their ships go.

use std::io::{self, BufRead, Write};

use game::console::parse_shot;
use game::{Direction, InputError, Placement, Rules, ShipSpec, read_line};

use super::{Panel, Screen, is_quit, split_command};
use crate::draft::Draft;
use crate::options::Place;

const HELP: &str = "\
Give each ship's top or left end, as a row and a column, and the way it points.
  1 0 across    start at row 1, column 0 and point right (a for short)
  1 0 down      start there and point down (d for short)
  random        place all the remaining ships at random
  random one    place just this ship at random
  undo          take back the last ship
  help, quit";

const HOW_TO_PLACE: &str =
    "Give a row, a column and across or down, such as 1 0 across. Or type help.";

/// A place for each ship, in the fleet's order, or `None` if the person quits or the input ends.
pub fn ask_layout(
    screen: Screen,
    rules: &Rules,
    place: Place,
    seed: u64,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Option<Vec<Placement>>> {
    if place == Place::Random {
        return Ok(Some(rules.random_layout(seed)));
    }
    writeln!(output, "{HELP}")?;
    let mut draft = Draft::new(rules, seed);
    let mut ships_drawn = None;
    while let Some(ship) = draft.unplaced().first().cloned() {
        if ships_drawn.replace(draft.layout().len()) != Some(draft.layout().len()) {
            screen.draw(&[Panel::new("Your fleet", draft.grid())], output)?;
        }
        let (name, length) = (ship.name(), ship.length());
        write!(output, "Place your {name} (length {length}): ")?;
        output.flush()?;
        let Some(line) = read_line(input)? else {
            return Ok(None);
        };
        let (word, rest) = split_command(&line);
        let outcome = match (word.as_str(), rest.to_lowercase().as_str()) {
            _ if is_quit(&word) => return Ok(None),
            ("help" | "?", _) => Err(format!("\n{HELP}")),
            ("undo", _) if draft.undo() => Ok(()),
            ("undo", _) => Err("There is no ship to take back.".to_string()),
            ("save" | "hint", _) => Err("That works once the ships are placed.".to_string()),
            ("random", "") => at_random(&mut draft, usize::MAX),
            ("random", "one") => at_random(&mut draft, 1),
            _ => parse_placement(&line, &ship, rules.size()).and_then(|at| {
                let placed = draft.place(at);
                placed.map_err(|error| format!("Not there: {error}."))
            }),
        };
        if let Err(reply) = outcome {
            writeln!(output, "{reply}")?;
        }
    }
    Ok(Some(draft.layout().to_vec()))
}

fn at_random(draft: &mut Draft, count: usize) -> Result<(), String> {
    let placed = draft.place_at_random(count);
    placed.map_err(|_| "No room was found for the remaining ships. Type undo.".to_string())
}

/// Reads text such as `3 4 across` or `(3, 4) d`. The error is the line to show.
fn parse_placement(line: &str, ship: &ShipSpec, size: usize) -> Result<Placement, String> {
    let line = line.trim().to_lowercase();
    let cell = line.trim_end_matches(char::is_alphabetic);
    let direction = match &line[cell.len()..] {
        "across" | "a" | "right" | "r" | "horizontal" | "h" => Direction::Across,
        "down" | "d" | "vertical" | "v" => Direction::Down,
        "" if ship.length() == 1 => Direction::Across,
        _ => return Err(HOW_TO_PLACE.to_string()),
    };
    match parse_shot(cell.trim_end_matches([' ', '\t', ',']), size) {
        Ok(start) => Ok(Placement { start, direction }),
        Err(InputError::NotTwoParts) => Err(HOW_TO_PLACE.to_string()),
        Err(error) => Err(error.to_string()),
    }
}
