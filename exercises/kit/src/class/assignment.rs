//! The stages that count.

use anyhow::{Result, ensure};
use grading::{Points, Stage};

use super::download::HandIn;
use crate::build::fingerprint::digest;
use crate::course::Course;
use crate::submission::{Found, Submission};

/// What the class is graded on.
pub struct Assignment<'a> {
    pub course: &'a Course,
    pub stages: Vec<&'a Stage>,
    /// What the instructor should know about the choice.
    pub notices: Vec<String>,
    is_named: bool,
}

impl<'a> Assignment<'a> {
    /// The stages in `names` or, if there are none, those that most of the class handed in.
    pub fn new(
        course: &'a Course,
        names: &[String],
        hand_ins: &[HandIn],
    ) -> Result<Assignment<'a>> {
        let mut assignment = Assignment {
            course,
            stages: Vec::new(),
            notices: Vec::new(),
            is_named: !names.is_empty(),
        };
        if assignment.is_named {
            assignment.stages = course.choose(names)?;
            return Ok(assignment);
        }
        let (mut counts, mut students) = count(&course.stages, hand_ins, Submission::has_work_for);
        if students == 0 {
            // Untouched starters say which stage is meant, if nothing else does.
            let has_file =
                |files: &Submission, stage: &Stage| matches!(files.find(stage), Found::Source(_));
            (counts, students) = count(&course.stages, hand_ins, has_file);
        }
        ensure!(
            students > 0,
            "nobody handed in a file for any stage; name the stage with --stage"
        );
        let highest = counts.iter().copied().max().unwrap_or_default();
        let enough = highest.min(students / 2 + 1);
        for (stage, count) in course.stages.iter().zip(counts) {
            let line = format!(
                "Stage {} was handed in by {count} of {students}",
                stage.id()
            );
            if count >= enough {
                say!("{line}.");
                assignment.stages.push(stage);
            } else if count > 0 {
                let line = format!(
                    "{line}, so it does not count. To count it, name the stages with --stage."
                );
                assignment.notices.push(line);
            }
        }
        Ok(assignment)
    }

    /// Full marks, with hidden checks.
    pub fn max_score(&self) -> Points {
        self.stages.iter().map(|stage| stage.max_score()).sum()
    }

    /// What `hand_in` holds for each stage.
    pub fn files(&self, hand_in: &HandIn) -> Vec<Found> {
        hand_in.read(|submission| match self.stages[..] {
            [stage] if self.is_named => vec![submission.find_for_named(stage, &self.course.stages)],
            _ => self
                .stages
                .iter()
                .map(|stage| submission.find(stage))
                .collect(),
        })
    }
}

/// How many of a stage's points are in hidden checks.
pub fn hidden_points(stage: &Stage) -> Points {
    let hidden = stage.checks().filter(|(_, check)| check.hidden);
    hidden.map(|(_, check)| check.points).sum()
}

/// A digest that changes when the file does.
pub fn digest_of(found: &Found) -> String {
    match found {
        Found::Source(source) => digest(["source", source]),
        Found::Unclear(reason) => digest(["unclear", reason]),
        Found::Missing(reason) => digest(["missing", reason]),
    }
}

/// For each stage, how many hand-ins it `is_in`; and how many have any stage.
fn count(
    stages: &[Stage],
    hand_ins: &[HandIn],
    is_in: fn(&Submission, &Stage) -> bool,
) -> (Vec<usize>, usize) {
    let (mut counts, mut students) = (vec![0; stages.len()], 0);
    for hand_in in hand_ins {
        let has_stage: Vec<bool> =
            hand_in.read(|files| stages.iter().map(|stage| is_in(files, stage)).collect());
        students += usize::from(has_stage.contains(&true));
        for (count, has) in counts.iter_mut().zip(has_stage) {
            *count += usize::from(has);
        }
    }
    (counts, students)
}
