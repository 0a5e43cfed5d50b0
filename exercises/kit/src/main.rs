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

use clap::Parser;
use grading::printable;

use commands::Command;

/// The Battleship course. With no command, grades your work each time you save it.
#[derive(Parser)]
#[command(
    version,
    bin_name = "cargo kit",
    args_conflicts_with_subcommands = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Changes nothing, since saves are always found by polling
    #[arg(long, hide = true)]
    poll: bool,
}

fn main() -> ExitCode {
    let Cli { command, poll } = Cli::parse();
    let watch = Command::Watch(commands::watch::Args { stage: None, poll });
    commands::run(command.unwrap_or(watch)).unwrap_or_else(|error| {
        eprintln!("error: {}", printable(&format!("{error:#}")));
        ExitCode::from(2)
    })
}
