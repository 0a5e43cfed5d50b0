//! The little that is kept in memory of a whole class's grades.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use grading::{Points, Stage};

use super::assignment::Assignment;
use super::batch::{Batch, Record};
use super::history::History;
use super::names::{file_name, one_line};
use super::roster::{Roster, Student};
use crate::verdict::Status;

/// The longest note that the kit makes on one student, in bytes.
const NOTE_BYTES: usize = 300;
const OUTDATED: &str = "The work has changed since its adjustment, which still applies. \
                        Look again, and change that row to settle it.";

/// Each student's score, and what the class found hard.
pub struct Tally<'a> {
    /// One for each student, in order.
    pub rows: Vec<Row<'a>>,
    /// One for each stage that was graded.
    pub stages: Vec<StageTally>,
    pub max_score: Points,
}

/// One student's result.
pub struct Row<'a> {
    pub student: &'a Student<'a>,
    /// A name for the student's files that no other student has.
    pub file_name: String,
    /// What the checks gave. `None` if grading failed.
    pub computed: Option<Points>,
    /// The score of record, after any adjustment.
    pub score: Option<Points>,
    pub status: Status,
    /// For the instructor, on one line: any adjustment's note, and why the status is not `Graded`.
    pub note: String,
}

/// How a stage went, among the files that were found. A group's file counts once.
pub struct StageTally {
    /// The rows whose file it is.
    pub files: Vec<usize>,
    /// How many files passed each check, in the stage's order.
    pub passes: Vec<usize>,
    /// The rows whose file compiles and shows a known mistake, by its advice.
    pub mistakes: BTreeMap<String, Vec<usize>>,
    /// The rows whose file does not compile, by the kind of error.
    pub errors: BTreeMap<String, Vec<usize>>,
}

impl<'a> Tally<'a> {
    /// Reads back each student's grade, adjusts it and counts it.
    pub fn of(
        assignment: &Assignment,
        roster: &'a Roster,
        batch: &Batch,
        history: &mut History,
    ) -> Result<Tally<'a>> {
        let mut tally = Tally {
            rows: Vec::new(),
            stages: assignment
                .stages
                .iter()
                .map(|stage| StageTally::new(stage))
                .collect(),
            max_score: assignment.max_score(),
        };
        let (mut file_names, mut graded) = (HashSet::new(), Vec::new());
        for (index, student) in roster.students.iter().enumerate() {
            let record = batch.record(student.work)?;
            if let (Some(work), Some(files), None) = (student.work, &record.files, &student.shares)
            {
                graded.push((work.key(), files.clone()));
                for (position, stage) in tally.stages.iter_mut().enumerate() {
                    stage.add(index, &record, position);
                }
            }
            let name = file_name(&student.title(), &mut file_names);
            tally.rows.push(Row::new(student, name, &record, history));
        }
        history.finish_grading(graded, roster.adjustments);
        Ok(tally)
    }

    /// A line for each score above full marks, which may be a slip of the finger.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        let most = self.max_score;
        let above = self.rows.iter().filter(move |row| row.score > Some(most));
        above.map(move |row| format!("{} is adjusted to more than {most}.", row.student.title()))
    }

    /// The rows that have `status`, each with its index.
    pub fn with(&self, status: Status) -> impl Iterator<Item = (usize, &Row<'a>)> {
        let rows = self.rows.iter().enumerate();
        rows.filter(move |(_, row)| row.status == status)
    }

    /// The scores, from the lowest. Missing work is left out, and so is a group beside its members.
    pub fn scores(&self) -> Vec<f64> {
        let counts = |row: &&Row| row.status != Status::Missing && !row.student.stands_for_members;
        let rows = self.rows.iter().filter(counts);
        let mut scores: Vec<Points> = rows.filter_map(|row| row.score).collect();
        scores.sort();
        scores.into_iter().map(f64::from).collect()
    }

    /// The mean of [`Tally::scores`].
    pub fn mean(&self) -> f64 {
        let scores = self.scores();
        scores.iter().fold(0.0, |sum, score| sum + score) / scores.len().max(1) as f64
    }

    /// The median of [`Tally::scores`], to two decimals.
    pub fn median(&self) -> f64 {
        let scores = self.scores();
        let at = |index: usize| scores.get(index).copied().unwrap_or_default();
        let middle = at(scores.len().saturating_sub(1) / 2).midpoint(at(scores.len() / 2));
        (middle * 100.0).round() / 100.0
    }
}

impl<'a> Row<'a> {
    fn new(
        student: &'a Student,
        file_name: String,
        record: &Record,
        history: &mut History,
    ) -> Row<'a> {
        let computed = record.files.as_ref().map(|_| record.grade.score());
        let hand_in = student.work.map(|work| work.key()).unwrap_or_default();
        let (mut score, mut is_outdated) = (computed, false);
        for adjustment in &student.adjustments {
            score = adjustment.apply(score);
            if let Some(files) = &record.files {
                is_outdated |= !history.is_about(adjustment, &hand_in, files);
            }
        }
        let is_settled = !student.adjustments.is_empty() && score.is_some();
        let status = match record.grade.status() {
            _ if is_outdated || (student.doubt.is_some() && !is_settled) => Status::Review,
            Status::Review if is_settled => Status::Graded,
            Status::Missing if student.has_score_by_hand() => Status::Graded,
            status => status,
        };

        let mut notes = Vec::new();
        notes.extend(is_outdated.then_some(OUTDATED.to_string()));
        notes.extend(student.doubt.clone().filter(|_| status == Status::Review));
        notes.extend([student.instructors_note(), graders_note(record)]);
        notes.extend(student.shares.clone());
        notes.retain(|note| !note.is_empty());
        Row {
            student,
            file_name,
            computed,
            score,
            status,
            note: notes.join(" "),
        }
    }

    /// The computed score, if an adjustment has changed it.
    pub fn before_adjustment(&self) -> Option<Points> {
        self.computed.filter(|_| self.computed != self.score)
    }
}

impl StageTally {
    fn new(stage: &Stage) -> StageTally {
        StageTally {
            files: Vec::new(),
            passes: vec![0; stage.checks().count()],
            mistakes: BTreeMap::new(),
            errors: BTreeMap::new(),
        }
    }

    /// Counts the stage at `position` in the `record` of `row`.
    fn add(&mut self, row: usize, record: &Record, position: usize) {
        if record.sources[position].is_none() {
            return;
        }
        let grade = &record.grade.stages[position];
        self.files.push(row);
        for (passed, check) in self.passes.iter_mut().zip(&grade.card.checks) {
            *passed += usize::from(check.failure.is_none());
        }
        if let Some(kind) = grade.error_kind() {
            self.errors.entry(kind.to_string()).or_default().push(row);
        } else if let Some(advice) = grade.advice() {
            self.mistakes
                .entry(advice.to_string())
                .or_default()
                .push(row);
        }
    }
}

/// The first line of each of the grader's notes, with those of stages under review first.
fn graders_note(record: &Record) -> String {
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
