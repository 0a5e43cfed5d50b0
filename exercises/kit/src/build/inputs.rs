//! Which of the course's files a stage's grades depend on.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grading::Stage;
use toml::{Table, Value};

use super::sources::{Sources, files_in, tidy};
use crate::course::Course;

/// The checks and snapshots, the code that the stage builds on, the harness and the grader, by
/// their paths from the course's root. Lessons, points and the student's file are left out.
pub fn inputs(course: &Course, stage: &Stage) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut files = BTreeSet::from(["Cargo.toml", "Cargo.lock"].map(|f| course.root.join(f)));
    files.insert(stage.folder.join("Cargo.toml"));
    files.extend(files_in(&course.root.join("exercises/kit/src/build")));
    for package in packages_under(course, stage)? {
        let library = files_in(&package.join("src")).into_iter();
        files.extend(library.filter(|file| !file.starts_with(package.join("src/bin"))));
        files.insert(package.join("Cargo.toml"));
    }
    let mut contents = Sources::of(stage)?.0;
    for file in files {
        // A file that is needed and cannot be read is reported when the stage is built.
        let bytes = fs::read(&file).unwrap_or_default();
        contents.insert(course.relative(&file).to_path_buf(), bytes);
    }
    Ok(contents)
}

/// The folders of the course's packages that `stage` depends on, directly or not.
fn packages_under(course: &Course, stage: &Stage) -> Result<BTreeSet<PathBuf>> {
    let root = manifest(&course.root)?;
    let shared = root.get("workspace").and_then(|w| w.get("dependencies"));
    let mut packages = BTreeSet::new();
    let mut pending = vec![stage.folder.clone()];
    while let Some(package) = pending.pop() {
        let manifest = manifest(&package)?;
        let tables = ["dependencies", "dev-dependencies"].map(|name| manifest.get(name));
        let tables = tables.into_iter().flatten().filter_map(Value::as_table);
        for (name, dependency) in tables.flatten() {
            let path = |entry: &Value, base: &Path| Some(base.join(entry.get("path")?.as_str()?));
            let from_workspace = || path(shared?.get(name)?, &course.root);
            let folder = path(dependency, &package).or_else(from_workspace);
            let folder = folder.map(|folder| tidy(&folder));
            pending.extend(folder.filter(|folder| packages.insert(folder.clone())));
        }
    }
    Ok(packages)
}

fn manifest(folder: &Path) -> Result<Table> {
    let path = folder.join("Cargo.toml");
    let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(&path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
