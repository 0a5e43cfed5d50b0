//! What a player may type in place of an ordinary shot.

use std::io::{self, Write};

use game::console::parse_shot;
use game::{Command, InputError, RepeatShot, Rules, Shot, Spacing, View, Weapon};

use super::{Screen, hint};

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
            match view.turns().check(&shot) {
                Ok(_) => return Ok(Command::Fire(shot)),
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
    let switches = [
        (
            rules.spacing() == Spacing::Apart,
            "Ships never touch, not even at a corner.",
        ),
        (!rules.announces_sinkings(), "Sinkings are not announced."),
        (
            rules.repeat_shot() == RepeatShot::LoseTurn,
            "A shot at a tried cell ends the turn.",
        ),
        (rules.hit_earns_shot(), "A hit earns another shot."),
        (rules.salvo(), "A turn has a shot for each own ship afloat."),
    ];
    let in_force = switches.into_iter().filter(|&(is_on, _)| is_on);
    let kinds = rules.fleet().chunk_by(PartialEq::eq).map(|alike| &alike[0]);
    let fragile = kinds.filter(|ship| ship.is_one_hit());
    fragile
        .map(|ship| format!("The {} sinks on its first hit.", ship.name()))
        .chain(in_force.map(|(_, sentence)| sentence.to_string()))
        .collect()
}
