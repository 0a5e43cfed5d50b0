//! `cargo kit`: the student's and the instructor's commands for the Battleship course.

#[macro_use]
mod output;
mod course;
mod grade;
mod grader;
#[cfg(feature = "instructor")]
mod instructor;
mod submission;
mod verdict;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use harness::grading::printable;

use course::Course;

/// The Battleship course. With no command, grades your work each time you save it.
#[derive(Parser)]
#[command(version, bin_name = "cargo kit")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give the grade of record, for this folder or for one submission
    Grade(grade::Args),
    #[cfg(feature = "instructor")]
    #[command(flatten)]
    Instructor(instructor::Command),
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        eprintln!("error: {}", printable(&format!("{error:#}")));
        ExitCode::from(2)
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    let course = Course::find()?;
    match cli.command {
        Command::Grade(args) => grade::run(&course, &args),
        #[cfg(feature = "instructor")]
        Command::Instructor(command) => instructor::run(&course, command),
    }
}
