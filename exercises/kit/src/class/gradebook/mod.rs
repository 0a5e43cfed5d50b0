//! Filling in the instructor's own gradebook file, and changing nothing else in it.

mod layout;
mod matching;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use grading::Stage;

use super::download::{Student, one_line};
use super::sheet::{Sheet, as_text, number};
use super::tally::Tally;
use layout::{Column, Layout, Person};

/// Canvas's export or Moodle's worksheet, with the column that is to be filled.
pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    column: Column,
}

/// A gradebook that is ready to upload, and what the instructor should check first.
pub struct Filled {
    pub csv: Vec<u8>,
    pub summary: String,
    /// Students, under headings. A list may be empty.
    pub lists: [(&'static str, Vec<String>); 4],
}

impl Gradebook {
    /// Reads the file at `path`. `column` is the heading that the user gave.
    pub fn open(path: &Path, column: Option<&str>, stages: &[&Stage]) -> Result<Gradebook> {
        let open = || {
            let recognise = |mut sheet| Some((Layout::of(&mut sheet)?, sheet));
            let (layout, sheet) = Sheet::readings(path)?.find_map(recognise).context(
                "it is neither Canvas's export (with the columns Student, ID and Section) \
                 nor Moodle's grading worksheet (whose rows start like \"Participant 12\")",
            )?;
            anyhow::Ok(Gradebook {
                column: layout.column(&sheet, column, stages)?,
                layout,
                sheet,
            })
        };
        open().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Enters every score that has a row. With `may_scale`, they are out of the column's total.
    pub fn fill(mut self, tally: &Tally, may_scale: bool) -> Filled {
        let max_score = f64::from(tally.max_score);
        let out_of = number(&self.column.out_of).filter(|&n| n > 0.0 && n != max_score);
        let scale = out_of.filter(|_| may_scale).map_or(1.0, |n| n / max_score);
        let mark = self.decimal_mark();
        let students: Vec<&Student> = tally.rows.iter().map(|row| row.student).collect();
        let matches = matching::rows_of(&students, &self.sheet, &self.layout);

        let [mut strangers, mut kept, mut replaced] = <[Vec<String>; 3]>::default();
        let mut entered = 0;
        for (graded, rows) in tally.rows.iter().zip(&matches) {
            let who = graded.student.title();
            if rows.is_empty() {
                strangers.push(who.clone());
            }
            for &row in rows {
                let old = one_line(self.sheet.cell(row, self.column.index));
                match graded.score.map(f64::from) {
                    None => kept.push(format!("{who}: not graded")),
                    Some(_) if old.eq_ignore_ascii_case("EX") => {
                        kept.push(format!("{who}: excused"))
                    }
                    Some(score) => {
                        let score = (score * scale * 100.0).round() / 100.0;
                        let new = score.to_string().replace('.', mark);
                        if !old.is_empty() && number(&old) != Some(score) {
                            replaced.push(format!("{who}: {old} is now {new}"));
                        }
                        self.sheet.set(row, self.column.index, new);
                        entered += 1;
                    }
                }
            }
        }

        let heading = one_line(self.sheet.cell(0, self.column.index));
        let rows = self.layout.people.len();
        let mut summary = format!("Filled {entered} of {rows} rows in the column \"{heading}\".");
        if let Some(total) = out_of {
            summary += &format!(" It is out of {total}, not {max_score}");
            summary += match may_scale {
                true => ", so scores were scaled; --no-scale enters them as they are.",
                false => "; scores were not scaled.",
            };
        }
        let absent = self.absent(&matches);
        self.disarm_names();
        Filled {
            csv: self.sheet.to_bytes(),
            summary,
            lists: [
                ("Unmatched: handed in, but no one row is theirs", strangers),
                ("Unmatched: in the gradebook, with no submission", absent),
                ("Left as they were", kept),
                ("Earlier grades replaced", replaced),
            ],
        }
    }

    fn absent(&self, matches: &[Vec<usize>]) -> Vec<String> {
        let matched: HashSet<&usize> = matches.iter().flatten().collect();
        let title = |person: &Person| {
            let columns = self.layout.name_columns.iter();
            let names = columns.map(|column| self.sheet.cell(person.row, *column));
            let name = Vec::from_iter(names).join(", ");
            one_line(&format!("{name} ({})", person.id))
        };
        let people = self.layout.people.iter();
        let absent = people.filter(|person| !matched.contains(&person.row));
        absent.map(title).collect()
    }

    /// The mark in the column's own numbers or, if it has none, the one that suits the delimiter.
    fn decimal_mark(&self) -> &'static str {
        let cells = (1..self.sheet.rows.len()).map(|row| self.sheet.cell(row, self.column.index));
        let cells = [self.column.out_of.as_str()].into_iter().chain(cells);
        let mut numbers = cells.filter(|cell| number(cell).is_some());
        match numbers.find_map(|cell| cell.rmatches(['.', ',']).next()) {
            Some(",") => ",",
            None if self.sheet.delimiter == b';' => ",",
            _ => ".",
        }
    }

    /// Students can choose their own names, and both sites match rows by number.
    fn disarm_names(&mut self) {
        for person in &self.layout.people {
            for &column in &self.layout.name_columns {
                if let Some(name) = self.sheet.rows[person.row].get_mut(column) {
                    *name = as_text(name);
                }
            }
        }
    }
}
