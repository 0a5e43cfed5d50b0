//! The commands, each in a file of its own.

mod arena;
#[cfg(feature = "instructor")]
mod class;
mod grade;
#[cfg(feature = "instructor")]
pub mod gradescope;
mod hand_in;
#[cfg(feature = "instructor")]
mod handout;
mod hint;
mod list;
mod play;
mod reset;
mod solution;
mod update;
#[cfg(feature = "instructor")]
mod verify;
pub mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::course::Course;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Grade your work each time you save it
    Watch(watch::Args),
    /// Show the stages, their steps and your points
    List,
    /// Give the next hint for the first step that fails
    Hint {
        /// The stage [default: the first that is not finished]
        stage: Option<String>,
    },
    /// Start a stage again, keeping a backup of your file
    Reset {
        /// The stage, such as ship or 1
        stage: String,
    },
    /// Compare your file with the reference solution
    Solution {
        /// The stage, such as ship or 1
        stage: String,
    },
    /// Play the best game that your finished stages allow
    #[command(disable_help_flag = true)]
    Play {
        /// What to pass to the game, such as `--rules classic` or `host --plain`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Rank your computer player beside the built-in ones
    Arena(arena::Args),
    /// Pack your files into a zip to hand in, and show what they score
    HandIn(hand_in::Args),
    /// Bring a newer handout into this folder, keeping your files
    Update {
        /// The new handout's zip or folder
        handout: PathBuf,
    },
    /// Give the grade of record, for this folder or for one submission
    Grade(grade::Args),
    /// Write a workspace for students, without the solutions
    #[cfg(feature = "instructor")]
    Handout(handout::Args),
    /// Grade a whole class from a course site's download
    #[cfg(feature = "instructor")]
    Class(class::Args),
    /// Build an autograder for Gradescope
    #[cfg(feature = "instructor")]
    Gradescope(gradescope::Args),
    /// Prove that each reference gets full marks, and each starter none
    #[cfg(feature = "instructor")]
    Verify(verify::Args),
}

/// Runs `command` in the course that the current folder belongs to.
pub fn run(command: Command) -> Result<ExitCode> {
    let root = Course::find_root()?;
    // `update` reads no stage, so that it can mend a folder whose stages are damaged.
    let course = Course::open(&root);
    match command {
        Command::Watch(args) => watch::run(&course?, &args)?,
        Command::List => list::run(&course?)?,
        Command::Hint { stage } => {
            let course = course?;
            let stage = stage.map(|name| course.stage(&name)).transpose()?;
            hint::run(&course, stage)?;
        }
        Command::Reset { stage } => reset::run(&course?, &stage)?,
        Command::Solution { stage } => solution::run(&course?, &stage)?,
        Command::Play { arguments } => return play::run(&course?, &arguments),
        Command::Arena(args) => arena::run(&course?, &args)?,
        Command::HandIn(args) => hand_in::run(&course?, &args)?,
        Command::Update { handout } => update::run(&root, &handout)?,
        Command::Grade(args) => return grade::run(&course?, &args),
        #[cfg(feature = "instructor")]
        Command::Class(args) => return class::run(&course?, &args),
        #[cfg(feature = "instructor")]
        Command::Gradescope(args) => return gradescope::run(&course?, &args),
        #[cfg(feature = "instructor")]
        Command::Handout(args) => handout::run(&course?, &args)?,
        #[cfg(feature = "instructor")]
        Command::Verify(args) => return verify::run(&course?, &args),
    }
    Ok(ExitCode::SUCCESS)
}
