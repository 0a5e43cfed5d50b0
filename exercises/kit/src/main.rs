//! `cargo kit`: the student's and the instructor's commands for the Battleship course.

#[macro_use]
mod output;
mod course;
mod files;
mod grade;
mod grader;
mod handout;
#[cfg(feature = "instructor")]
mod instructor;
mod student;
mod submission;
mod verdict;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use harness::grading::printable;

use course::Course;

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
    /// Look for saves by polling, for folders where file events do not work
    #[arg(long)]
    poll: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Student(student::Command),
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
    let watch = student::Command::Watch {
        stage: None,
        poll: cli.poll,
    };
    match cli.command.unwrap_or(Command::Student(watch)) {
        Command::Student(command) => student::run(&course, command),
        Command::Grade(args) => grade::run(&course, &args),
        #[cfg(feature = "instructor")]
        Command::Instructor(command) => instructor::run(&course, command),
    }
}
