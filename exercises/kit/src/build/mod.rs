//! Grading one file for one stage.

#[cfg(feature = "instructor")]
pub mod fingerprint;
mod host;
mod outline;
mod own_work;
mod repair;
mod rustc;
mod sources;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::Result;
use grading::{CheckProgram, Finding, Scorecard, Stage, in_parallel, inspect, printable};
use tempfile::TempDir;

use crate::course::Course;
use crate::submission::Found;
use crate::verdict::{StageGrade, Status};
use host::HostLauncher;
pub use host::{Access, Host, Unconfined};
pub use own_work::{OwnWork, OwnWork as Session};
use repair::Repairs;
#[cfg(feature = "instructor")]
pub use rustc::CRASHED;
use rustc::{Rustc, Unit};
use sources::Sources;
pub use sources::inputs;
use toolchain::Libraries;
pub use toolchain::Toolchain;

/// A stage that is ready to grade any number of files, on any number of threads.
pub struct Grader {
    stage: Stage,
    /// The student's file, from the course's root.
    student_file: PathBuf,
    toolchain: Arc<Toolchain>,
    libraries: Libraries,
    /// What the student's file is compiled with.
    given: Sources,
    checks: Sources,
    /// Scratch folders that are not in use, with what the compiler can reuse in them. It goes by
    /// content and not by dates, so each grade is that of a fresh build.
    spare_folders: Mutex<Vec<TempDir>>,
}

impl Grader {
    /// Builds what `stage` depends on, and reads its checks.
    pub fn new(course: &Course, stage: &Stage, toolchain: Arc<Toolchain>) -> Result<Grader> {
        Ok(Grader {
            stage: stage.clone(),
            student_file: course.relative(&stage.student_file()).to_path_buf(),
            libraries: toolchain.build_libraries(course, stage)?,
            given: Sources::read(course, stage.sources())?,
            checks: Sources::read(course, stage.check_sources())?,
            spare_folders: Mutex::default(),
            toolchain,
        })
    }

    /// Grades what was found. An error means that grading could not be done, not that the file
    /// is at fault.
    pub fn grade(&self, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        let spare_folders = || self.spare_folders.lock().expect("no holder panics");
        let spare = spare_folders().pop();
        let scratch = spare.map_or_else(|| self.toolchain.scratch(), Ok)?;
        // After an error the folder is dropped, so that nothing half done is reused.
        let grade = self.grade_with(found, &self.rustc(scratch.path(), host))?;
        spare_folders().push(scratch);
        Ok(grade)
    }

    fn grade_with(&self, found: &Found, rustc: &Rustc) -> Result<StageGrade> {
        let zero = |status, reason: &str| Ok(StageGrade::zero(&self.stage, status, reason));
        let source = match found {
            Found::Source(source) => source,
            Found::Unclear(reason) => return zero(Status::Review, reason),
            Found::Missing(reason) => return zero(Status::Missing, reason),
        };
        if outline::is_blank(source) {
            let (file, name) = (self.stage.file_name(), self.stage.name());
            let fix = format!("`cargo kit reset {name}` brings back the starter");
            return zero(Status::Graded, &format!("{file} holds no code; {fix}."));
        }
        let finding = inspect(source, &self.stage);
        if let Some(Finding::Refused(reason)) = &finding {
            return zero(Status::Review, reason);
        }

        self.lay_out(source, rustc.scratch)?;
        let mut repairs = Repairs::default();
        if let Err(reason) = self.build(rustc, &mut repairs)? {
            return zero(Status::Review, &reason);
        }
        let card = self.run_checks(rustc, &repairs)?;

        let build_problem = repairs.first_error.as_deref().map(printable);
        let mut notes = Vec::new();
        if let Some(Finding::Unusual(reason)) = finding {
            notes.push(reason);
        }
        if let (Some(problem), None) = (&build_problem, card.first_failure()) {
            notes.push(format!("No check reached this error. {problem}"));
        }
        Ok(StageGrade {
            stage: self.stage.name().to_string(),
            status: if notes.is_empty() {
                Status::Graded
            } else {
                Status::Review
            },
            card,
            notes,
            build_problem,
            waits_on: None,
            compile_error: None,
            warnings: Vec::new(),
        })
    }

    /// clippy's advice on `source`, safe to print.
    pub fn clippy(&self, source: &str, host: &dyn Host) -> Result<Vec<String>> {
        let scratch = self.toolchain.scratch()?;
        self.lay_out(source, scratch.path())?;
        let advice = self.rustc(scratch.path(), host).clippy(&self.student_file);
        Ok(advice.iter().map(|text| printable(text)).collect())
    }

    /// The former name of [`Grader::clippy`].
    pub fn advice(&self, source: &str, host: &dyn Host) -> Result<Vec<String>> {
        self.clippy(source, host)
    }

    /// The checks come later, so that the student's file cannot read them as it is compiled.
    fn lay_out(&self, source: &str, scratch: &Path) -> Result<()> {
        for left_over in ["exercises", "run"] {
            let _ = fs::remove_dir_all(scratch.join(left_over));
        }
        self.given.write_to(scratch)?;
        Ok(fs::write(scratch.join(&self.student_file), source)?)
    }

    fn rustc<'a>(&'a self, scratch: &'a Path, host: &'a dyn Host) -> Rustc<'a> {
        Rustc {
            sysroot: &self.toolchain.sysroot,
            libraries: &self.libraries,
            stage: &self.stage,
            scratch,
            host,
        }
    }

    /// Builds the checks, or says why the student's file does not let them be built.
    fn build(&self, rustc: &Rustc, repairs: &mut Repairs) -> Result<Result<(), String>> {
        let is_own = |file: &Path| file == self.student_file;
        let built = repairs.compile(rustc, Unit::Library, is_own)?;
        if built.is_err() {
            return Ok(built);
        }
        // Macros can hide an `include!` from a reader, but not from the compiler.
        let is_foreign = |file: &PathBuf| !is_own(file) && !self.given.contains(file);
        if let Some(file) = rustc.files_read()?.into_iter().find(is_foreign) {
            let file = file.display();
            return Ok(Err(format!(
                "The file brings in {file}. A stage is one file of your own."
            )));
        }
        self.checks.write_to(rustc.scratch)?;
        repairs.compile(rustc, Unit::Checks, |file| self.checks.contains(file))
    }

    fn run_checks(&self, rustc: &Rustc, repairs: &Repairs) -> Result<Scorecard> {
        let path = rustc.program();
        let working_folder = rustc.scratch.join("run");
        fs::create_dir_all(&working_folder)?;
        let access = Access::Run {
            program: &path,
            snapshots: &self.stage.folder.join("checks").join("snapshots"),
            scratch: &working_folder,
        };
        let host = rustc.host;
        let program = CheckProgram {
            path: &path,
            stage: &self.stage,
            working_folder: &working_folder,
            launcher: &HostLauncher { host, access },
        };
        let names = program.names()?;
        self.stage.match_checks(&Vec::from_iter(names.lines()))?;

        let checks: Vec<_> = self.stage.checks().collect();
        let results = in_parallel(&checks, host.threads(), |(step, check)| {
            let started = Instant::now();
            let result = program.run_with(step, check, host.new_snapshots())?;
            if result.failure.is_some() && started.elapsed() >= self.stage.time_limit() {
                host.warn_early(&result);
            }
            anyhow::Ok(result)
        });
        let mut checks = results.into_iter().collect::<Result<Vec<_>, _>>()?;
        for check in &mut checks {
            let failure = check.failure.as_deref().unwrap_or_default();
            if let Some(explanation) = repairs.explanation(failure) {
                check.failure = Some(printable(explanation));
                check.advice = None;
            }
        }
        Ok(Scorecard { checks })
    }
}
