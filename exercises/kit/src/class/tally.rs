//! The little that is kept in memory of a whole class's grades.

use anyhow::Result;
use grading::{Points, Stage};

use super::download::{Student, one_line};
use super::marking::Record;
use crate::verdict::Status;

/// The longest note on one student, in bytes.
const NOTE_BYTES: usize = 300;

pub struct Tally<'a> {
    /// One for each student, in order.
    pub rows: Vec<Row<'a>>,
    /// One for each stage that was graded.
    pub stages: Vec<Passes>,
    pub max_score: Points,
}

pub struct Row<'a> {
    pub student: &'a Student,
    /// `None` if grading failed.
    pub score: Option<Points>,
    pub status: Status,
    /// Why the status is not `Graded`, on one line.
    pub note: String,
}

/// How a stage's checks went, among the students whose file was found.
pub struct Passes {
    pub files: usize,
    /// How many passed each check, in the stage's order.
    pub by_check: Vec<usize>,
}

impl<'a> Tally<'a> {
    pub fn of(
        stages: &[&Stage],
        records: impl Iterator<Item = Result<Record<'a>>>,
    ) -> Result<Tally<'a>> {
        let none = |stage: &&Stage| Passes {
            files: 0,
            by_check: vec![0; stage.checks().count()],
        };
        let mut tally = Tally {
            rows: Vec::new(),
            stages: stages.iter().map(none).collect(),
            max_score: stages.iter().map(|stage| stage.max_score()).sum(),
        };
        for record in records {
            tally.add(&record?);
        }
        Ok(tally)
    }

    fn add(&mut self, record: &Record<'a>) {
        let graded = record.grade.stages.iter().zip(&record.sources);
        for (passes, (grade, source)) in self.stages.iter_mut().zip(graded) {
            passes.files += usize::from(source.is_some());
            for (passed, check) in passes.by_check.iter_mut().zip(&grade.card.checks) {
                *passed += usize::from(check.failure.is_none());
            }
        }
        self.rows.push(Row {
            student: record.student,
            score: record.has_score.then(|| record.grade.score()),
            status: record.grade.status(),
            note: note(record),
        });
    }

    /// Every score that there is, from the lowest.
    pub fn scores(&self) -> Vec<f64> {
        let mut scores: Vec<Points> = self.rows.iter().filter_map(|row| row.score).collect();
        scores.sort();
        scores.into_iter().map(f64::from).collect()
    }

    pub fn mean(&self) -> f64 {
        let scores = self.scores();
        scores.iter().fold(0.0, |sum, score| sum + score) / scores.len().max(1) as f64
    }

    /// To two decimals.
    pub fn median(&self) -> f64 {
        let scores = self.scores();
        let at = |index: usize| scores.get(index).copied().unwrap_or_default();
        let middle = at(scores.len().saturating_sub(1) / 2).midpoint(at(scores.len() / 2));
        (middle * 100.0).round() / 100.0
    }
}

fn note(record: &Record) -> String {
    let mut stages: Vec<_> = record.grade.stages.iter().collect();
    stages.sort_by_key(|stage| stage.status != Status::Review);
    let notes = stages.into_iter().flat_map(|stage| &stage.notes);
    let mut lines: Vec<&str> = notes.filter_map(|note| note.lines().next()).collect();
    lines.dedup();
    let problems = record
        .grade
        .stages
        .iter()
        .filter(|stage| stage.status == Status::Review);
    let mut details = problems
        .flat_map(|stage| &stage.build_problem)
        .flat_map(|text| text.lines());
    let first_error = details.find(|line| line.starts_with("error"));
    lines.extend(first_error.filter(|error| !lines.iter().any(|line| line.contains(error))));
    let note = one_line(&lines.join(" "));
    match note.len() {
        ..=NOTE_BYTES => note,
        _ => format!("{}...", &note[..note.floor_char_boundary(NOTE_BYTES)]),
    }
}
