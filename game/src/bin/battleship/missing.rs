//! Doing without the parts of the game that have yet to be written.
//!
//! A student's build has `todo!()` where their work will go. Whoever runs such a build names those
//! parts in `BATTLESHIP_MISSING`, each with what supplies it:
//! `normal=06-computer;--plain=07-protocol`. A part is a level, a command, a flag, or the name of a
//! source file.

use std::env;

use anyhow::{Result, bail};
use clap::ArgMatches;
use clap::parser::ValueSource;
use game::levels::Level;

/// What would supply `part`, if this build lacks it.
fn supplier(part: &str) -> Option<String> {
    let list = env::var("BATTLESHIP_MISSING").ok()?;
    let mut entries = list.split(';').filter_map(|entry| entry.split_once('='));
    let (_, supplier) = entries.find(|(name, _)| *name == part)?;
    Some(supplier.to_string())
}

/// Whether this build lacks `part`.
pub fn has(part: &str) -> bool {
    supplier(part).is_some()
}

/// Fails if this build lacks `part`.
pub fn need(part: &str) -> Result<()> {
    if let Some(supplier) = supplier(part) {
        bail!("this game still needs: {supplier}. Finish that, and `{part}` will run on your code");
    }
    Ok(())
}

/// Fails if this build lacks the command that was typed, or one of its flags.
pub fn need_flags(matches: &ArgMatches) -> Result<()> {
    let (command, flags) = matches.subcommand().unwrap_or(("play", matches));
    need(command)?;
    for id in flags.ids().map(|id| id.as_str()) {
        if flags.value_source(id) == Some(ValueSource::CommandLine) {
            need(&format!("--{}", id.replace('_', "-")))?;
        }
    }
    Ok(())
}

/// The level that was asked for. If none was, `normal`, or `easy` in a build that lacks that.
pub fn level(asked: Option<Level>) -> Result<Level> {
    if let Some(level) = asked {
        need(&level.to_string())?;
        return Ok(level);
    }
    let Some(supplier) = supplier(&Level::Normal.to_string()) else {
        return Ok(Level::Normal);
    };
    eprintln!("The computer plays at the level easy until {supplier} is finished.");
    Ok(Level::Easy)
}
