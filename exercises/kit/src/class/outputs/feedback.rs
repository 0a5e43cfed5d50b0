//! A text file for each student.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Overview, status_word};
use crate::class::tally::Row;
use crate::files;

/// How each file starts, which tells it from any that the instructor has put in the folder.
const OPENING: &str = "Battleship feedback for ";

/// Writes the files, and removes an earlier run's for students who have left the download.
pub fn write(folder: &Path, class: &Overview) -> Result<()> {
    let mut written = HashSet::new();
    for row in &class.tally.rows {
        let name = format!("{}.txt", row.file_name);
        files::write(&folder.join(&name), page(class, row)?.as_bytes())?;
        written.insert(name.to_lowercase());
    }
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_stale = name.ends_with(".txt") && !written.contains(&name.to_lowercase());
        if is_stale && fs::read(&path).is_ok_and(|text| text.starts_with(OPENING.as_bytes())) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn page(class: &Overview, row: &Row) -> Result<String> {
    let mut page = format!("{OPENING}{}\n", row.student.title());
    let Some(score) = row.score else {
        return Ok(page + "This submission has not been graded yet.\n");
    };
    page += &format!("Score: {score}/{}\n", class.tally.max_score);
    page += &format!("Status: {}\n", status_word(row.status));
    if row.student.late == Some(true) {
        page += "Handed in late. The score has no penalty for that.\n";
    }
    for (stage, grade) in class.stages.iter().zip(class.record(row)?.grade.stages) {
        page += &format!("\n{}", grade.page(stage));
    }
    Ok(page)
}
