//! The course's files that a stage is compiled from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grading::Stage;
use walkdir::WalkDir;

use crate::course::Course;
use crate::files;

/// Files by their paths from the course's root.
pub(super) struct Sources(pub(super) BTreeMap<PathBuf, Vec<u8>>);

impl Sources {
    pub(super) fn read(course: &Course, paths: BTreeSet<PathBuf>) -> Result<Sources> {
        let mut sources = BTreeMap::new();
        for path in paths {
            let outside = || format!("a stage names {}, outside the course", path.display());
            let relative = path.strip_prefix(&course.root).with_context(outside)?;
            sources.insert(relative.to_path_buf(), files::read(&path)?);
        }
        Ok(Sources(sources))
    }

    /// Writes the files under `folder`, as they lie in the course.
    pub(super) fn write_to(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in &self.0 {
            files::write(&folder.join(path), bytes)?;
        }
        Ok(())
    }

    pub(super) fn contains(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }
}

/// What a stage's grades depend on: its checks and snapshots, the code that it builds on, the
/// harness and the grader. Lessons, points and the student's file are left out.
pub fn inputs(course: &Course, stage: &Stage) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let mut paths = stage.sources();
    paths.extend(stage.check_sources());
    paths.extend(["Cargo.toml", "Cargo.lock"].map(|name| course.root.join(name)));
    paths.extend([stage.folder.join("Cargo.toml"), stage.starter_file()]);
    paths.extend(files_in(&stage.folder.join("checks")));
    paths.extend(files_in(&course.root.join("exercises/kit/src/build")));
    for package in stage.packages() {
        let library = files_in(&package.join("src"));
        paths.extend(library.filter(|file| !file.starts_with(package.join("src/bin"))));
        paths.insert(package.join("Cargo.toml"));
    }
    let mut contents = BTreeMap::new();
    for path in paths {
        // A file that is needed and cannot be read is reported when the stage is built.
        let bytes = fs::read(&path).unwrap_or_default();
        contents.insert(course.relative(&path).to_path_buf(), bytes);
    }
    Ok(contents)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(walkdir::DirEntry::into_path)
}
