//! Making a handout from the instructor's copy of the course.

mod leaks;
mod leave_out;
mod manifests;
mod stages;
mod withhold;

use std::path::{Path, PathBuf};

use anyhow::Result;
use grading::{Points, Stage};

use crate::course::Course;
use crate::handout::Handout;
use crate::handout::contents::Contents;

/// The files that only a handout has, by their paths there.
const TEMPLATES: [(&str, &str); 6] = [
    (
        ".devcontainer/devcontainer.json",
        include_str!("templates/devcontainer.json"),
    ),
    (
        ".github/workflows/points.yml",
        include_str!("templates/points.yml"),
    ),
    (
        ".vscode/extensions.json",
        include_str!("templates/extensions.json"),
    ),
    (
        ".vscode/settings.json",
        include_str!("templates/settings.json"),
    ),
    (
        "exercises/course/Cargo.toml",
        include_str!("templates/course.toml"),
    ),
    (
        "exercises/course/main.rs",
        include_str!("templates/course.rs.txt"),
    ),
];

/// A handout of the first `through` stages of `course`, with the solutions of the first `solved`.
pub fn make(course: &Course, solved: usize, through: usize) -> Result<Handout> {
    let (included, later) = course.stages.split_at(through);
    let mut handout = Handout::from_folder(&course.root)?;
    for (path, text) in TEMPLATES {
        handout.put(path, text);
    }
    handout.put("README.md", readme(included, solved));
    leave_out::private_files(&mut handout, later);

    for stage in included {
        stages::prepare(&mut handout, stage)?;
    }
    for stage in &included[solved..] {
        withhold::for_students_file(&mut handout, stage);
    }
    for stage in later {
        withhold::for_starter(&mut handout, stage)?;
    }
    leaks::check(&handout, &course.stages[solved..])?;

    manifests::add_package_of_all(&mut handout, included);
    manifests::adapt(&mut handout)?;
    manifests::refresh_lock(&mut handout, course)?;
    Contents::add_to(&mut handout, later)?;
    Ok(handout)
}

fn readme(stages: &[Stage], solved: usize) -> String {
    let mut rows = String::new();
    for (position, stage) in stages.iter().enumerate() {
        let (id, title) = (stage.id(), &stage.title);
        let lesson = format!("[{title}](exercises/{id}/README.md)");
        let file = format!("`exercises/{id}/src/{}`", stage.file_name());
        let mut points = stage.max_score().to_string();
        let hidden = stages::hidden_points(stage);
        if hidden > Points::ZERO {
            points += &format!(", of which {hidden} hidden");
        }
        if stage.optional {
            points += ", optional";
        }
        let solution = if position < solved { "included" } else { "" };
        rows += &format!("| {id} | {lesson} | {file} | {points} | {solution} |\n");
    }
    let readme = include_str!("templates/README.md.txt").replace("{stages}\n", &rows);
    readme.replace("{rust}", env!("CARGO_PKG_RUST_VERSION"))
}

/// Rewrites each file whose name ends in `.ending`. `edit` is given its path and its text.
fn edit_each(handout: &mut Handout, ending: &str, mut edit: impl FnMut(&Path, &str) -> String) {
    for (path, bytes) in &mut handout.files {
        if let (true, Ok(text)) = (
            path.extension() == Some(ending.as_ref()),
            str::from_utf8(bytes),
        ) {
            *bytes = edit(path, text).into();
        }
    }
}

/// The name in a line such as `pub mod ship;`.
fn declared_module(line: &str) -> Option<&str> {
    let (before, name) = line.trim().strip_suffix(';')?.rsplit_once("mod ")?;
    (before.is_empty() || before.starts_with("pub")).then_some(name)
}

/// The folder of the modules that `file` declares.
fn module_folder(file: &Path) -> PathBuf {
    match file.file_stem().and_then(|stem| stem.to_str()) {
        Some("lib" | "main" | "mod") => file.with_file_name(""),
        _ => file.with_extension(""),
    }
}
