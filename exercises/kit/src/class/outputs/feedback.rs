//! A text file for each student.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use grading::Stage;

use super::status_word;
use crate::class::marking::Record;
use crate::files;

/// How each file starts, which tells it from any that the instructor has put in the folder.
const OPENING: &str = "Battleship feedback for ";
/// The longest name of a file, in bytes, without its ending.
const NAME_BYTES: usize = 120;

/// The folder of feedback files.
pub struct Feedback {
    folder: PathBuf,
    /// In lower case, since Windows and macOS do not tell cases apart.
    taken: HashSet<String>,
}

impl Feedback {
    pub fn open(folder: &Path) -> Result<Feedback> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Feedback {
            folder: folder.to_path_buf(),
            taken: HashSet::new(),
        })
    }

    /// Writes one student's file, and gives its name, which no other student's has.
    pub fn write(&mut self, record: &Record, stages: &[&Stage]) -> Result<String> {
        let wanted = file_name(&record.student.title());
        let mut name = wanted.clone();
        for number in 2.. {
            if self.taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{wanted}_{number}");
        }
        let path = self.folder.join(format!("{name}.txt"));
        files::write(&path, page(record, stages).as_bytes())?;
        Ok(name)
    }

    /// Removes an earlier run's files for students who are no longer in the download.
    pub fn remove_stale(self) -> Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_stale = (name.strip_suffix(".txt")).is_some_and(|n| !self.taken.contains(n));
            let is_ours =
                || fs::read(entry.path()).is_ok_and(|b| b.starts_with(OPENING.as_bytes()));
            if is_stale && entry.file_type()?.is_file() && is_ours() {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

fn page(record: &Record, stages: &[&Stage]) -> String {
    let grade = &record.grade;
    let mut page = format!("{OPENING}{}\n", record.student.title());
    if !record.has_score {
        return page + "This submission has not been graded yet.\n";
    }
    page += &format!("Score: {}/{}\n", grade.score(), grade.max_score());
    page += &format!("Status: {}\n", status_word(grade.status()));
    if record.student.late == Some(true) {
        page += "Handed in late. The score has no penalty for that.\n";
    }
    for (stage, grade) in stages.iter().zip(&grade.stages) {
        page += &format!("\n{}", grade.page(stage));
    }
    page
}

/// A name that every system allows.
fn file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '-');
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    let name = name[..name.floor_char_boundary(NAME_BYTES)].trim_start_matches('-');
    let device = name.trim_end_matches(char::is_numeric).to_lowercase();
    match &*device {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{name}_"),
        _ if name.is_empty() => "student".to_string(),
        _ => name.to_string(),
    }
}
