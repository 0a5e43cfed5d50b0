//! `adjustments.csv`: what the instructor has decided by hand. The kit never changes it.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use grading::Points;

use super::names::one_line;
use super::sheet::{Sheet, number};
use crate::files;

/// The file's name in the results folder.
pub const ADJUSTMENTS: &str = "adjustments.csv";
const HEADINGS: [&str; 5] = ["id", "score", "add", "note", "same_as"];

/// One row. Its text is safe to print on one line.
#[derive(Debug)]
pub struct Adjustment {
    pub line: usize,
    pub id: String,
    /// Takes the place of the computed score.
    pub score: Option<Points>,
    /// Is added after that, and may be negative.
    pub add: f64,
    /// For the student to read.
    pub note: String,
    /// Another ID of the same student. The hand-in under `id` is the one that counts.
    pub same_as: String,
}

impl Adjustment {
    /// The score after this row, which is never below 0. `None` if there was none to add to.
    pub fn apply(&self, score: Option<Points>) -> Option<Points> {
        let sum = f64::from(self.score.or(score)?) + self.add;
        Points::try_from(sum.max(0.0)).ok()
    }

    /// What the row decides, however a spreadsheet wrote it.
    pub fn decision(&self) -> String {
        format!(
            "{:?} {} {} {}",
            self.score, self.add, self.note, self.same_as
        )
    }

    /// How an error about this row starts.
    pub fn place(&self) -> String {
        format!("{ADJUSTMENTS}, line {}", self.line)
    }
}

/// Makes the file in `folder`, unless it is there.
pub fn create(folder: &Path) -> Result<()> {
    let path = folder.join(ADJUSTMENTS);
    match path.symlink_metadata() {
        Ok(_) => Ok(()),
        Err(_) => files::write(&path, b"id,score,add,note\n"),
    }
}

/// The rows of the file in `folder`. What the instructor should know is added to `notices`.
pub fn read(folder: &Path, notices: &mut Vec<String>) -> Result<Vec<Adjustment>> {
    let path = folder.join(ADJUSTMENTS);
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(Vec::new());
    }
    let is_header = |sheet: &Sheet| {
        sheet
            .headed("id")
            .filter(|_| sheet.all_headed(&HEADINGS).len() > 1)
    };
    let read = Sheet::read(&path, is_header)
        .and_then(|read| read.context("its first line must be id,score,add,note"));
    let (sheet, _) = read.with_context(|| format!("cannot use {}", path.display()))?;
    let known = sheet.all_headed(&HEADINGS);
    for column in sheet.columns().filter(|column| !known.contains(column)) {
        let heading = one_line(sheet.cell(0, column));
        if !heading.is_empty() {
            notices.push(format!(
                "The column \"{heading}\" of {ADJUSTMENTS} is not read."
            ));
        }
    }

    let mut adjustments = Vec::new();
    let mut lines = HashMap::new();
    for row in 1..sheet.rows.len() {
        let line = sheet.lines[row];
        let adjustment =
            read_row(&sheet, row).with_context(|| format!("{ADJUSTMENTS}, line {line}"))?;
        if let Some(earlier) = lines.insert(adjustment.id.clone(), line) {
            bail!(
                "{}: {} is on line {earlier} too; keep one row for each student",
                adjustment.place(),
                adjustment.id
            );
        }
        adjustments.push(adjustment);
    }
    Ok(adjustments)
}

fn read_row(sheet: &Sheet, row: usize) -> Result<Adjustment> {
    let mut beyond = sheet.rows[row].iter().skip(sheet.columns().end);
    ensure!(
        beyond.all(|cell| cell.trim().is_empty()),
        "it has more cells than the header; put quotes around a number or a note that holds a comma"
    );
    let cell = |heading| {
        sheet
            .headed(heading)
            .map_or("", |column| sheet.cell(row, column))
    };
    let points = |heading| match cell(heading) {
        "" => Ok(None),
        text => points(text).map(Some).with_context(|| {
            format!(
                "the {heading} {text:?} is not a number with at most two decimals, \
                 such as 8 or -1.5"
            )
        }),
    };
    ensure!(
        !cell("id").is_empty(),
        "it has no id; take one from grades.csv"
    );
    let score = points("score")?.map(Points::try_from).transpose();
    Ok(Adjustment {
        line: sheet.lines[row],
        id: one_line(cell("id")),
        score: score
            .ok()
            .context("a score cannot be negative; to take points off, use the column add")?,
        add: points("add")?.unwrap_or_default(),
        note: one_line(&cell("note").replace('\n', " ")),
        same_as: one_line(cell("same_as")),
    })
}

/// A number of points, of either sign. `1,000` is none, since it could be one or a thousand.
fn points(text: &str) -> Option<f64> {
    let decimals = text.rsplit_once(['.', ',']).map_or(0, |(_, end)| end.len());
    let points = number(text.trim_start_matches('\''))?;
    (decimals != 3 && Points::try_from(points.abs()).is_ok()).then_some(points)
}
