//! Grading one file for one stage.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::{Context, Result};
use grading::{CheckData, CheckProgram, CheckResult, Scorecard, Stage, Step, in_parallel};
use tempfile::TempDir;

use super::host::{Access, Host, HostLauncher};
use super::libraries::Libraries;
use super::outline::Outline;
use super::repair::{Reached, Repair, reached_in};
use super::rustc::{Rustc, Unbuildable};
use super::sources::Sources;
use super::toolchain::Toolchain;
use super::{explain, guard, header};
use crate::course::Course;
use crate::files;
use crate::submission::{Found, source_of};
use crate::verdict::{StageGrade, Status};

/// How many of the compiler's warnings a grade holds.
const MAX_WARNINGS: usize = 3;

/// A stage that is ready to grade any number of files, on any number of threads.
pub struct Grader {
    stage: Stage,
    /// The student's file, from the course's root.
    own_file: PathBuf,
    starter: String,
    toolchain: Arc<Toolchain>,
    libraries: Libraries,
    /// What the student's file is compiled with.
    given: Sources,
    checks: Sources,
    /// Whether the checks that are written have been found to be those that have points.
    has_matched_checks: AtomicBool,
    /// Scratch folders that are not in use, with what the compiler can reuse in them. It goes by
    /// content and not by dates, so each grade is that of a fresh build.
    spare_folders: Mutex<Vec<TempDir>>,
}

impl Grader {
    /// Builds what `stage` depends on, and reads its checks.
    pub fn new(course: &Course, stage: &Stage, toolchain: Arc<Toolchain>) -> Result<Grader> {
        Ok(Grader {
            stage: stage.clone(),
            own_file: course.relative(&stage.student_file()).to_path_buf(),
            starter: source_of(&stage.starter_file())?,
            libraries: Libraries::build(course, stage, &toolchain)?,
            given: Sources::read(course, stage.sources())?,
            checks: Sources::read(course, stage.check_sources())?,
            has_matched_checks: AtomicBool::new(false),
            spare_folders: Mutex::default(),
            toolchain,
        })
    }

    /// Grades what was found. An error means that grading could not be done, not that the file
    /// is at fault.
    pub fn grade(&self, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        let zero = |status, reason: &str| Ok(StageGrade::zero(&self.stage, status, reason));
        let (file, name) = (self.stage.file_name(), self.stage.name());
        let source = match found {
            Found::Source(source) => header::with_plain_header(source),
            Found::Unclear(reason) => return zero(Status::Review, reason),
            Found::Missing(reason) => return zero(Status::Missing, reason),
        };
        if Outline::of(&source).tokens.is_empty() {
            let fix = format!("`cargo kit reset {name}` brings back the starter");
            return zero(Status::Graded, &format!("{file} holds no code; {fix}."));
        }
        if source.contains(&format!("const SOURCE: &str = include_str!({file:?});")) {
            let fix = format!("The file to hand in is {file}, which lies beside it");
            return zero(
                Status::Review,
                &format!("This is the stage's own lib.rs. {fix}."),
            );
        }

        let spare_folders = || self.spare_folders.lock().expect("no holder panics");
        let spare = spare_folders().pop();
        let scratch = spare.map_or_else(|| self.toolchain.scratch(), Ok)?;
        // After an error the folder is dropped, so that nothing half done is reused.
        let grade = self.grade_source(&source, &self.rustc(scratch.path(), host)?)?;
        spare_folders().push(scratch);
        Ok(grade)
    }

    /// clippy's remarks on `source`, safe to print.
    pub fn clippy(&self, source: &str, host: &dyn Host) -> Result<Vec<String>> {
        let scratch = self.toolchain.scratch()?;
        let rustc = self.rustc(scratch.path(), host)?;
        let remarks = rustc.clippy(&header::with_plain_header(source))?;
        Ok(explain::warnings(&remarks, &self.own_file, usize::MAX))
    }

    /// Whether what has been built is still there, as it is not after `cargo clean`.
    pub(super) fn is_intact(&self) -> bool {
        self.libraries.folder.path().exists()
    }

    /// Lays out the given files in `scratch`. The checks come later, so that the student's file
    /// cannot read them as it is compiled.
    fn rustc<'a>(&'a self, scratch: &'a Path, host: &'a dyn Host) -> Result<Rustc<'a>> {
        for file in self
            .checks
            .0
            .keys()
            .filter(|file| !self.given.contains(file))
        {
            let _ = fs::remove_file(scratch.join(file));
        }
        self.given.write_to(scratch)?;
        Ok(Rustc {
            toolchain: &self.toolchain,
            libraries: &self.libraries,
            stage: &self.stage,
            given: &self.given,
            own_file: &self.own_file,
            scratch,
            host,
        })
    }

    fn grade_source(&self, source: &str, rustc: &Rustc) -> Result<StageGrade> {
        let mut repair = Repair::new(rustc, source, &self.starter);
        let mut grade = match self.build_and_run(&mut repair, rustc) {
            Ok(grade) => grade,
            Err(error) => {
                let mut reason = error.downcast::<Unbuildable>()?.to_string();
                self.try_the_starter(rustc.host)?;
                reason.extend(repair.first_error.as_ref().map(|e| format!("\n{}", e.text)));
                StageGrade::zero(&self.stage, Status::Review, &reason)
            }
        };
        grade.warnings = explain::warnings(&repair.warnings, &self.own_file, MAX_WARNINGS);
        let Some(error) = repair.first_error else {
            return Ok(grade);
        };

        let checks = grade.card.checks.iter();
        let failed = checks.filter(|check| check.failure.is_some());
        let failed_steps: BTreeSet<usize> = failed.map(|check| check.step).collect();
        let (file, in_short) = (self.stage.file_name(), error.in_short);
        let mut note = format!("{file} does not compile ({in_short}).");
        if grade.build_problem.is_none() {
            note += " A patched copy was graded, and an error costs the checks that need its code.";
        }
        grade.notes.insert(0, note);
        if failed_steps.len() > 1 {
            grade.status = Status::Review;
        }
        grade.build_problem = Some(error.text);
        grade.compile_error = Some(error.summary);
        Ok(grade)
    }

    fn build_and_run(&self, repair: &mut Repair, rustc: &Rustc) -> Result<StageGrade> {
        repair.build_library()?;
        let note = guard::note_on(&files::read(&rustc.library())?, &self.given);
        repair.build_checks(&self.checks)?;
        let (mut checks, reached) = self.run_checks(rustc)?;
        repair.charge(&mut checks, &reached);

        let mut grade = StageGrade::new(&self.stage, Scorecard { checks });
        if let Some(note) = note {
            grade.notes.push(note);
            grade.status = Status::Review;
        }
        Ok(grade)
    }

    /// Before a file is given 0 for not building, makes sure that another would have built.
    fn try_the_starter(&self, host: &dyn Host) -> Result<()> {
        let scratch = self.toolchain.scratch()?;
        let rustc = self.rustc(scratch.path(), host)?;
        let unsound =
            "not even the starter builds here, so the fault is the course's or the machine's";
        let mut errors = rustc
            .compile_library(&self.starter)
            .context(unsound)?
            .errors;
        if errors.is_empty() {
            self.checks.write_to(scratch.path())?;
            errors = rustc.compile_checks().context(unsound)?;
        }
        match errors.first() {
            Some(error) => anyhow::bail!("{unsound}:\n{}", error.whole_text()),
            None => Ok(()),
        }
    }

    fn run_checks(&self, rustc: &Rustc) -> Result<(Vec<CheckResult>, Vec<Reached>)> {
        if !self.has_matched_checks.load(Ordering::Relaxed) {
            let (names, _) = self.launch(rustc, |program| program.names())?;
            self.stage.match_checks(&Vec::from_iter(names.lines()))?;
            self.has_matched_checks.store(true, Ordering::Relaxed);
        }
        let checks: Vec<_> = self.stage.checks().collect();
        let run = |&(step, check): &(&Step, &CheckData)| {
            let (started, host) = (Instant::now(), rustc.host);
            let snapshots = host.new_snapshots();
            let (result, reached) = self.launch(rustc, |p| p.run_with(step, check, snapshots))?;
            if result.failure.is_some() && started.elapsed() >= self.stage.time_limit() {
                host.warn_early(&result);
            }
            Ok((result, reached))
        };
        in_parallel(&checks, rustc.host.threads(), run)
            .into_iter()
            .collect()
    }

    /// Has `run` start the checks' program in an empty folder, and reads the marks left there.
    fn launch<T>(
        &self,
        rustc: &Rustc,
        run: impl FnOnce(&CheckProgram) -> std::io::Result<T>,
    ) -> Result<(T, Reached)> {
        let folder = tempfile::tempdir_in(rustc.scratch)?;
        let access = Access::Run {
            program: &rustc.program_folder(),
            snapshots: &self.stage.folder.join("checks").join("snapshots"),
            scratch: folder.path(),
        };
        let host = rustc.host;
        let outcome = run(&CheckProgram {
            path: &rustc.program(),
            stage: &self.stage,
            working_folder: folder.path(),
            launcher: &HostLauncher { host, access },
        })?;
        Ok((outcome, reached_in(folder.path())))
    }
}
