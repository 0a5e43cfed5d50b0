//! The files that a run writes. They are written one student at a time, so memory stays flat.

pub mod escape;
mod feedback;
mod junit;
mod report;
mod table;

use std::path::Path;

use anyhow::Result;
use grading::Stage;

use super::download::Site;
use super::gradebook::Filled;
use super::marking::Record;
use super::store::WholeFile;
use super::tally::Tally;
use crate::verdict::Status;
use feedback::Feedback;

pub const GRADES: &str = "grades.csv";
pub const GRADEBOOK: &str = "gradebook.csv";

/// What is known of the class as a whole.
pub struct Overview<'a> {
    pub site: Site,
    pub stages: &'a [&'a Stage],
    pub tally: &'a Tally<'a>,
    /// What confinement left open, if anything.
    pub unconfined: Option<String>,
    /// Whatever else the instructor should know.
    pub notices: Vec<String>,
    pub gradebook: Option<&'a Filled>,
}

/// Writes the table, the report, the JUnit file and the feedback. `records` are in the tally's order.
pub fn write<'a>(
    folder: &Path,
    overview: &Overview,
    records: impl Iterator<Item = Result<Record<'a>>>,
) -> Result<()> {
    let stages = overview.stages;
    let mut grades = WholeFile::create(&folder.join(GRADES))?;
    let mut page = WholeFile::create(&folder.join("report.html"))?;
    let mut xml = WholeFile::create(&folder.join("junit.xml"))?;
    let mut feedback = Feedback::open(&folder.join("feedback"))?;
    grades.add(table::head(stages)?)?;
    page.add(report::head(overview))?;
    xml.add(junit::head(overview.tally))?;
    for (index, (record, row)) in records.zip(&overview.tally.rows).enumerate() {
        let record = record?;
        let unique_name = feedback.write(&record, stages)?;
        grades.add(table::line(&record, row, stages)?)?;
        page.add(report::student(index, &record, stages))?;
        xml.add(junit::suite(&unique_name, &record))?;
    }
    page.add(report::TAIL)?;
    xml.add(junit::TAIL)?;
    feedback.remove_stale()?;
    [page, xml, grades]
        .into_iter()
        .try_for_each(WholeFile::finish)
}

fn status_word(status: Status) -> &'static str {
    match status {
        Status::Graded => "graded",
        Status::Review => "review",
        Status::Missing => "missing",
    }
}
