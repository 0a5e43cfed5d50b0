//! What a player may type in place of an ordinary shot.

use std::io::{self, Write};

use anyhow::ensure;
use game::console::parse_shot;
use game::{Command, InputError, RepeatShot, Rules, Shot, Spacing, View, Weapon};

use super::hint;
use super::screen::Screen;

/// Carries out `help`, `hint`, `board`, `quit` or a special shot, as [`game::Table::command`]
/// does. `more_help` lists the caller's own commands, each with what it does.
pub fn command(
    screen: Screen,
    line: &str,
    view: &View,
    more_help: &[(&str, &str)],
    output: &mut dyn Write,
) -> io::Result<Command> {
    let (word, rest) = split_command(line);
    let mut weapons = view.rules().weapons().iter();
    if let Some(weapon) = weapons.find(|weapon| weapon.name().to_lowercase() == word) {
        return special_shot(weapon, rest, view, output);
    }
    match word.as_str() {
        _ if is_quit(&word) => return Ok(Command::Quit),
        "help" | "?" => help(view, more_help, output)?,
        "hint" => hint::draw(screen, view.chart(), output)?,
        "board" => screen.draw_view(view, output)?,
        _ => return Ok(Command::Unknown),
    }
    Ok(Command::Done)
}

/// The first word of `line` in lower case, and the rest as it was typed.
pub fn split_command(line: &str) -> (String, &str) {
    let line = line.trim();
    let end = line.find(|c: char| c.is_whitespace() || c == '(' || c == ',');
    let (word, rest) = line.split_at(end.unwrap_or(line.len()));
    (word.to_lowercase(), rest.trim_start())
}

/// Whether `word`, from [`split_command`], asks to stop.
pub fn is_quit(word: &str) -> bool {
    matches!(word, "quit" | "exit")
}

/// Checks that the rules allow `shot`, and that it would land on the board. The rules take a
/// pattern that lands nowhere for a repeat, which could cost the turn and would puzzle the player.
pub fn check_shot(shot: &Shot, view: &View) -> anyhow::Result<()> {
    if let Some(weapon) = view.turns().check(shot)? {
        let (name, at) = (weapon.name(), shot.at);
        ensure!(
            !weapon.cells(at, view.rules().size()).is_empty(),
            "from {at}, every cell that the {name} strikes is off the board"
        );
    }
    Ok(())
}

fn special_shot(
    weapon: &Weapon,
    aim: &str,
    view: &View,
    output: &mut dyn Write,
) -> io::Result<Command> {
    let name = weapon.name();
    match parse_shot(aim, view.rules().size()) {
        Ok(at) => {
            let weapon = Some(name.to_string());
            let shot = Shot { at, weapon };
            match check_shot(&shot, view) {
                Ok(()) => return Ok(Command::Fire(shot)),
                Err(error) => writeln!(output, "Not fired: {error}.")?,
            }
        }
        Err(error @ InputError::OffBoard { .. }) => writeln!(output, "{error}")?,
        Err(_) => writeln!(output, "Aim it at a row and a column, as in: {name} 1 0")?,
    }
    Ok(Command::Done)
}

fn help(view: &View, more_help: &[(&str, &str)], output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "\nType one of these:")?;
    let mut entry = |typed: &str, meaning: &str| writeln!(output, "  {typed:<13} {meaning}");
    entry("1 0", "fire at row 1, column 0; 1,0 and (1, 0) work too")?;
    for (weapon, uses) in view.weapons() {
        let pattern = weapon.pattern();
        let meaning = format!("special shot, {uses} left; from the aim it strikes {pattern:?}");
        entry(&format!("{} 1 0", weapon.name()), &meaning)?;
    }
    entry("hint", "show where ships are likeliest")?;
    entry("board", "draw the boards again")?;
    for (typed, meaning) in more_help {
        entry(typed, meaning)?;
    }
    entry("help", "show this list")?;
    entry("quit", "leave the game")?;
    writeln!(
        output,
        "X is a hit, - is a miss, and a letter is part of a ship."
    )?;
    for sentence in house_rules(view.rules()) {
        writeln!(output, "{sentence}")?;
    }
    Ok(())
}

/// A sentence for each rule that someone who knows the boxed game would not expect.
pub fn house_rules(rules: &Rules) -> Vec<String> {
    let mut sentences = Vec::new();
    for ship in rules.fleet().iter().filter(|ship| ship.is_one_hit()) {
        sentences.push(format!("The {} sinks on its first hit.", ship.name()));
    }
    sentences.dedup();
    let mut add_if = |applies: bool, sentence: &str| {
        if applies {
            sentences.push(sentence.to_string());
        }
    };
    let keeps_apart = rules.spacing() == Spacing::Apart;
    add_if(keeps_apart, "Ships never touch, not even at a corner.");
    add_if(!rules.announces_sinkings(), "Sinkings are not announced.");
    let repeats_cost = rules.repeat_shot() == RepeatShot::LoseTurn;
    add_if(repeats_cost, "A shot at a tried cell ends the turn.");
    add_if(rules.hit_earns_shot(), "A hit earns another shot.");
    add_if(rules.salvo(), "A turn has a shot for each own ship afloat.");
    sentences
}
