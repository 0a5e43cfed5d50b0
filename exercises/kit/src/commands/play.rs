//! `cargo kit play`: the real game, on the student's own code.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use grading::Stage;

use crate::build::Unconfined;
use crate::course::Course;
use crate::own_game;
use crate::progress::Progress;

/// The kit's own words go to standard error, so that the game's output is the game's alone.
pub fn run(course: &Course, arguments: &[OsString]) -> Result<ExitCode> {
    let mut progress = Progress::new(course)?;
    let (mut own, mut needed) = (Vec::new(), Vec::new());
    for stage in &course.stages {
        if progress.is_finished(stage, &Unconfined)? {
            own.push(stage);
        } else if stage.is_withheld() && own_game::parts(stage).is_empty() {
            needed.push(stage);
        }
    }
    if !needed.is_empty() {
        eprintln!("This game still needs: {}.", ids(&needed));
        eprintln!("Finish those stages with `cargo kit`, and it will play on your own code.");
        return Ok(ExitCode::FAILURE);
    }

    match &own[..] {
        [] => eprintln!("No stage is finished yet, so this game runs on the reference."),
        own => eprintln!("This game runs on your own code for: {}.", ids(own)),
    }
    let mut game = own_game::game(course, &progress.session.toolchain, &own)?;
    drop(progress);
    let status = game.args(arguments).status();
    let code = status.context("cannot start the game")?.code();
    Ok(code.map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

pub(super) fn ids(stages: &[&Stage]) -> String {
    let ids: Vec<&str> = stages.iter().map(|stage| stage.id()).collect();
    ids.join(", ")
}
