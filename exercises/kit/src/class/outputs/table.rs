//! `grades.csv`.

use anyhow::Result;
use grading::{Points, Stage, Step};

use super::escape::cell;
use super::status_word;
use crate::class::marking::Record;
use crate::class::tally::Row;

/// The header, after the byte order mark that tells Excel that the file is UTF-8.
pub fn head(stages: &[&Stage]) -> Result<Vec<u8>> {
    let fixed = ["student", "id", "score", "max_score", "status", "late"];
    let mut cells = Vec::from(fixed.map(str::to_string));
    for stage in stages {
        let heading = |step: &Step| format!("{}_step_{}", stage.name(), step.number);
        cells.extend(scored_steps(stage).map(heading));
    }
    cells.push("note".to_string());
    Ok(["\u{feff}".into(), encode(&cells)?].concat())
}

pub fn line(record: &Record, row: &Row, stages: &[&Stage]) -> Result<Vec<u8>> {
    let earned = |points: Points| row.score.map_or(String::new(), |_| points.to_string());
    let late = row.student.late.map(|late| if late { "yes" } else { "no" });
    let mut cells = vec![
        text(&row.student.name),
        text(&row.student.id),
        earned(record.grade.score()),
        record.grade.max_score().to_string(),
        status_word(row.status).to_string(),
        late.unwrap_or_default().to_string(),
    ];
    for (stage, grade) in stages.iter().zip(&record.grade.stages) {
        let points = |step: &Step| earned(grade.card.step(step.number).score());
        cells.extend(scored_steps(stage).map(points));
    }
    cells.push(text(&row.note));
    encode(&cells)
}

/// Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
fn text(text: &str) -> String {
    Vec::from_iter(text.split(';').map(cell)).join(";")
}

fn scored_steps(stage: &Stage) -> impl Iterator<Item = &Step> {
    stage.steps.iter().filter(|step| !step.checks.is_empty())
}

fn encode(cells: &[String]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    writer.write_record(cells)?;
    Ok(writer.into_inner()?)
}
