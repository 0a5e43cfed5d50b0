//! Grading every student, on all cores, and only where something has changed.

use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::{Context, Result, anyhow, bail, ensure};
use grading::{Stage, in_parallel};
use indicatif::{ProgressBar, ProgressStyle};

use super::download::Student;
use super::sandbox::Sandbox;
use super::store::{FORMAT, Saved, Store};
use crate::build::fingerprint::{self, digest};
use crate::build::{CRASHED, Grader, Host, Toolchain};
use crate::course::Course;
use crate::submission::Found;
use crate::verdict::{Grade, StageGrade, Status};

/// A student decides how deeply brackets nest, and an overflow here would end the whole run.
/// Only the pages that are touched take memory.
const STACK_BYTES: usize = 512 << 20;

/// How one student's grading went.
pub enum Outcome {
    /// Every saved grade still held.
    Unchanged,
    Graded,
    /// Grading could not be done, for this reason. The student is not to blame.
    Failed(String),
}

/// One student's grade, with the file that was graded for each stage.
pub struct Record {
    pub grade: Grade,
    pub sources: Vec<Option<String>>,
}

/// A stage, which is built only once a file has to be graded.
struct StageGrader<'a> {
    stage: &'a Stage,
    fingerprint: String,
    built: OnceLock<Result<Grader>>,
}

/// Grades students on a set of stages.
pub struct Batch<'a> {
    course: &'a Course,
    store: &'a Store,
    sandbox: &'a Sandbox,
    graders: Vec<StageGrader<'a>>,
    /// Whether the user named the stage.
    is_named: bool,
}

impl<'a> Batch<'a> {
    /// Works out what each stage's grades depend on. Nothing is built yet.
    pub fn new(
        course: &'a Course,
        stages: &[&'a Stage],
        is_named: bool,
        store: &'a Store,
        sandbox: &'a Sandbox,
    ) -> Result<Batch<'a>> {
        let compiler = fingerprint::compiler_version(course)?;
        let mut graders = Vec::new();
        for &stage in stages {
            let own = fingerprint::of_stage(course, stage, &compiler)?;
            graders.push(StageGrader {
                stage,
                fingerprint: digest([own, sandbox.warning().unwrap_or_default()]),
                built: OnceLock::new(),
            });
        }
        Ok(Batch {
            course,
            store,
            sandbox,
            graders,
            is_named,
        })
    }

    /// Grades each reference first, so that a fault of the course or of the machine is not taken
    /// for the whole class's. Gives a warning for each that loses points.
    pub fn try_references(&self) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for grader in &self.graders {
            let (stage, id) = (grader.stage, grader.stage.id());
            let slot = digest([id]);
            self.update(grader, &slot, Found::at(&stage.reference_file()))
                .with_context(|| format!("stage {id} cannot be graded"))?;
            let grade = self.saved(&slot)?.grade;
            if let Some(problem) = grade.build_problem {
                self.store.forget(&slot);
                bail!("stage {id} does not build with its own reference:\n{problem}");
            }
            if !grade.is_finished() {
                let score = grade.card.fraction();
                warnings.push(format!(
                    "The reference for stage {id} gets only {score}; `cargo kit verify` shows why."
                ));
            }
        }
        Ok(warnings)
    }

    /// Grades `students`, `jobs` at a time. Each grade is saved as soon as it is known.
    pub fn grade_all(&self, students: &[Student], jobs: usize) -> Result<Vec<Outcome>> {
        let template = "{wide_bar} {pos}/{len} students, {eta} left";
        let bar = ProgressBar::new(students.len() as u64);
        bar.set_style(ProgressStyle::with_template(template)?);
        let outcomes = in_parallel(students, jobs, |student| {
            let outcome = (!self.sandbox.is_cancelled()).then(|| self.grade_student(student));
            outcome.inspect(|_| bar.inc(1))
        });
        bar.finish_and_clear();
        Ok(outcomes.into_iter().flatten().collect())
    }

    /// Grades one student on a thread of their own, so that a panic costs nobody else.
    fn grade_student(&self, student: &Student) -> Outcome {
        let attempt = || {
            let submission = student.open();
            let mut outcome = Outcome::Unchanged;
            for grader in &self.graders {
                let found = match self.is_named {
                    true => submission.find_for_named(grader.stage, &self.course.stages),
                    false => submission.find(grader.stage),
                };
                if let Outcome::Graded = self.update(grader, &slot(grader, student), found)? {
                    outcome = Outcome::Graded;
                }
            }
            Ok(outcome)
        };
        let attempted = thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(STACK_BYTES);
            let ended = worker.spawn_scoped(scope, attempt)?.join();
            ended.unwrap_or_else(|_| Err(anyhow!("the kit itself panicked")))
        });
        attempted.unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")))
    }

    /// Makes sure that `slot` holds the grade of `found`.
    fn update(&self, grader: &StageGrader, slot: &str, found: Found) -> Result<Outcome> {
        let (kind, text) = match &found {
            Found::Source(source) => ("source", source),
            Found::Unclear(reason) => ("unclear", reason),
            Found::Missing(reason) => ("missing", reason),
        };
        let mut key = Some(digest([&grader.fingerprint, kind, text]));
        if self.store.load(slot).is_some_and(|saved| saved.key == key) {
            return Ok(Outcome::Unchanged);
        }
        let built = grader.built.get_or_init(|| {
            let toolchain = Arc::new(Toolchain::find(self.course)?);
            Grader::new(self.course, grader.stage, toolchain)
        });
        let built = built.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let grade = built.grade(&found, self.sandbox)?;
        // Ctrl-C reaches the compiler too, and its death must not be saved as a grade.
        ensure!(!self.sandbox.is_cancelled(), "interrupted");
        // Nor is a crash kept for long: the machine may have been short of memory.
        key.take_if(|_| grade.notes.iter().any(|n| n.starts_with(CRASHED)));
        let source = match found {
            Found::Source(source) => Some(source),
            Found::Unclear(_) | Found::Missing(_) => None,
        };
        let version = FORMAT;
        self.store.save(
            slot,
            &Saved {
                version,
                key,
                source,
                grade,
            },
        )?;
        Ok(Outcome::Graded)
    }

    fn saved(&self, slot: &str) -> Result<Saved> {
        let saved = self.store.load(slot);
        saved.context("a saved grade was removed during the run; run again")
    }

    /// Reads back a student's grade. A class's grades are never in memory together.
    pub fn record(&self, student: &Student, outcome: &Outcome) -> Result<Record> {
        let read = |grader: &StageGrader| match outcome {
            Outcome::Failed(error) => {
                let reason = format!("Not graded, through no fault of the student's: {error}");
                Ok((
                    StageGrade::zero(grader.stage, Status::Review, &reason),
                    None,
                ))
            }
            _ => (self.saved(&slot(grader, student))).map(|saved| (saved.grade, saved.source)),
        };
        let (stages, sources) = self.graders.iter().map(read).collect::<Result<_>>()?;
        Ok(Record {
            grade: Grade { stages },
            sources,
        })
    }
}

fn slot(grader: &StageGrader, student: &Student) -> String {
    digest([grader.stage.id(), &student.site.to_string(), &student.id])
}
