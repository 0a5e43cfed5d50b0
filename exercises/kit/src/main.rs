//! `cargo kit`: the student's and the instructor's commands for the Battleship course.

#[macro_use]
mod output;
#[cfg(feature = "instructor")]
mod answers;
mod archive;
#[cfg(feature = "instructor")]
mod autograder;
mod build;
#[cfg(feature = "instructor")]
mod class;
mod commands;
mod course;
mod files;
mod handout;
mod hints;
#[cfg(feature = "instructor")]
mod make_handout;
mod own_game;
mod progress;
mod submission;
mod verdict;
mod watch;

use std::process::ExitCode;

use grading::printable;

use commands::Command;

fn main() -> ExitCode {
    let outcome = Command::from_env().and_then(commands::run);
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {}", printable(&format!("{error:#}")));
        ExitCode::from(2)
    })
}
