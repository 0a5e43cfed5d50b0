//! Filling in the instructor's own gradebook file.

mod brightspace;
mod canvas;
mod layout;
mod moodle;
mod people;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::assignment::Assignment;
use super::download::{HandIn, Site};
use super::names::one_line;
use super::sheet::{Sheet, number};
use super::tally::{Row, Tally};
use layout::Layout;
pub use people::{Match, People};

/// How the kit's part of a comment starts. What stands before it is the instructor's.
pub const COMMENT_OPENING: &str = "Battleship score:";

/// Canvas's or Brightspace's export, or Moodle's worksheet.
pub struct Gradebook {
    path: PathBuf,
    sheet: Sheet,
    layout: Layout,
}

/// The column to fill, and how.
pub struct Target {
    column: usize,
    /// What each score is multiplied by.
    scale: f64,
    decimal_mark: &'static str,
    /// What to say about the column's total.
    about_total: String,
}

/// A gradebook that is ready to upload, and what the instructor should check first.
pub struct Filled {
    pub csv: Vec<u8>,
    pub summary: String,
    /// Students, under headings. A list may be empty.
    pub lists: [(&'static str, Vec<String>); 4],
}

impl Gradebook {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Gradebook> {
        let recognise = |sheet: &Sheet| {
            let others = || brightspace::layout(sheet).or_else(|| moodle::layout(sheet));
            canvas::layout(sheet).or_else(others)
        };
        let open = || {
            let (sheet, layout) = Sheet::read(path, recognise)?.context(
                "it is neither Canvas's export (with the columns Student, ID and Section), \
                 Moodle's grading worksheet (whose rows start like \"Participant 12\") \
                 nor Brightspace's export (whose last column is End-of-Line Indicator)",
            )?;
            match layout.refusal {
                Some(reason) => bail!(reason),
                None => Ok(Gradebook {
                    path: path.into(),
                    sheet,
                    layout,
                }),
            }
        };
        open().with_context(|| unusable(path))
    }

    /// Everyone in it.
    pub fn people(&self) -> &People {
        &self.layout.people
    }

    /// Chooses the column that the user `named`, and refuses a gradebook that cannot take these
    /// grades. With `may_scale`, scores are entered out of the column's total.
    pub fn target(
        &self,
        named: Option<&str>,
        may_scale: bool,
        assignment: &Assignment,
        hand_ins: &[HandIn],
    ) -> Result<Target> {
        let choose = || {
            self.check_that_it_can_match(hand_ins)?;
            let column = self.layout.column(&self.sheet, named, &assignment.stages)?;
            let max_score = f64::from(assignment.max_score());
            let total = match column.out_of.as_deref().map(|cell| self.total(cell)) {
                Some(total) if may_scale => Some(total?),
                total => total.and_then(Result::ok),
            };
            let (scale, about_total) = match total.filter(|total| *total > 0.0) {
                None => (
                    1.0,
                    " It states no total, so scores were not scaled.".to_string(),
                ),
                Some(total) if total == max_score => (1.0, String::new()),
                Some(total) if may_scale => (
                    total / max_score,
                    format!(
                        " It is out of {total}, not {max_score}, so scores were scaled; \
                         --no-scale enters them as they are."
                    ),
                ),
                Some(total) => (
                    1.0,
                    format!(" It is out of {total}, not {max_score}; scores were not scaled."),
                ),
            };
            let decimal_mark = self.decimal_mark(column.index, column.out_of.as_deref());
            anyhow::Ok(Target {
                column: column.index,
                scale,
                decimal_mark,
                about_total,
            })
        };
        choose().with_context(|| unusable(&self.path))
    }

    fn check_that_it_can_match(&self, hand_ins: &[HandIn]) -> Result<()> {
        let people = self.people();
        let is_unknown =
            |work: &HandIn| people.site != Site::Canvas || people.with_id(&work.id).is_empty();
        ensure!(
            !hand_ins
                .iter()
                .any(|work| work.is_anonymous() && is_unknown(work)),
            "the download is anonymous, and its IDs are in no gradebook. Turn off anonymous \
             grading in the assignment's settings and download again, or leave out --gradebook \
             and enter the grades in SpeedGrader"
        );
        let has_names = people.iter().any(|person| !person.name.is_empty());
        ensure!(
            has_names || hand_ins.iter().all(|work| work.site != Site::Brightspace),
            "it has no names, which are all that Brightspace's download can be matched by; \
             export it again with Last Name and First Name"
        );
        Ok(())
    }

    /// The number in the `cell` that says what the column is out of.
    fn total(&self, cell: &str) -> Result<f64> {
        const FIX: &str = "write it as a plain number such as 100, or pass --no-scale";
        let total = number(cell).filter(|total| *total >= 0.0);
        let total = total
            .with_context(|| format!("the column's maximum {cell:?} is not a number; {FIX}"))?;
        if let [_, decimals] = Vec::from_iter(cell.split(['.', ',']))[..] {
            let is_decimal_point =
                cell.contains('.') && self.sheet.delimiter == b',' && total >= 10.0;
            ensure!(
                decimals.len() != 3 || is_decimal_point,
                "the column's maximum {cell:?} could be {total} or {}; {FIX}",
                (total * 1000.0).round()
            );
        }
        Ok(total)
    }

    /// The mark in the column's own numbers or, if it has none, the one that suits the delimiter.
    fn decimal_mark(&self, column: usize, out_of: Option<&str>) -> &'static str {
        let cells = (1..self.sheet.rows.len()).map(|row| self.sheet.cell(row, column));
        let mut numbers = out_of
            .into_iter()
            .chain(cells)
            .filter(|cell| number(cell).is_some());
        match numbers.find_map(|cell| cell.rmatches(['.', ',']).next()) {
            Some(",") => ",",
            None if self.sheet.delimiter == b';' => ",",
            _ => ".",
        }
    }

    /// Enters every score that has a row and, on Moodle, each row's `comment`.
    pub fn fill(
        &self,
        target: &Target,
        tally: &Tally,
        comment: impl Fn(&Row) -> Result<String>,
    ) -> Result<Filled> {
        let mut sheet = self.sheet.clone();
        let [mut strangers, mut kept, mut replaced] = <[Vec<String>; 3]>::default();
        let mut entered = 0;
        for result in &tally.rows {
            let (student, who) = (result.student, result.student.title());
            if student.people.is_empty() && !student.stands_for_members {
                strangers.push(who.clone());
            }
            for row in student
                .people
                .iter()
                .map(|person| self.people()[*person].row)
            {
                let old = one_line(sheet.cell(row, target.column));
                let has_grade = student.work.is_some() || student.has_score_by_hand();
                let Some(score) = result.score.filter(|_| has_grade) else {
                    kept.push(format!("{who}: not graded"));
                    continue;
                };
                if old.eq_ignore_ascii_case("EX") || old.eq_ignore_ascii_case("Exempt") {
                    kept.push(format!("{who}: excused"));
                    continue;
                }
                let score = (f64::from(score) * target.scale * 100.0).round() / 100.0;
                let new = score.to_string().replace('.', target.decimal_mark);
                if !old.is_empty() && number(&old) != Some(score) {
                    replaced.push(format!("{who}: {old} is now {new}"));
                }
                sheet.set(row, target.column, new);
                entered += 1;
                if let Some(column) = self.layout.comments {
                    let own = sheet
                        .cell(row, column)
                        .split(COMMENT_OPENING)
                        .next()
                        .unwrap_or_default();
                    let both = format!("{} {}", own.trim(), comment(result)?);
                    sheet.set(row, column, both.trim().to_string());
                }
            }
        }

        let (heading, rows) = (one_line(sheet.cell(0, target.column)), self.people().len());
        let mut summary = format!(
            "Filled {entered} of {rows} rows in the column \"{heading}\".{}",
            target.about_total
        );
        if let Some(encoding) = sheet.guessed_encoding {
            summary += &format!(
                " The file was read as {encoding}; if names look wrong, save it as \"CSV UTF-8\"."
            );
        }
        Ok(Filled {
            csv: sheet.to_bytes(&self.columns_to_upload(target.column))?,
            summary,
            lists: [
                ("Unmatched: handed in, but no one row is theirs", strangers),
                (
                    "Unmatched: in the gradebook, with no submission",
                    self.absent(tally),
                ),
                ("Left as they were", kept),
                ("Earlier grades replaced", replaced),
            ],
        })
    }

    /// Canvas and Brightspace import every assignment in a file, which would put old grades back.
    fn columns_to_upload(&self, target: usize) -> Vec<usize> {
        if self.people().site == Site::Moodle {
            return self.sheet.columns().collect();
        }
        let end = self.sheet.headed(brightspace::END_OF_LINE);
        self.layout
            .identity
            .iter()
            .copied()
            .chain([target])
            .chain(end)
            .collect()
    }

    fn absent(&self, tally: &Tally) -> Vec<String> {
        let matched: HashSet<&usize> = tally
            .rows
            .iter()
            .flat_map(|row| &row.student.people)
            .collect();
        let absent = self
            .people()
            .iter()
            .enumerate()
            .filter(|(index, _)| !matched.contains(index));
        absent
            .map(|(_, person)| format!("{} ({})", person.name, person.id))
            .collect()
    }
}

fn unusable(path: &Path) -> String {
    format!("cannot use the gradebook {}", path.display())
}
