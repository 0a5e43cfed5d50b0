//! Where things are in a gradebook, and which column is to be filled.

use anyhow::{Result, bail};
use grading::{Points, Stage};

use super::people::People;
use crate::class::download::Site;
use crate::class::names::{one_line, words};
use crate::class::sheet::{Sheet, number};

/// What is known of a sheet whose first row is its header.
#[derive(Default)]
pub struct Layout {
    pub people: People,
    /// The columns that could take the grade.
    pub choices: Vec<Column>,
    /// The columns that say who a row is. None of them can take the grade.
    pub identity: Vec<usize>,
    /// Moodle's column for comments.
    pub comments: Option<usize>,
    /// Why the sheet cannot be filled, with the way out.
    pub refusal: Option<&'static str>,
}

/// A column for grades.
#[derive(Clone, Default)]
pub struct Column {
    pub index: usize,
    /// What else `--column` may call it, starting with its title.
    pub names: Vec<String>,
    /// The cell that says what the column is out of, if there is one.
    pub out_of: Option<String>,
}

impl Layout {
    /// The column that the user `named`, or else the only one that can be meant.
    pub fn column(&self, sheet: &Sheet, named: Option<&str>, stages: &[&Stage]) -> Result<Column> {
        let mut meant = self.choices.clone();
        if let Some(named) = named {
            let is_named = |text: &str| text.to_lowercase() == named.trim().to_lowercase();
            let is_headed = |index: usize| is_named(sheet.cell(0, index));
            meant.retain(|column| {
                is_headed(column.index) || column.names.iter().any(|name| is_named(name))
            });
            let other = sheet
                .columns()
                .find(|index| is_headed(*index) && !self.identity.contains(index));
            if let (true, Some(index)) = (meant.is_empty(), other) {
                meant.push(Column {
                    index,
                    ..Column::default()
                });
            }
        } else if meant.len() > 1 {
            // A stage's name alone could be a quiz about it, so the points must agree too.
            let total: Points = stages.iter().map(|stage| stage.max_score()).sum();
            meant.retain(|column| {
                let title = words(sheet.cell(0, column.index));
                let has_names = stages
                    .iter()
                    .all(|stage| title.iter().any(|word| word == stage.name()));
                has_names && column.out_of.as_deref().and_then(number) == Some(total.into())
            });
        }
        if let [column] = &meant[..] {
            return Ok(column.clone());
        }

        let mut offered: Vec<usize> = self.choices.iter().map(|column| column.index).collect();
        if offered.is_empty() && self.people.site != Site::Moodle {
            bail!(
                "it has no assignment with points; create one on the site, and export the \
                 gradebook again"
            );
        } else if offered.is_empty() {
            offered.extend(sheet.columns().skip(1));
        }
        let quoted = |index| format!("\n  --column \"{}\"", one_line(sheet.cell(0, index)));
        let offered = String::from_iter(offered.into_iter().map(quoted));
        match named {
            Some(named) => bail!("no one column is called {named:?}; choose one of{offered}"),
            None => bail!("it is not plain which column to fill; choose one of{offered}"),
        }
    }
}
