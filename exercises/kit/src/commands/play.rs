//! `cargo kit play`: the real game, on the student's own code.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use grading::Stage;

use crate::build::Unconfined;
use crate::course::Course;
use crate::own_game;
use crate::progress::Progress;

/// The level that is given, and so can stand in for one that the student has yet to write.
const GIVEN_LEVEL: &str = "easy";

/// The kit's own words go to standard error, so that the game's output is the game's alone.
pub fn run(course: &Course, mut arguments: Vec<OsString>) -> Result<ExitCode> {
    let first = arguments.first().map(|first| first.to_string_lossy());
    if first.is_none_or(|first| first.starts_with('-')) {
        arguments.insert(0, "play".into());
    }

    let mut progress = Progress::new(course)?;
    let (mut own, mut absent) = (Vec::new(), Vec::new());
    for stage in &course.stages {
        if progress.is_finished(stage, &Unconfined)? {
            own.push(stage);
        } else if stage.is_withheld() {
            absent.push(stage);
        }
    }
    let mut needed = absent.clone();
    needed.retain(|stage| is_needed(stage, &arguments));
    if !needed.is_empty() {
        eprintln!("This game still needs: {}.", ids(&needed));
        eprintln!("Finish those stages with `cargo kit`, and it will play on your own code.");
        return Ok(ExitCode::FAILURE);
    }

    match &own[..] {
        [] => eprintln!("No stage is finished yet, so this game runs on the reference."),
        own => eprintln!("This game runs on your own code for: {}.", ids(own)),
    }
    let sets_opponent = has(&arguments, "--level") || has(&arguments, "--two-players");
    if let Some(stage) = absent.iter().find(|stage| stage.level.is_some())
        && arguments[0] == "play"
        && !sets_opponent
    {
        let stage = stage.id();
        eprintln!("The computer plays at the level {GIVEN_LEVEL} until {stage} is finished.");
        arguments.extend(["--level".into(), GIVEN_LEVEL.into()]);
    }

    let program = own_game::game(course, &progress.session.toolchain, &own)?;
    drop(progress);
    let status = Command::new(program).args(arguments).status();
    let code = status.context("cannot start the game")?.code();
    Ok(code.map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// Whether the game, run with `arguments`, would reach the file of `stage`.
fn is_needed(stage: &Stage, arguments: &[OsString]) -> bool {
    let plays_every_level = arguments[0] == "arena" && !has(arguments, "--level");
    match &stage.level {
        Some(level) => has(arguments, level) || plays_every_level,
        None => stage.flags.is_empty() || stage.flags.iter().any(|flag| has(arguments, flag)),
    }
}

/// Whether `word` is among the arguments, alone or on one side of an `=`.
fn has(arguments: &[OsString], word: &str) -> bool {
    let mut texts = arguments.iter().filter_map(|argument| argument.to_str());
    texts.any(|text| text.split('=').any(|part| part == word))
}

pub(super) fn ids(stages: &[&Stage]) -> String {
    let ids: Vec<&str> = stages.iter().map(|stage| stage.id()).collect();
    ids.join(", ")
}
