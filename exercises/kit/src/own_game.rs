//! Building the real game, in a copy of the course, on some of the student's files.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grading::Stage;
use serde_json::Value;

use crate::build::Toolchain;
use crate::course::Course;
use crate::files;
use crate::handout::Handout;
use crate::submission::source_of;

/// A built game that is older than this is removed when another is built.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// The command that runs the game, with the student's files for the stages in `own`. It is told
/// which parts it lacks, and itself refuses what needs them.
pub fn game(course: &Course, toolchain: &Toolchain, own: &[&Stage]) -> Result<Command> {
    let mut copy = Handout::from_course(course)?;
    let mut missing = Vec::new();
    for stage in &course.stages {
        let student_file = stage.student_file();
        if own.iter().any(|own| own.id() == stage.id()) {
            let source = source_of(&student_file)?;
            copy.put(&stage.reference, source.as_str());
            copy.put(course.relative(&student_file), source);
        } else if stage.is_withheld() {
            // Work in progress may not compile, and the starter does.
            copy.put(
                course.relative(&student_file),
                files::read(&stage.starter_file())?,
            );
            missing.extend(
                parts(stage)
                    .iter()
                    .map(|part| format!("{part}={}", stage.id())),
            );
        }
    }
    let mut game = Command::new(build(course, toolchain, &copy)?);
    game.env("BATTLESHIP_MISSING", missing.join(";"));
    Ok(game)
}

/// The parts of the game that need `stage`. With none, the whole game does.
pub fn parts(stage: &Stage) -> Vec<String> {
    let mut parts = stage.flags.clone();
    parts.extend(stage.level.clone());
    if stage.optional {
        parts.push(stage.file_name().into());
    }
    parts
}

fn build(course: &Course, toolchain: &Toolchain, copy: &Handout) -> Result<PathBuf> {
    let folder = toolchain.work_folder.join("play");
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    eprintln!("Building the game. The first time takes a minute.");
    copy.write_to(&folder.join("course"))?;

    // Cargo runs in the course's own folder, so that the user's settings and flags all hold.
    let mut cargo = course.cargo();
    cargo.args([
        "build",
        "--quiet",
        "--message-format=json",
        "--package=battleship-game",
    ]);
    cargo
        .arg("--manifest-path")
        .arg(folder.join("course/Cargo.toml"));
    cargo.arg("--target-dir").arg(folder.join("target"));
    set_aside(&built_by(&mut cargo)?, &folder.join("games"))
}

/// The program that `cargo` builds. A starter's warnings would bury any error, so they are dropped.
fn built_by(cargo: &mut Command) -> Result<PathBuf> {
    let output = cargo.output().context("cannot run cargo")?;
    let mut program = None;
    let mut errors = String::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let json: Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(path) = json["executable"].as_str() {
            program = Some(PathBuf::from(path));
        } else if json["message"]["level"] == "error" {
            errors += json["message"]["rendered"].as_str().unwrap_or_default();
        }
    }
    errors += &String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "the game does not build:\n{errors}"
    );
    program.context("cargo built no program")
}

/// Gives each build a name of its own, so that one game can run while another is built.
fn set_aside(built: &Path, games: &Path) -> Result<PathBuf> {
    let date = fs::metadata(built)?.modified()?;
    let folder = games.join(format!("{:016x}", files::hash(date)));
    let program = folder.join(built.file_name().unwrap_or_default());
    if !program.exists() {
        files::remove_older_than(games, KEPT_FOR);
        files::write_with(&program, |copy| {
            std::io::copy(&mut File::open(built)?, copy)?;
            Ok(copy
                .get_ref()
                .set_permissions(fs::metadata(built)?.permissions())?)
        })?;
    }
    Ok(program)
}
