//! `grades.csv`.

use std::io::Write;

use anyhow::Result;
use grading::{Points, Stage, Step};

use super::{Overview, or_blank, status_word};
use crate::class::sheet::as_text;

/// Writes the table, after the byte order mark that tells Excel that it is UTF-8.
pub fn write(out: &mut impl Write, class: &Overview) -> Result<()> {
    write!(out, "\u{feff}")?;
    let mut table = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(out);
    for heading in ["student", "id", "score", "max_score", "status", "late"] {
        table.write_field(heading)?;
    }
    for stage in &class.assignment.stages {
        for step in scored_steps(stage) {
            table.write_field(format!("{}_step_{}", stage.name(), step.number))?;
        }
    }
    table.write_record(["note", "computed_score", "section"])?;

    for row in &class.tally.rows {
        let earned = |points: Points| or_blank(row.computed.map(|_| points));
        let late = row.student.late.map(|late| if late { "yes" } else { "no" });
        table.write_field(text(&row.student.name))?;
        table.write_field(text(&row.student.id))?;
        table.write_field(or_blank(row.score))?;
        table.write_field(class.tally.max_score.to_string())?;
        table.write_field(status_word(row.status))?;
        table.write_field(late.unwrap_or_default())?;
        for (stage, grade) in class
            .assignment
            .stages
            .iter()
            .zip(class.record(row)?.grade.stages)
        {
            for step in scored_steps(stage) {
                table.write_field(earned(grade.card.step(step.number).score()))?;
            }
        }
        table.write_record([
            text(&row.note),
            or_blank(row.computed),
            text(&row.student.section),
        ])?;
    }
    Ok(table.flush()?)
}

/// Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
fn text(text: &str) -> String {
    Vec::from_iter(text.split(';').map(as_text)).join(";")
}

fn scored_steps(stage: &Stage) -> impl Iterator<Item = &Step> {
    stage.steps.iter().filter(|step| !step.checks.is_empty())
}
