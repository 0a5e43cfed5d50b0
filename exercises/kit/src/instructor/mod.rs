//! The instructor's commands.

mod archive;
mod class;
mod gradescope;
mod handout;
mod mutants;
mod verify;

use std::process::ExitCode;

use anyhow::Result;

use crate::course::Course;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a workspace for students, without the solutions
    Handout(handout::Args),
    /// Grade a whole class from a course site's download
    Class(class::Args),
    /// Build an autograder for Gradescope
    Gradescope(gradescope::Args),
    /// Prove that each reference gets full marks, and each starter none
    Verify(verify::Args),
}

pub fn run(course: &Course, command: Command) -> Result<ExitCode> {
    match command {
        Command::Handout(args) => handout::run(course, &args),
        Command::Class(args) => class::run(course, &args),
        Command::Gradescope(args) => gradescope::run(course, &args),
        Command::Verify(args) => verify::run(course, &args),
    }
}
