//! How a grader and a check's process speak to each other.

use crate::cut;

/// The flag that has a stage's checks run one of their number.
pub const RUN_ONE: &str = "--run-one-check";
/// The flag that has a stage's checks print their names.
pub const NAME_ALL: &str = "--name-all-checks";
/// The most that is kept of one failure's message, in bytes.
pub const MAX_MESSAGE: usize = 6_000;

/// What a check's process says, last of all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    /// The check ran to its end.
    Passed,
    /// The student's code did not do what was expected.
    Failed {
        /// What was called, expected and got.
        message: String,
        /// What the mistake is, if the failure gives it away.
        advice: Option<String>,
    },
    /// A snapshot cannot be read, as this says. That is the course's fault, and no score.
    BrokenSnapshot(String),
}

impl Report {
    /// A failure with no advice.
    pub fn failed(message: String) -> Report {
        let advice = None;
        Report::Failed { message, advice }
    }

    /// The report between two copies of `secret`, which prove that the harness wrote it.
    pub fn signed(&self, secret: &str) -> String {
        let text = match self {
            Report::Passed => "passed\n".to_string(),
            Report::BrokenSnapshot(problem) => format!("broken\n{problem}"),
            Report::Failed { message, advice } => {
                let advice = advice.as_deref().unwrap_or_default().replace('\n', " ");
                format!("failed {advice}\n{}", cut(message.trim_end(), MAX_MESSAGE))
            }
        };
        format!("{secret}{text}{secret}")
    }

    /// The report in a check's `output`, if it has a whole one.
    pub(crate) fn find(output: &str, secret: &str) -> Option<Report> {
        let (_printed, after) = output.split_once(secret)?;
        let (text, _) = after.split_once(secret)?;
        match text.split_once('\n')? {
            ("passed", "") => Some(Report::Passed),
            ("broken", problem) => Some(Report::BrokenSnapshot(problem.to_string())),
            (first_line, message) => {
                let advice = first_line.strip_prefix("failed ")?;
                Some(Report::Failed {
                    message: message.to_string(),
                    advice: (!advice.is_empty()).then(|| advice.to_string()),
                })
            }
        }
    }
}
