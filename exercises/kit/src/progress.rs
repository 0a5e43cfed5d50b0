//! How far the student has come. It is worked out from their files, so it cannot go stale.

use std::collections::hash_map::{Entry, HashMap};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use grading::{Points, Scorecard, Stage};

use crate::build::{Host, OwnWork, inputs};
use crate::course::Course;
use crate::files;
use crate::submission::Found;
use crate::verdict::StageGrade;

/// The grades of the student's own files. They are remembered between runs, so that finding one's
/// place does not compile every stage. `cargo kit grade` never uses what is remembered.
pub struct Progress<'a> {
    course: &'a Course,
    pub session: OwnWork<'a>,
    /// A hash of the course's part in each stage's grade. It is made once.
    course_parts: HashMap<String, u64>,
}

impl<'a> Progress<'a> {
    pub fn new(course: &'a Course) -> Result<Progress<'a>> {
        Ok(Progress {
            course,
            session: OwnWork::new(course)?,
            course_parts: HashMap::new(),
        })
    }

    /// Grades `stage` now, and remembers the grade.
    pub fn regrade(&mut self, stage: &Stage, host: &dyn Host) -> Result<StageGrade> {
        let key = self.key(stage)?;
        let grade = self.session.grade_own(stage, host)?;
        // A save in the meantime would file the grade under the wrong text.
        if key == self.key(stage)? {
            files::write(&self.memo(stage), &serde_json::to_vec(&(key, &grade))?)?;
        }
        Ok(grade)
    }

    /// The grade of `stage`, remembered if nothing has changed.
    pub fn grade(&mut self, stage: &Stage, host: &dyn Host) -> Result<StageGrade> {
        let memo = fs::read(self.memo(stage)).unwrap_or_default();
        match serde_json::from_slice::<(u64, StageGrade)>(&memo) {
            Ok((key, grade)) if key == self.key(stage)? => Ok(grade),
            _ => self.regrade(stage, host),
        }
    }

    /// The grade of `stage`, or `None` if its file is still the starter.
    pub fn attempt(&mut self, stage: &Stage, host: &dyn Host) -> Result<Option<StageGrade>> {
        let is_started = Found::at(&stage.student_file()) != Found::at(&stage.starter_file());
        is_started.then(|| self.grade(stage, host)).transpose()
    }

    pub fn is_finished(&mut self, stage: &Stage, host: &dyn Host) -> Result<bool> {
        let attempt = self.attempt(stage, host)?;
        Ok(attempt.is_some_and(|grade| grade.is_finished()))
    }

    /// The stage to work on, or the last if all are finished. An untouched stage whose solution
    /// was handed out is passed over, since the class has moved on from it.
    pub fn first_unfinished(&mut self, host: &dyn Host) -> Result<&'a Stage> {
        let stages = &self.course.stages;
        let some_withheld = stages.iter().any(Stage::is_withheld);
        for stage in stages {
            let is_open = match self.attempt(stage, host)? {
                Some(grade) => !grade.is_finished(),
                None => stage.is_withheld() || !some_withheld,
            };
            if is_open {
                return Ok(stage);
            }
        }
        Ok(&stages[stages.len() - 1])
    }

    /// Every stage with its points, and with its steps if asked. An optional stage is in the total
    /// once it has been started.
    pub fn table(&mut self, host: &dyn Host, with_steps: bool) -> Result<String> {
        let mut table = String::new();
        let mut cards = Vec::new();
        for stage in &self.course.stages {
            let attempt = self.attempt(stage, host)?;
            let counts = !stage.optional || attempt.is_some();
            let (state, card) = match attempt {
                None if stage.optional => ("optional".into(), Scorecard::zero(stage, "")),
                None => ("not started".into(), Scorecard::zero(stage, "")),
                Some(grade) if grade.is_finished() => ("finished".into(), grade.card),
                Some(grade) => match grade.waits_on {
                    Some(earlier) => (format!("waits on {earlier}"), grade.card),
                    None => ("under way".into(), grade.card),
                },
            };
            let name = format!("{:<12} {}", stage.id(), stage.title);
            table += &format!("{name:<48} {:>8}  {state}\n", card.fraction());
            for step in stage.steps.iter().filter(|_| with_steps) {
                let name = format!("    Step {}   {}", step.number, step.title);
                table += &format!("{name:<48} {:>8}\n", card.step(step.number).fraction());
            }
            table.extend(
                stage
                    .hidden_note()
                    .filter(|_| with_steps)
                    .map(|note| format!("    {note}\n")),
            );
            cards.extend(counts.then_some(card));
        }
        let score: Points = cards.iter().map(Scorecard::score).sum();
        let max_score: Points = cards.iter().map(Scorecard::max_score).sum();
        Ok(table + &format!("{:<48} {:>8}", "Total", format!("{score}/{max_score}")))
    }

    fn memo(&self, stage: &Stage) -> PathBuf {
        let folder = self.session.toolchain.work_folder.join("progress");
        folder.join(stage.id()).with_extension("json")
    }

    fn key(&mut self, stage: &Stage) -> Result<u64> {
        let course_part = match self.course_parts.entry(stage.id().to_string()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(files::hash((stage, inputs(self.course, stage)?))),
        };
        let earlier = stage.own_foundations(&self.course.stages);
        let own = earlier.into_iter().chain([stage]);
        let texts = Vec::from_iter(own.map(|own| fs::read(own.student_file()).ok()));
        Ok(files::hash((course_part, texts)))
    }
}
