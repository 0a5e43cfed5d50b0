//! What a results folder remembers, so that no decision is lost or outlives its file.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::adjustments::Adjustment;
use crate::build::fingerprint::digest;
use crate::files;

/// It is kept apart from the saved grades, which may be removed at any time.
const FILE: &str = ".history.json";
const VERSION: u32 = 1;

/// Digests of what earlier runs saw and wrote.
#[derive(Default, Serialize, Deserialize)]
pub struct History {
    version: u32,
    /// Each hand-in's files, as they were last graded.
    graded: BTreeMap<String, String>,
    /// For each ID in the adjustments: what was decided, and about which files.
    decided: BTreeMap<String, Decision>,
    /// The tables, as they were last written.
    written: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Decision {
    row: String,
    files: String,
}

impl History {
    /// The history of the results in `folder`. A new folder has an empty one.
    pub fn open(folder: &Path) -> Result<History> {
        let path = folder.join(FILE);
        let read = || match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(History::default()),
            read => {
                let history: History = serde_json::from_slice(&read?)?;
                ensure!(history.version == VERSION, "a newer kit wrote it");
                Ok(history)
            }
        };
        read().with_context(|| {
            let path = path.display();
            format!(
                "cannot use {path}; if you remove it, each adjustment is taken to be about \
                today's files"
            )
        })
    }

    /// Saves it for the next run.
    pub fn save(mut self, folder: &Path) -> Result<()> {
        self.version = VERSION;
        files::write(&folder.join(FILE), &serde_json::to_vec(&self)?)
    }

    /// Whether `adjustment` was made for these `files` of `hand_in`. A row that is new or has
    /// changed is about the files of the last run, since those are what the instructor saw.
    pub fn is_about(&mut self, adjustment: &Adjustment, hand_in: &str, files: &str) -> bool {
        let row = digest([adjustment.decision()]);
        if let Some(earlier) = self
            .decided
            .get(&adjustment.id)
            .filter(|earlier| earlier.row == row)
        {
            return earlier.files == files;
        }
        let seen = self.graded.get(hand_in).map_or(files, String::as_str);
        let decision = Decision {
            row,
            files: seen.to_string(),
        };
        self.decided.insert(adjustment.id.clone(), decision);
        seen == files
    }

    /// Notes the files that this run has `graded`, and forgets rows no longer in `adjustments`.
    pub fn finish_grading(&mut self, graded: Vec<(String, String)>, adjustments: &[Adjustment]) {
        self.graded.extend(graded);
        self.decided
            .retain(|id, _| adjustments.iter().any(|row| row.id == *id));
    }

    /// Copies the table `name` into `kept/` if it is not as the kit wrote it, and gives the copy.
    pub fn keep_if_edited(&self, folder: &Path, name: &str) -> Result<Option<PathBuf>> {
        let Ok(bytes) = fs::read(folder.join(name)) else {
            return Ok(None);
        };
        if self.written.get(name) == Some(&digest([&bytes])) {
            return Ok(None);
        }
        let stem = name.trim_end_matches(".csv");
        let mut copies =
            (1..).map(|number: u64| folder.join("kept").join(format!("{stem}-{number}.csv")));
        let copy = copies
            .find(|copy| !copy.exists())
            .context("there are too many copies")?;
        files::write(&copy, &bytes)?;
        Ok(Some(copy))
    }

    /// Notes that the table `name` is as the kit wrote it.
    pub fn note_written(&mut self, folder: &Path, name: &str) -> Result<()> {
        let bytes = files::read(&folder.join(name))?;
        self.written.insert(name.to_string(), digest([bytes]));
        Ok(())
    }
}
