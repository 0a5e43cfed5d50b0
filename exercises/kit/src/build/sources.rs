//! The course's files that a stage is compiled from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use grading::Stage;
use walkdir::WalkDir;

/// Files by their paths from the course's root.
pub struct Sources(pub(super) BTreeMap<PathBuf, Vec<u8>>);

impl Sources {
    /// The stage's `lib.rs` and checks, and the files that they name with `#[path]`. The student's
    /// own file is left out, and so is every reference that the stage does not build on.
    pub fn of(stage: &Stage) -> Result<Sources> {
        let mut pending = rust_files_beside(&stage.folder.join("src/lib.rs"));
        pending.retain(|file| *file != stage.student_file());
        pending.extend(files_in(&stage.folder.join("checks")));

        let mut files = BTreeMap::new();
        while let Some(file) = pending.pop() {
            let relative = file.strip_prefix(stage.root()).with_context(|| {
                format!(
                    "stage {} names {}, outside the course",
                    stage.id(),
                    file.display()
                )
            })?;
            if files.contains_key(relative) {
                continue;
            }
            let bytes =
                fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            for named in named_paths(&file, &String::from_utf8_lossy(&bytes)) {
                match named.ends_with("mod.rs") {
                    true => pending.extend(rust_files_beside(&named)),
                    false => pending.push(named),
                }
            }
            files.insert(relative.to_path_buf(), bytes);
        }
        Ok(Sources(files))
    }

    /// Writes the files that are `wanted` under `folder`, as they lie in the course.
    pub fn write_to(&self, folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<()> {
        for (path, bytes) in self.0.iter().filter(|(path, _)| wanted(path)) {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    /// Whether `path`, from the course's root, is one of the files.
    pub fn contains(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(walkdir::DirEntry::into_path).collect()
}

fn rust_files_beside(file: &Path) -> Vec<PathBuf> {
    let mut files = files_in(file.parent().unwrap_or(file));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files
}

fn named_paths(file: &Path, text: &str) -> Vec<PathBuf> {
    let named = text.lines().filter_map(|line| {
        let quoted = line.trim().strip_prefix("#[path = \"")?;
        Some(tidy(&file.with_file_name(quoted.split('"').next()?)))
    });
    named.collect()
}

/// `path` without its `..` parts.
pub(super) fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir || !tidy.pop() {
            tidy.push(part);
        }
    }
    tidy
}
