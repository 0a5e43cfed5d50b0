//! What a student handed in, and which of its files is meant for a stage.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use harness::grading::Stage;

/// What a submission holds for one stage.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Found {
    /// The stage's file, decoded, without a byte order mark and with `\n` line endings.
    Source(String),
    /// Something that a person must look at, for this reason, which names the files.
    Unclear(String),
    /// Nothing. The reason names the files that there are.
    Missing(String),
}

impl Found {
    /// The file at `path`, whatever it is called.
    pub fn at(path: &Path) -> Found {
        match fs::read(path).map(String::from_utf8) {
            Ok(Ok(text)) => {
                Found::Source(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
            }
            Ok(Err(_)) => Found::Unclear(format!("{} is not text.", path.display())),
            Err(error) => Found::Missing(format!("{} cannot be read: {error}.", path.display())),
        }
    }
}

/// A submitted file or folder.
pub struct Submission {
    path: PathBuf,
}

impl Submission {
    /// Fails only if there is nothing at `path`.
    pub fn open(path: &Path) -> Result<Submission> {
        ensure!(path.exists(), "{} does not exist", path.display());
        let path = path.to_path_buf();
        Ok(Submission { path })
    }

    /// The file that is meant for `stage`.
    pub fn find(&self, stage: &Stage) -> Found {
        if self.path.ends_with(stage.file_name()) {
            Found::at(&self.path)
        } else {
            Found::at(&self.path.join(stage.file_name()))
        }
    }
}
