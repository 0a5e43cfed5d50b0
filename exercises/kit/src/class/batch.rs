//! Grading every hand-in, on all cores, and only where something has changed.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, anyhow, bail, ensure};
use grading::{Stage, in_parallel};
use indicatif::{ProgressBar, ProgressStyle};

use super::assignment::{Assignment, digest_of};
use super::download::HandIn;
use super::sandbox::Sandbox;
use super::store::{FORMAT, Saved, Store};
use crate::build::fingerprint::{self, digest};
use crate::build::{Grader, Host, Toolchain};
use crate::submission::Found;
use crate::verdict::{Grade, StageGrade, Status};

/// How one hand-in's grading went.
#[derive(PartialEq, Eq)]
pub enum Outcome {
    /// Every saved grade still held.
    Unchanged,
    Graded,
    /// Grading could not be done, for this reason. The student is not to blame.
    Failed(String),
}

/// One hand-in's grade, with the file that was graded for each stage.
pub struct Record {
    pub grade: Grade,
    pub sources: Vec<Option<String>>,
    /// A digest of the files. `None` if grading failed, so that the zeros in `grade` mean nothing.
    pub files: Option<String>,
}

/// A stage, which is built only once a file has to be graded.
struct StageGrader<'a> {
    stage: &'a Stage,
    fingerprint: String,
    built: OnceLock<Result<Grader>>,
}

/// The slot that holds some file's grade, once there is one. It is locked during the grading.
type SharedSlot = Arc<Mutex<Option<String>>>;

/// Grades hand-ins on an assignment's stages.
pub struct Batch<'a> {
    assignment: &'a Assignment<'a>,
    store: &'a Store,
    sandbox: &'a Sandbox,
    graders: Vec<StageGrader<'a>>,
    /// By the key of a grade, so that identical files are compiled once.
    slots: Mutex<HashMap<String, SharedSlot>>,
    /// By the key of a hand-in.
    pub outcomes: HashMap<String, Outcome>,
}

impl<'a> Batch<'a> {
    /// Works out what each stage's grades depend on. Nothing is built yet.
    pub fn new(
        assignment: &'a Assignment,
        store: &'a Store,
        sandbox: &'a Sandbox,
    ) -> Result<Batch<'a>> {
        let compiler = fingerprint::compiler_version(assignment.course)?;
        let mut graders = Vec::new();
        for &stage in &assignment.stages {
            let own = fingerprint::of_stage(assignment.course, stage, &compiler)?;
            graders.push(StageGrader {
                stage,
                fingerprint: digest([own, sandbox.warning().unwrap_or_default()]),
                built: OnceLock::new(),
            });
        }
        Ok(Batch {
            assignment,
            store,
            sandbox,
            graders,
            slots: Mutex::default(),
            outcomes: HashMap::new(),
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

    /// Grades `hand_ins`, `jobs` at a time. Each grade is saved as soon as it is known.
    pub fn grade_all(&mut self, hand_ins: &[&HandIn], jobs: usize) -> Result<()> {
        let template = "{wide_bar} {pos}/{len} students, {eta} left";
        let bar = ProgressBar::new(hand_ins.len() as u64);
        bar.set_style(ProgressStyle::with_template(template)?);
        let outcomes = in_parallel(hand_ins, jobs, |hand_in| {
            if self.sandbox.is_cancelled() {
                return None;
            }
            let outcome = self.grade_apart(hand_in);
            bar.inc(1);
            Some((hand_in.key(), outcome))
        });
        bar.finish_and_clear();
        self.outcomes.extend(outcomes.into_iter().flatten());
        Ok(())
    }

    /// Grades one hand-in, so that not even a panic costs anybody else.
    fn grade_apart(&self, hand_in: &HandIn) -> Outcome {
        let attempted = catch_unwind(AssertUnwindSafe(|| self.grade(hand_in)));
        let attempted = attempted.unwrap_or_else(|_| Err(anyhow!("the kit itself panicked")));
        attempted.unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")))
    }

    fn grade(&self, hand_in: &HandIn) -> Result<Outcome> {
        let mut outcome = Outcome::Unchanged;
        for (grader, found) in self.graders.iter().zip(self.assignment.files(hand_in)) {
            if self.update(grader, &slot(grader.stage, hand_in), found)? == Outcome::Graded {
                outcome = Outcome::Graded;
            }
        }
        Ok(outcome)
    }

    /// Makes sure that `slot` holds the grade of `found`.
    fn update(&self, grader: &StageGrader, slot: &str, found: Found) -> Result<Outcome> {
        let file = digest_of(&found);
        let key = digest([&grader.fingerprint, &file]);
        let shared = self.shared_slot(&key);
        let mut twin = shared.lock().unwrap_or_else(PoisonError::into_inner);
        if self.store.load(slot).is_some_and(|saved| saved.key == key) {
            *twin = Some(slot.to_string());
            return Ok(Outcome::Unchanged);
        }
        let grade = match twin.as_ref().and_then(|twin| self.store.load(twin)) {
            Some(saved) => saved.grade,
            None => self.compile_and_check(grader, &found)?,
        };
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
                file,
                source,
                grade,
            },
        )?;
        *twin = Some(slot.to_string());
        Ok(Outcome::Graded)
    }

    fn shared_slot(&self, key: &str) -> SharedSlot {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key.to_string()).or_default())
    }

    fn compile_and_check(&self, grader: &StageGrader, found: &Found) -> Result<StageGrade> {
        let course = self.assignment.course;
        let built = grader.built.get_or_init(|| {
            let toolchain = Arc::new(Toolchain::find(course)?);
            Grader::new(course, grader.stage, toolchain)
        });
        let built = built.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let grade = built.grade(found, self.sandbox)?;
        // Ctrl-C reaches the compiler too, and its death must not be saved as a grade.
        ensure!(!self.sandbox.is_cancelled(), "interrupted");
        Ok(grade)
    }

    fn saved(&self, slot: &str) -> Result<Saved> {
        let saved = self.store.load(slot);
        saved.context("a saved grade was removed during the run; run again")
    }

    /// Reads back the grade of `hand_in`. A class's grades are never in memory together.
    pub fn record(&self, hand_in: Option<&HandIn>) -> Result<Record> {
        let Some(hand_in) = hand_in else {
            return Ok(self.no_points(
                Status::Missing,
                "Nothing was handed in.",
                Some(String::new()),
            ));
        };
        if let Some(Outcome::Failed(error)) = self.outcomes.get(&hand_in.key()) {
            let reason = format!("Not graded, through no fault of the student's: {error}");
            return Ok(self.no_points(Status::Review, &reason, None));
        }
        let (mut stages, mut sources, mut files) = (Vec::new(), Vec::new(), Vec::new());
        for stage in &self.assignment.stages {
            let saved = self.saved(&slot(stage, hand_in))?;
            stages.push(saved.grade);
            sources.push(saved.source);
            files.push(saved.file);
        }
        Ok(Record {
            grade: Grade { stages },
            sources,
            files: Some(digest(files)),
        })
    }

    fn no_points(&self, status: Status, reason: &str, files: Option<String>) -> Record {
        let stages = &self.assignment.stages;
        let zeros = stages
            .iter()
            .map(|stage| StageGrade::zero(stage, status, reason));
        Record {
            grade: Grade {
                stages: zeros.collect(),
            },
            sources: vec![None; stages.len()],
            files,
        }
    }
}

fn slot(stage: &Stage, hand_in: &HandIn) -> String {
    digest([stage.id(), &hand_in.site.to_string(), &hand_in.id])
}
