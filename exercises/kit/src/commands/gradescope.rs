//! `cargo kit gradescope`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use grading::{Points, Stage};

use crate::archive::{Archive, is_zip};
use crate::autograder;
use crate::build::fingerprint::compiler_version;
use crate::course::{Course, StageOption};
use crate::files;

const SETUP: &str = include_str!("../autograder/setup.sh");
const RUN: &str = include_str!("../autograder/run_autograder");

#[derive(clap::Args)]
pub struct Args {
    /// The zip to write, for "Configure Autograder"
    #[arg(value_name = "FILE.zip", required_unless_present = "run")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub stages: StageOption,
    /// When students see the results of hidden checks
    #[arg(long, value_name = "WHEN", default_value = "never")]
    pub reveal: Reveal,
    /// Grade the submission under this root folder, as `run_autograder` does
    #[arg(long, value_name = "ROOT", hide = true, conflicts_with = "file")]
    pub run: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Reveal {
    Never,
    AfterDueDate,
    AfterPublished,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let stages = course.choose(&args.stages.names)?;
    if let Some(root) = &args.run {
        autograder::write_results(course, &stages, root, args)?;
    }
    if let Some(file) = &args.file {
        ensure!(is_zip(file), "{} must end in .zip", file.display());
        pack(course, &stages, args)?.save(file)?;
        let points: Points = stages.iter().map(|stage| stage.max_score()).sum();
        say!(
            "Wrote {}. Upload it under \"Configure Autograder\", and set the autograder's points \
             to {points}.\nIt holds the solutions and any hidden checks, so keep it from students.",
            file.display()
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn pack(course: &Course, stages: &[&Stage], args: &Args) -> Result<Archive> {
    let version = compiler_version(course)?;
    let release = version.lines().find_map(|l| l.strip_prefix("release: "));
    // A nightly compiler cannot be installed by its number, so the course's own least is used.
    let release = release.filter(|release| !release.contains('-'));
    let release = release.unwrap_or(env!("CARGO_PKG_RUST_VERSION"));
    let ids: Vec<&str> = stages.iter().map(|stage| stage.id()).collect();
    let reveal = args.reveal.to_possible_value();
    let reveal = reveal.context("no value is skipped")?;

    let mut zip = Archive::new();
    for (name, template) in [("setup.sh", SETUP), ("run_autograder", RUN)] {
        let script = template
            .replace("@RUST_VERSION@", &quoted(release))
            .replace("@REVEAL@", reveal.get_name())
            .replace("@STAGES@", &quoted(&ids.join(",")));
        zip.add_script(Path::new(name), &script)?;
    }
    for file in course.files()? {
        let bytes = files::read(&course.root.join(&file))?;
        zip.add_file(&Path::new("course").join(file), &bytes)?;
    }
    Ok(zip)
}

/// `text` as one word for bash.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
