//! The student's commands.

mod hints;
mod play;
mod progress;
mod solution;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use harness::grading::Stage;

use crate::course::Course;
use crate::files;
use crate::grader::Unconfined;
use crate::handout::Handout;
use progress::Progress;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Grade your work each time you save it
    Watch {
        /// The stage to open [default: the first that is not finished]
        stage: Option<String>,
        /// Look for saves by polling, for folders where file events do not work
        #[arg(long)]
        poll: bool,
    },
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
    /// Play the real game on your finished stages
    #[command(disable_help_flag = true)]
    Play {
        /// What to pass to the game, such as `--rules classic` or `host --plain`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Rank your computer player beside the built-in ones
    Arena(play::ArenaArgs),
    /// Bring a newer handout into this folder, keeping your files
    Update {
        /// The new handout's zip or folder
        handout: PathBuf,
    },
}

pub fn run(course: &Course, command: Command) -> Result<ExitCode> {
    let named = |name: Option<String>| name.map(|name| course.stage(&name)).transpose();
    match command {
        Command::Watch { stage, poll } => watch::run(course, named(stage)?, poll)?,
        Command::List => say!("{}", Progress::new(course)?.table(&Unconfined, true)?),
        Command::Hint { stage } => hint(course, named(stage)?)?,
        Command::Reset { stage } => reset(course, course.stage(&stage)?)?,
        Command::Solution { stage } => solution::compare(course, course.stage(&stage)?)?,
        Command::Play { arguments } => return play::play(course, arguments),
        Command::Arena(args) => play::arena(course, &args)?,
        Command::Update { handout } => {
            Handout::open(&handout)?.install(&course.root)?;
            say!("This folder is up to date.");
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn hint(course: &Course, stage: Option<&Stage>) -> Result<()> {
    let mut progress = Progress::new(course)?;
    let stage = match stage {
        Some(stage) => stage,
        None => progress.first_unfinished(&Unconfined)?,
    };
    let grade = progress.grade(stage, &Unconfined)?;
    say!("{}", hints::next(course, stage, &grade));
    Ok(())
}

fn reset(course: &Course, stage: &Stage) -> Result<()> {
    let file = stage.student_file();
    let starter = files::read(&stage.starter_file())?;
    let shown = course.relative(&file).display();
    if file.exists() {
        if files::read(&file)? == starter {
            say!("{shown} is already the starter.");
            return Ok(());
        }
        let backup = files::back_up(&course.root, &file)?;
        say!(
            "Your work is kept in {}",
            course.relative(&backup).display()
        );
    }
    files::write(&file, &starter)?;
    say!("{shown} is the starter again.");
    Ok(())
}
