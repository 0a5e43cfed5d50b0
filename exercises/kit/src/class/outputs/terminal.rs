//! The summary in the terminal.

use std::path::Path;

use super::{Overview, or_blank};
use crate::class::batch::Outcome;
use crate::class::names::one_line;
use crate::class::tally::Row;
use crate::verdict::Status;

/// The most students that one list names. The report names them all.
const LISTED: usize = 20;

/// Prints what the instructor should look at before uploading.
pub fn summarise(class: &Overview, folder: &Path, dolos_commands: &[String]) {
    let tally = class.tally;
    let those = |outcome| {
        class
            .batch
            .outcomes
            .values()
            .filter(|own| **own == outcome)
            .count()
    };
    say!(
        "Graded {}, unchanged {}. Mean {:.1}, median {}, out of {}, without missing work.",
        those(Outcome::Graded),
        those(Outcome::Unchanged),
        tally.mean(),
        tally.median(),
        tally.max_score
    );
    for (status, heading) in [(Status::Review, "To review"), (Status::Missing, "Missing")] {
        let lines = tally
            .with(status)
            .map(|(_, row)| format!("{}: {}", row.student.title(), row.note));
        list(heading, &Vec::from_iter(lines));
    }
    let adjusted = tally
        .rows
        .iter()
        .filter(|row| !row.student.adjustments.is_empty());
    list("Adjusted", &Vec::from_iter(adjusted.map(adjustment)));
    if let Some(filled) = &class.gradebook {
        say!("\n{}", filled.summary);
        for (heading, names) in &filled.lists {
            list(heading, names);
        }
    }
    say!("");
    for notice in &class.notices {
        say!("{notice}");
    }
    let upload = class.gradebook.as_ref().map_or("", |_| "gradebook.csv, ");
    let folder = one_line(&folder.to_string_lossy());
    say!(
        "Wrote grades.csv, {upload}report.html, junit.xml, feedback.zip and feedback/ in {folder}"
    );
    say!(
        "To settle a review or change a score, add a row to adjustments.csv there, and run again."
    );
    if !dolos_commands.is_empty() {
        say!("To look for copying:\n  {}", dolos_commands.join("\n  "));
    }
}

fn adjustment(row: &Row) -> String {
    let (who, note) = (row.student.title(), row.student.instructors_note());
    let line = format!(
        "{who}: {} (computed: {}). {note}",
        or_blank(row.score),
        or_blank(row.computed)
    );
    line.trim_end().to_string()
}

fn list(heading: &str, lines: &[String]) {
    if !lines.is_empty() {
        say!("\n{heading} ({}):", lines.len());
    }
    for line in lines.iter().take(LISTED) {
        say!("  {line}");
    }
    if lines.len() > LISTED {
        say!("  and {} more, in report.html", lines.len() - LISTED);
    }
}

/// `1 student` or `2 students`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
