//! `cargo kit handout`.

mod leaks;
mod manifests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use grading::{HIDDEN, Stage, WITHHELD};

use crate::archive::{Archive, is_zip};
use crate::course::Course;
use crate::files;
use crate::handout::{FRONT_PACKAGE, Handout};

#[derive(clap::Args)]
pub struct Args {
    /// A new folder, a student's earlier handout, or a name that ends in .zip
    #[arg(value_name = "DIR|FILE.zip")]
    destination: PathBuf,
    /// Include the reference solutions of stages 1 to N
    #[arg(long, value_name = "N", default_value_t = 0)]
    solved_through: usize,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let (solved, total) = (args.solved_through, course.stages.len());
    ensure!(
        solved <= total,
        "--solved-through is {solved}, but the last stage is {total}"
    );
    let handout = assemble(course, solved)?;

    let destination = &args.destination;
    if is_zip(destination) {
        write_zip(&handout, destination)?;
    } else {
        let absolute = std::path::absolute(destination)?;
        let is_inside = |folder| absolute.starts_with(course.root.join(folder));
        ensure!(
            !["ship", "board", "game", "exercises", "docs"]
                .into_iter()
                .any(is_inside),
            "{} would become part of the course; choose a folder outside it",
            destination.display()
        );
        handout.install(destination)?;
    }
    let solutions = match solved {
        0 => "no solutions".to_string(),
        1 => "the solution of stage 1".to_string(),
        _ => format!("the solutions of stages 1 to {solved}"),
    };
    say!("Wrote {}, with {solutions}.", destination.display());
    Ok(ExitCode::SUCCESS)
}

fn assemble(course: &Course, solved: usize) -> Result<Handout> {
    let mut handout = Handout::from_course(course)?;
    handout.0.retain(|path, _| !is_instructors(path));
    let mut put = |path: &Path, bytes: &[u8]| {
        handout.0.insert(course.relative(path).into(), bytes.into());
    };

    for (position, stage) in course.stages.iter().enumerate() {
        // The instructor's own copy of the student's file may well be solved.
        put(&stage.student_file(), &files::read(&stage.starter_file())?);
        let hidden = stage
            .folder
            .join("checks")
            .join(HIDDEN)
            .with_extension("rs");
        put(&hidden, include_bytes!("templates/hidden.rs.txt"));
        if position >= solved {
            put(&stage.reference, stand_in(stage).as_bytes());
        }
    }
    let front = Path::new(FRONT_PACKAGE);
    put(
        &front.join("Cargo.toml"),
        include_bytes!("templates/Cargo.toml.txt"),
    );
    put(
        &front.join("main.rs"),
        include_bytes!("templates/main.rs.txt"),
    );
    put(Path::new("README.md"), readme(course, solved).as_bytes());

    manifests::adapt(&mut handout)?;
    for stage in &course.stages[solved..] {
        leaks::check(&handout, stage)?;
    }
    manifests::refresh_lock(&mut handout, course)?;
    Ok(handout)
}

/// Whether `path` is something that may give answers away: a crate's own tests and benchmarks, or
/// a stage's list of mistakes, or the points and snapshots of its hidden checks.
fn is_instructors(path: &Path) -> bool {
    let inside_package = match path.strip_prefix("exercises") {
        Ok(rest) => rest.iter().skip(1).collect::<PathBuf>(),
        Err(_) => path.iter().skip(1).collect(),
    };
    let private = [
        "tests".into(),
        "benches".into(),
        "mistakes.toml".into(),
        format!("{HIDDEN}.toml"),
        format!("checks/snapshots/{HIDDEN}"),
    ];
    private.iter().any(|part| inside_package.starts_with(part))
}

/// What takes a withheld reference's place: the student's own file.
fn stand_in(stage: &Stage) -> String {
    let up = "../".repeat(stage.reference.iter().count() - 1);
    let file = format!("exercises/{}/src/{}", stage.id(), stage.file_name());
    format!(
        "{WITHHELD}. Write yours in {file}, not here.
//! Your own `{name}`, as the later stages use it.
#![allow(unused, missing_docs)]

use super::*;

#[path = \"{up}{file}\"]
mod yours;
pub use yours::*;
",
        name = stage.file_name()
    )
}

fn readme(course: &Course, solved: usize) -> String {
    let row = |(position, stage): (usize, &Stage)| {
        let (id, title, points) = (stage.id(), &stage.title, stage.max_score());
        let solution = if position < solved { "included" } else { "" };
        let lesson = format!("[{title}](exercises/{id}/README.md)");
        let file = format!("`exercises/{id}/src/{}`", stage.file_name());
        format!("| {id} | {lesson} | {file} | {points} | {solution} |\n")
    };
    let rows: String = course.stages.iter().enumerate().map(row).collect();
    include_str!("templates/README.md.txt").replace("{stages}\n", &rows)
}

/// Everything goes in a folder named after the zip, so that each week's unpacks beside the last,
/// not over it.
fn write_zip(handout: &Handout, destination: &Path) -> Result<()> {
    let folder = Path::new(destination.file_stem().unwrap_or_default());
    let mut zip = Archive::new();
    for (path, bytes) in &handout.0 {
        zip.add_file(&folder.join(path), bytes)?;
    }
    zip.save(destination)
}
