//! Grading in the student's own copy, where a stage may build on their earlier files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use grading::Stage;

use super::{Grader, Host, Toolchain, with_plain_header};
use crate::course::Course;
use crate::files;
use crate::handout::Handout;
use crate::submission::{Found, source_of};
use crate::verdict::{StageGrade, Status};

/// Grades stages, and does no work again for files that have not changed.
pub struct OwnWork<'a> {
    course: &'a Course,
    pub toolchain: Arc<Toolchain>,
    stages: HashMap<String, Prepared>,
}

struct Prepared {
    /// The student's earlier files, as they were when the grader was built on them.
    foundations: Vec<Found>,
    grader: Grader,
    /// The last file that was graded.
    last: Option<(Found, StageGrade)>,
}

impl Prepared {
    fn grade(&mut self, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        if let Some((_, grade)) = self.last.as_ref().filter(|(last, _)| last == found) {
            return Ok(grade.clone());
        }
        let grade = self.grader.grade(found, host)?;
        self.last = Some((found.clone(), grade.clone()));
        Ok(grade)
    }
}

/// A host for an earlier stage, whose failures are not the news that its user waits for.
struct Quiet<'a>(&'a dyn Host);

impl Host for Quiet<'_> {
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

impl<'a> OwnWork<'a> {
    pub fn new(course: &'a Course) -> Result<OwnWork<'a>> {
        Ok(OwnWork {
            course,
            toolchain: Arc::new(Toolchain::find(course)?),
            stages: HashMap::new(),
        })
    }

    /// Grades the student's file for `stage` in the course folder.
    pub fn grade_own(&mut self, stage: &Stage, host: &dyn Host) -> Result<StageGrade> {
        let file = stage.student_file();
        let mut grade = self.grade(stage, &Found::at(&file), host)?;
        grade.notes.extend(why_cargo_refuses(&file));
        Ok(grade)
    }

    /// Grades `found` for `stage`, with notes on any of the student's files that it builds on.
    pub fn grade(&mut self, stage: &Stage, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        let waiting_on = |earlier: &Stage, reason: String| StageGrade {
            waits_on: Some(earlier.id().to_string()),
            ..StageGrade::zero(stage, Status::Graded, &reason)
        };
        let foundations = stage.own_foundations(&self.course.stages);
        let mut unfinished = Vec::new();
        for &earlier in &foundations {
            let grade = self.grade_own(earlier, &Quiet(host))?;
            if grade.build_problem.is_some() {
                let reason = format!("Your {} does not compile yet.", earlier.file_name());
                return Ok(waiting_on(earlier, reason));
            }
            unfinished.extend((!grade.is_finished()).then_some(earlier));
        }

        let graded = self
            .prepare(stage)
            .and_then(|ready| ready.grade(found, host));
        let mut grade = match graded {
            Ok(grade) => grade,
            // A file can compile in its own stage, and not beside the rest of the game.
            Err(error) => {
                let said = format!("{error:#}");
                let is_named =
                    |earlier: &&&Stage| said.contains(&format!("{}:", earlier.file_name()));
                let earlier = foundations.iter().find(is_named).ok_or(error)?;
                let name = earlier.file_name();
                let reason = format!("Your {name} does not compile as part of the game.\n{said}");
                return Ok(waiting_on(earlier, reason));
            }
        };
        let is_started = *found != Found::at(&stage.starter_file());
        blame(&mut grade, &unfinished, is_started);
        grade
            .notes
            .extend(stage.provisional_note(&self.course.stages));
        Ok(grade)
    }

    /// The grader for `stage`.
    pub fn grader(&mut self, stage: &Stage) -> Result<&Grader> {
        Ok(&self.prepare(stage)?.grader)
    }

    fn prepare(&mut self, stage: &Stage) -> Result<&mut Prepared> {
        let earlier = stage.own_foundations(&self.course.stages);
        let own_file = |stage: &&Stage| Found::at(&stage.student_file());
        let foundations: Vec<Found> = earlier.iter().map(own_file).collect();
        let prepared = match self.stages.remove(stage.id()) {
            Some(old) if old.foundations == foundations && old.grader.is_intact() => old,
            _ => Prepared {
                foundations,
                grader: self.new_grader(stage, &earlier)?,
                last: None,
            },
        };
        let entry = self.stages.entry(stage.id().to_string());
        Ok(entry.or_insert(prepared))
    }

    fn new_grader(&self, stage: &Stage, earlier: &[&Stage]) -> Result<Grader> {
        let is_refused = |earlier: &&Stage| why_cargo_refuses(&earlier.student_file()).is_some();
        if !earlier.iter().any(is_refused) {
            for earlier in earlier {
                self.have_cargo_notice(earlier)?;
            }
            return Grader::new(self.course, stage, Arc::clone(&self.toolchain));
        }

        // Cargo builds the earlier files, so it gets a copy of the course in which it can.
        let mut copy = Handout::from_folder(&self.course.root)?;
        for earlier in earlier {
            let file = earlier.student_file();
            copy.put(
                self.course.relative(&file),
                with_plain_header(&source_of(&file)?),
            );
        }
        let folder = self.toolchain.work_folder.join("plain");
        copy.write_to(&folder.join("course"))?;
        let course = Course::open(&folder.join("course"))?;
        let mut toolchain = Toolchain::find(&course)?;
        toolchain.target_folder = folder.join("target");
        Grader::new(&course, course.stage(stage.id())?, Arc::new(toolchain))
    }

    /// Cargo goes by dates, and would miss an earlier file that was copied in with an older one.
    fn have_cargo_notice(&self, earlier: &Stage) -> Result<()> {
        let text = files::read(&earlier.student_file())?;
        let record = self
            .toolchain
            .work_folder
            .join("built")
            .join(earlier.file_name());
        if !fs::read(&record).is_ok_and(|built| built == text) {
            let crate_root = earlier.reference_file().with_file_name("lib.rs");
            // In a folder that cannot be written, Cargo's own judgment stands.
            let file = File::options().append(true).open(crate_root);
            let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
            files::write(&record, &text)?;
        }
        Ok(())
    }
}

/// Says which of the `unfinished` earlier stages the first failure comes from, if it does.
fn blame(grade: &mut StageGrade, unfinished: &[&Stage], is_started: bool) {
    let (Some(first), Some(check)) = (unfinished.first(), grade.card.first_failure()) else {
        return;
    };
    let failure = check.failure.as_deref().unwrap_or_default();
    let is_named = |earlier: &&&Stage| failure.contains(&format!(" {}, line", earlier.file_name()));
    if let Some(earlier) = unfinished
        .iter()
        .find(is_named)
        .or((!is_started).then_some(first))
    {
        grade.waits_on = Some(earlier.id().to_string());
    } else if grade.build_problem.is_none() && !failure.contains("not written yet") {
        let names: Vec<&str> = unfinished.iter().map(|stage| stage.file_name()).collect();
        grade.notes.push(format!(
            "The fault may be in {}, which this stage builds on and which is not finished.",
            names.join(" or ")
        ));
    }
}

/// Why plain Cargo cannot read `file` though the kit can, if that is so.
pub fn why_cargo_refuses(file: &Path) -> Option<String> {
    let source = source_of(file).ok()?;
    let name = file.file_name()?.display();
    let (what, fix) = match fs::read_to_string(file) {
        Ok(text) if !text.contains('\0') && with_plain_header(&source) == source => return None,
        Ok(text) if !text.contains('\0') => (
            "has a `///` or `/**` comment above its `//!` line",
            "Start that comment with `//` or `/*`",
        ),
        _ => (
            "is saved as UTF-16 or in another encoding than UTF-8",
            "Save it again as UTF-8",
        ),
    };
    Some(format!(
        "{name} {what}. That costs nothing here, but `cargo test -p` refuses it. {fix}."
    ))
}
