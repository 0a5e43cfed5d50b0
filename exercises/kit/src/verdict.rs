//! A grade, as a page and as JSON.

use grading::{Points, Scorecard, Stage, printable};
use serde::{Deserialize, Serialize};

/// Whether a score can stand as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It can.
    Graded,
    /// A person should look at the submission.
    Review,
    /// No file for the stage was found.
    Missing,
}

/// The grade of one stage. All its text is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageGrade {
    /// The stage's name, such as `ship`.
    pub stage: String,
    pub status: Status,
    pub card: Scorecard,
    /// Whatever else the reader should know, such as why the status is not `Graded`.
    pub notes: Vec<String>,
    /// The first thing that keeps the file from being built as it is. The score is then partial
    /// credit, or 0.
    pub build_problem: Option<String>,
    /// In a handout, the earlier stage that the student must finish first, such as `01-ship`.
    pub waits_on: Option<String>,
    /// What is known of the first compile error, if there is one.
    #[serde(default)]
    pub compile_error: Option<CompileError>,
    /// The compiler's warnings that point at bugs. They cost nothing.
    #[serde(default)]
    pub warnings: Vec<String>,
}

/// A compile error, in the course's terms.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CompileError {
    /// A few words that are the same for every error of its kind.
    pub kind: String,
    /// What to look at, if the error is one that beginners are known to meet.
    pub advice: Option<String>,
}

impl StageGrade {
    /// The score on `card`, with nothing to add.
    pub fn new(stage: &Stage, card: Scorecard) -> StageGrade {
        StageGrade {
            stage: stage.name().to_string(),
            status: Status::Graded,
            card,
            notes: Vec::new(),
            build_problem: None,
            waits_on: None,
            compile_error: None,
            warnings: Vec::new(),
        }
    }

    /// No points, because the file could not be built or found.
    pub fn zero(stage: &Stage, status: Status, reason: &str) -> StageGrade {
        let reason = printable(reason);
        let headline = reason.lines().next().unwrap_or_default().to_string();
        StageGrade {
            status,
            notes: Vec::from_iter((status != Status::Graded).then_some(headline)),
            build_problem: Some(reason.clone()),
            ..StageGrade::new(stage, Scorecard::zero(stage, &reason))
        }
    }

    /// Advice on the first compile error, or else on the first check that failed.
    pub fn advice(&self) -> Option<&str> {
        match &self.compile_error {
            Some(error) => error.advice.as_deref(),
            None => self.card.advice(),
        }
    }

    /// The kind of the first compile error, to group students by. `None` if there is none.
    #[cfg_attr(not(feature = "instructor"), allow(dead_code))]
    pub fn error_kind(&self) -> Option<&str> {
        Some(&self.compile_error.as_ref()?.kind)
    }

    /// Whether the file builds and passes every check.
    pub fn is_finished(&self) -> bool {
        self.build_problem.is_none() && self.card.first_failure().is_none()
    }

    /// The sentence that names the stage to finish first, if there is one.
    pub fn waiting_note(&self) -> Option<String> {
        let earlier = self.waits_on.as_ref()?;
        Some(format!(
            "This stage waits on stage {earlier}, which is not finished."
        ))
    }

    /// The whole feedback for this stage.
    pub fn page(&self, stage: &Stage) -> String {
        let mut page = format!("Stage {}: {}\n\n", stage.id(), stage.title);
        let mut card = self.card.clone();
        let mut remarks = Vec::from_iter(self.waiting_note());
        let advice = self.advice().map(|advice| format!("Advice: {advice}"));
        if let (Some(problem), Some(_)) = (&self.build_problem, &self.compile_error) {
            page += &format!("{problem}\n\n");
            page.extend(advice.map(|advice| advice + "\n\n"));
            for failure in card.checks.iter_mut().filter_map(|c| c.failure.as_mut()) {
                if problem.starts_with(&*failure) || failure.ends_with(problem) {
                    *failure = "see the error above".to_string();
                }
            }
        } else {
            remarks.extend(advice);
        }
        page += &card.details(stage);
        page += "\n";
        remarks.extend(self.notes.iter().cloned().chain(stage.hidden_note()));
        if !self.warnings.is_empty() {
            remarks.push("Warnings cost no points, but these often point at a bug:".to_string());
            remarks.extend(self.warnings.iter().cloned());
        }
        page.extend(remarks.into_iter().map(|remark| remark + "\n\n"));
        page += &self.card.points_by_step(stage);
        page + &format!("{}: {}\n", stage.id(), self.card.fraction())
    }
}

/// The grade of one student, on one or more stages.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub stages: Vec<StageGrade>,
}

impl Grade {
    pub fn score(&self) -> Points {
        self.stages.iter().map(|stage| stage.card.score()).sum()
    }

    pub fn max_score(&self) -> Points {
        self.stages.iter().map(|stage| stage.card.max_score()).sum()
    }

    /// `Review` if any stage needs it, and `Missing` only if every stage is.
    pub fn status(&self) -> Status {
        let mut statuses = self.stages.iter().map(|stage| stage.status);
        if statuses.clone().any(|status| status == Status::Review) {
            Status::Review
        } else if statuses.all(|status| status == Status::Missing) {
            Status::Missing
        } else {
            Status::Graded
        }
    }

    /// The grade as `cargo kit grade --json` prints it.
    pub fn to_json(&self) -> String {
        let grade = JsonGrade {
            score: self.score(),
            max_score: self.max_score(),
            status: self.status(),
            stages: self.stages.iter().map(JsonStage::new).collect(),
        };
        serde_json::to_string(&grade).expect("numbers and text always serialize")
    }
}

#[derive(Serialize)]
struct JsonGrade<'a> {
    score: Points,
    max_score: Points,
    status: Status,
    stages: Vec<JsonStage<'a>>,
}

#[derive(Serialize)]
struct JsonStage<'a> {
    stage: &'a str,
    score: Points,
    max_score: Points,
    advice: &'a str,
    checks: Vec<JsonCheck<'a>>,
}

#[derive(Serialize)]
struct JsonCheck<'a> {
    name: &'a str,
    step: usize,
    status: &'static str,
    score: Points,
    max_score: Points,
    output: &'a str,
}

impl JsonStage<'_> {
    fn new(grade: &StageGrade) -> JsonStage<'_> {
        let checks = grade.card.checks.iter().map(|check| JsonCheck {
            name: &check.name,
            step: check.step,
            status: check.failure.as_ref().map_or("passed", |_| "failed"),
            score: check.score(),
            max_score: check.max_score,
            output: check.failure.as_deref().unwrap_or_default(),
        });
        JsonStage {
            stage: &grade.stage,
            score: grade.card.score(),
            max_score: grade.card.max_score(),
            advice: grade.advice().unwrap_or_default(),
            checks: checks.collect(),
        }
    }
}
