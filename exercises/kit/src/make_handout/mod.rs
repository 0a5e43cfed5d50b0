//! Making a handout from the instructor's copy of the course.

mod leaks;
mod leave_out;
mod manifests;
mod withhold;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::course::Course;
use crate::files;
use crate::handout::Handout;

/// The files that only a handout has, by their paths there.
const TEMPLATES: [(&str, &str); 2] = [
    (
        "exercises/course/Cargo.toml",
        include_str!("templates/course.toml"),
    ),
    (
        "exercises/course/main.rs",
        include_str!("templates/course.rs.txt"),
    ),
];

/// A handout of `course`, with the solutions of its first `solved` stages.
pub fn make(course: &Course, solved: usize) -> Result<Handout> {
    let mut handout = Handout::from_course(course)?;
    leave_out::instructors_files(&mut handout);
    for stage in &course.stages {
        // The instructor's own copy of the student's file may well be solved.
        let starter = files::read(&stage.starter_file())?;
        handout.put(course.relative(&stage.student_file()), starter);
        let hidden = course.relative(&stage.folder).join("checks/hidden.rs");
        handout.put(hidden, include_str!("templates/hidden.rs.txt"));
    }
    for stage in &course.stages[solved..] {
        withhold::solution(&mut handout, stage);
        leaks::check(&handout, stage)?;
    }
    for (path, text) in TEMPLATES {
        handout.put(path, text);
    }
    handout.put("README.md", readme(course, solved));
    manifests::add_package_of_all(&mut handout, &course.stages);
    manifests::adapt(&mut handout)?;
    manifests::refresh_lock(&mut handout, course)?;
    Ok(handout)
}

fn readme(course: &Course, solved: usize) -> String {
    let mut rows = String::new();
    for (position, stage) in course.stages.iter().enumerate() {
        let (id, title, points) = (stage.id(), &stage.title, stage.max_score());
        let solution = if position < solved { "included" } else { "" };
        let lesson = format!("[{title}](exercises/{id}/README.md)");
        let file = format!("`exercises/{id}/src/{}`", stage.file_name());
        rows += &format!("| {id} | {lesson} | {file} | {points} | {solution} |\n");
    }
    include_str!("templates/README.md.txt").replace("{stages}\n", &rows)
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
