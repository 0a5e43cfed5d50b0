//! Building the real game, in a copy of the course, on some of the student's files.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grading::Stage;

use crate::build::Toolchain;
use crate::course::Course;
use crate::files;
use crate::handout::Handout;
use crate::submission::source_of;

/// A built game that is older than this is removed when another is built.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// The game, with the student's files for the stages in `own`.
pub fn game(course: &Course, toolchain: &Toolchain, own: &[&Stage]) -> Result<PathBuf> {
    let mut copy = Handout::from_course(course)?.0;
    for stage in &course.stages {
        let starter = files::read(&stage.starter_file())?;
        if own.iter().any(|own| own.id() == stage.id()) {
            let source = source_of(&stage.student_file())?;
            copy.insert(stage.reference.clone(), source.into_bytes());
        } else if stage.is_withheld() {
            // Work in progress may not compile, and the starter does.
            copy.insert(stage.reference.clone(), starter.clone());
        }
        copy.insert(course.relative(&stage.student_file()).into(), starter);
    }

    // Each build gets a name of its own, so that one game can run while another is built.
    let folder = toolchain.work_folder.join("play");
    let suffix = std::env::consts::EXE_SUFFIX;
    let games = folder.join("games");
    let name = format!("battleship{suffix}");
    let program = games
        .join(format!("{:016x}", files::hash(&copy)))
        .join(&name);

    fs::create_dir_all(&games)?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    if program.exists() {
        return Ok(program);
    }
    eprintln!("Building the game. The first time takes a minute.");
    let root = folder.join("course");
    for (path, bytes) in &copy {
        files::write(&root.join(path), bytes)?;
    }
    let target = folder.join("target");
    let mut cargo = course.cargo();
    cargo.current_dir(&root);
    cargo.args(["build", "--quiet", "--package", "battleship-game"]);
    // A starter's unused arguments would bury any real error.
    cargo.env("RUSTFLAGS", "--allow=warnings");
    let output = cargo.arg("--target-dir").arg(&target).output();
    let output = output.context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the game does not build:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );

    files::remove_older_than(&games, KEPT_FOR);
    fs::create_dir_all(program.parent().unwrap_or(&games))?;
    let draft = program.with_extension("draft");
    fs::copy(target.join("debug").join(name), &draft)?;
    fs::rename(draft, &program)?;
    Ok(program)
}
