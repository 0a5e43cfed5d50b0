//! The little that is kept in memory of a whole class's grades.

use std::collections::HashSet;

use anyhow::Result;
use grading::{Points, Stage};

use super::batch::{Batch, Outcome, Record};
use super::download::{Student, one_line};
use crate::verdict::Status;

/// The longest note on one student, in bytes.
const NOTE_BYTES: usize = 300;
/// The longest name of a file, in bytes, without its ending.
const NAME_BYTES: usize = 120;

pub struct Tally<'a> {
    /// One for each student, in order.
    pub rows: Vec<Row<'a>>,
    /// One for each stage that was graded.
    pub stages: Vec<Passes>,
    pub max_score: Points,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub outcome: &'a Outcome,
    /// A name for the student's files that no other student has.
    pub file_name: String,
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
    /// Reads back each student's grade, and counts it.
    pub fn of(
        batch: &Batch,
        stages: &[&Stage],
        students: &'a [Student],
        outcomes: &'a [Outcome],
    ) -> Result<Tally<'a>> {
        let none = |stage: &&Stage| Passes {
            files: 0,
            by_check: vec![0; stage.checks().count()],
        };
        let mut passes: Vec<Passes> = stages.iter().map(none).collect();
        let (mut rows, mut taken) = (Vec::new(), HashSet::new());
        for (student, outcome) in students.iter().zip(outcomes) {
            let record = batch.record(student, outcome)?;
            for (index, passes) in passes.iter_mut().enumerate() {
                passes.files += usize::from(record.sources[index].is_some());
                let checks = &record.grade.stages[index].card.checks;
                for (passed, check) in passes.by_check.iter_mut().zip(checks) {
                    *passed += usize::from(check.failure.is_none());
                }
            }
            rows.push(Row {
                student,
                outcome,
                file_name: file_name(&student.title(), &mut taken),
                score: (!matches!(outcome, Outcome::Failed(_))).then(|| record.grade.score()),
                status: record.grade.status(),
                note: note(&record),
            });
        }
        Ok(Tally {
            rows,
            stages: passes,
            max_score: stages.iter().map(|stage| stage.max_score()).sum(),
        })
    }

    /// The rows that have `status`, each with its index.
    pub fn with(&self, status: Status) -> impl Iterator<Item = (usize, &Row<'a>)> {
        let rows = self.rows.iter().enumerate();
        rows.filter(move |(_, row)| row.status == status)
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

/// A name that every system allows, and that is not yet `taken` in any letter case.
fn file_name(title: &str, taken: &mut HashSet<String>) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '-');
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    let name = name[..name.floor_char_boundary(NAME_BYTES)].trim_start_matches('-');
    let wanted = match &*name.trim_end_matches(char::is_numeric).to_lowercase() {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{name}_"),
        _ if name.is_empty() => "student".to_string(),
        _ => name.to_string(),
    };
    let (mut name, mut number) = (wanted.clone(), 1);
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}

/// The first line of each note, with those of stages under review first.
fn note(record: &Record) -> String {
    let stages = record.grade.stages.iter();
    let (review, others): (Vec<_>, Vec<_>) = stages.partition(|s| s.status == Status::Review);
    let notes = review.iter().chain(&others).flat_map(|stage| &stage.notes);
    let mut lines: Vec<&str> = notes.filter_map(|note| note.lines().next()).collect();
    lines.dedup();
    let problems = review.iter().flat_map(|stage| &stage.build_problem);
    let mut details = problems.flat_map(|text| text.lines());
    let first_error = details.find(|line| line.starts_with("error"));
    lines.extend(first_error.filter(|error| !lines.iter().any(|line| line.contains(error))));
    let note = one_line(&lines.join(" "));
    match note.len() {
        ..=NOTE_BYTES => note,
        _ => format!("{}...", &note[..note.floor_char_boundary(NOTE_BYTES)]),
    }
}
