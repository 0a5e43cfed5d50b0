//! Grading in the student's own copy, where a stage may build on their earlier files.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use grading::Stage;

use super::{Grader, Host, Toolchain};
use crate::course::Course;
use crate::submission::Found;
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
    fn is_good_for(&self, foundations: &[Found]) -> bool {
        // `cargo clean` may have been run meanwhile.
        self.foundations == foundations && self.grader.libraries.folder.path().exists()
    }

    fn grade(&mut self, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        if let Some((_, grade)) = self.last.as_ref().filter(|(last, _)| last == found) {
            return Ok(grade.clone());
        }
        let grade = self.grader.grade(found, host)?;
        self.last = Some((found.clone(), grade.clone()));
        Ok(grade)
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
        self.grade(stage, &Found::at(&stage.student_file()), host)
    }

    /// Grades `found` for `stage`, with notes on any of the student's files that it builds on.
    pub fn grade(&mut self, stage: &Stage, found: &Found, host: &dyn Host) -> Result<StageGrade> {
        let mut waits_on = None;
        for earlier in stage.own_foundations(&self.course.stages) {
            let grade = self.grade_own(earlier, host)?;
            if !grade.is_finished() {
                waits_on.get_or_insert(earlier.id().to_string());
            }
            if grade.build_problem.is_some() {
                let reason = format!("Your {} does not compile yet.", earlier.file_name());
                let zero = StageGrade::zero(stage, Status::Graded, &reason);
                return Ok(StageGrade { waits_on, ..zero });
            }
        }

        let mut grade = self.prepare(stage)?.grade(found, host)?;
        grade.waits_on = waits_on.filter(|_| !grade.is_finished());
        let stages = &self.course.stages;
        grade.notes.extend(stage.provisional_note(stages));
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
            Some(prepared) if prepared.is_good_for(&foundations) => prepared,
            _ => Prepared {
                foundations,
                grader: Grader::new(self.course, stage, Arc::clone(&self.toolchain))?,
                last: None,
            },
        };
        let entry = self.stages.entry(stage.id().to_string());
        Ok(entry.or_insert(prepared))
    }
}
