//! The files that a run writes. Each takes one student at a time, so memory stays flat.

mod feedback;
mod junit;
mod report;
mod table;

use std::path::Path;

use anyhow::Result;
use grading::Stage;

use super::batch::{Batch, Record};
use super::download::Site;
use super::gradebook::Filled;
use super::tally::{Row, Tally};
use crate::files;
use crate::verdict::Status;

/// The table of grades.
pub const GRADES: &str = "grades.csv";
/// The instructor's gradebook, filled in.
pub const GRADEBOOK: &str = "gradebook.csv";

/// What is known of the class as a whole.
pub struct Overview<'a> {
    pub site: Site,
    pub stages: &'a [&'a Stage],
    pub batch: &'a Batch<'a>,
    pub tally: &'a Tally<'a>,
    /// What confinement left open, if anything.
    pub unconfined: Option<String>,
    /// Whatever else the instructor should know.
    pub notices: Vec<String>,
    pub gradebook: Option<&'a Filled>,
}

impl Overview<'_> {
    /// Writes every output into `folder`.
    pub fn write(&self, folder: &Path) -> Result<()> {
        feedback::write(&folder.join("feedback"), self)?;
        files::write_with(&folder.join("report.html"), |out| report::write(out, self))?;
        files::write_with(&folder.join("junit.xml"), |out| junit::write(out, self))?;
        files::write_with(&folder.join(GRADES), |out| table::write(out, self))?;
        match self.gradebook {
            Some(filled) => files::write(&folder.join(GRADEBOOK), &filled.csv),
            None => Ok(()),
        }
    }

    fn record(&self, row: &Row) -> Result<Record> {
        self.batch.record(row.student, row.outcome)
    }
}

fn status_word(status: Status) -> &'static str {
    match status {
        Status::Graded => "graded",
        Status::Review => "review",
        Status::Missing => "missing",
    }
}
