//! Whether the grade of an answer is the one that it must get.

use grading::{Points, Stage};

use super::{Answer, Kind};
use crate::verdict::{StageGrade, Status};

/// An answer and its grade.
pub struct Trial<'a> {
    pub stage: &'a Stage,
    pub answer: &'a Answer,
    pub grade: StageGrade,
}

impl Trial<'_> {
    /// What is wrong with the grade, if anything is.
    pub fn fault(&self) -> Option<String> {
        let (grade, kind) = (&self.grade, &self.answer.kind);
        if *kind == Kind::Right {
            let is_right = grade.is_finished() && grade.status == Status::Graded;
            return (!is_right).then(|| format!("NOT ACCEPTED\n{}", grade.page(self.stage)));
        }
        match (kind, &grade.build_problem) {
            (Kind::Mistake, Some(problem)) => return Some(format!("DOES NOT COMPILE\n{problem}")),
            (Kind::Slip, None) => return Some("COMPILES".to_string()),
            (Kind::Mutant, Some(_)) | (Kind::Equivalent(_), _) => return None,
            _ => {}
        }
        if self.lost() == Points::ZERO {
            return Some("FULL MARKS".to_string());
        }
        let (wanted, given) = self.answer.advice.as_ref().zip(grade.advice())?;
        (!given.contains(wanted)).then(|| format!("OTHER ADVICE: {given}"))
    }

    /// The points that the answer did not get.
    pub fn lost(&self) -> Points {
        let checks = self.grade.card.checks.iter();
        let failed = checks.filter(|check| check.failure.is_some());
        failed.map(|check| check.max_score).sum()
    }

    /// Whether it lost no more than its step is worth. `None` if it names no step.
    pub fn is_within_its_step(&self) -> Option<bool> {
        let step = self.grade.card.step(self.answer.step?);
        Some(self.lost() <= step.max_score())
    }

    /// The score, and each check that failed, with its step.
    pub fn losses(&self) -> String {
        let mut text = self.grade.card.fraction();
        for check in &self.grade.card.checks {
            if check.failure.is_some() {
                text += &format!(" {}:{}", check.step, check.name);
            }
        }
        text
    }
}
