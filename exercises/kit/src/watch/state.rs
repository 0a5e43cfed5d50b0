//! What the watch knows, and the page that shows it.

use grading::{CheckResult, Stage};

use super::page::{Page, Tone};
use crate::course::Course;
use crate::verdict::StageGrade;

const BAR_WIDTH: usize = 30;

/// What is shown below the score.
#[derive(Default)]
pub(super) enum Body {
    /// A job is under way.
    #[default]
    Waiting,
    /// A job is under way, and this check has run out of time.
    Stuck(CheckResult),
    /// The first thing to fix.
    Verdict,
    /// One of clippy's remarks, by its position.
    Advice(usize),
    /// The table of stages.
    List(String),
    /// Why grading could not be done.
    Trouble(String),
}

#[derive(Default)]
pub(super) struct State {
    /// The open stage's position, once it is known.
    pub(super) stage: Option<usize>,
    /// The open stage's latest grade.
    pub(super) grade: Option<StageGrade>,
    pub(super) body: Body,
    pub(super) hint: Option<String>,
    pub(super) advice: Vec<String>,
}

impl State {
    pub(super) fn page(&self, course: &Course) -> Page {
        let mut page = Page::default();
        let stage = self.stage.map(|position| &course.stages[position]);
        if let Some(stage) = stage {
            self.add_header(&mut page, course, stage);
        }
        let mut add = |tone, text: &str| page.body.push((tone, text.to_string()));
        match (&self.body, &self.grade, stage) {
            (Body::List(table), ..) => {
                add(Tone::Plain, table);
                add(
                    Tone::Plain,
                    "\nPress a stage's number to open it, or l to go back.",
                );
            }
            (Body::Trouble(error), ..) => {
                add(
                    Tone::Attention,
                    "Your file could not be graded. Save it to try again.",
                );
                add(Tone::Plain, error);
            }
            (Body::Stuck(check), ..) => {
                add(Tone::Attention, &check.name);
                add(Tone::Plain, check.failure.as_deref().unwrap_or_default());
                add(
                    Tone::Plain,
                    "\nThe other checks are still running. Save to start again.",
                );
            }
            (Body::Advice(position), ..) => {
                let (number, total) = (position + 1, self.advice.len());
                let heading = format!("clippy's advice, {number} of {total}. It costs no points.");
                add(Tone::Attention, &heading);
                add(Tone::Plain, &self.advice[*position]);
            }
            (Body::Verdict, Some(grade), Some(stage)) if grade.is_finished() => {
                self.congratulate(&mut add, course, stage);
            }
            (Body::Verdict, Some(grade), Some(stage)) => first_problem(&mut add, stage, grade),
            (_, Some(_), _) => add(Tone::Plain, "Checking..."),
            (_, None, _) => add(
                Tone::Plain,
                "Checking... The first time takes a little longer.",
            ),
        }

        if let (Some(hint), Body::Verdict) = (&self.hint, &self.body) {
            page.footer.push((Tone::Attention, format!("\n{hint}")));
        }
        let advice = if self.advice.is_empty() {
            ""
        } else {
            "c: clippy   "
        };
        let keys = format!("\nh: hint   l: list   n: next   {advice}q: quit");
        page.footer.push((Tone::Heading, keys));
        page
    }

    fn add_header(&self, page: &mut Page, course: &Course, stage: &Stage) {
        let (file, lesson) = (stage.student_file(), stage.folder.join("README.md"));
        let title = format!("Stage {}: {}", stage.id(), stage.title);
        page.header.push((Tone::Heading, title));
        let (file, lesson) = (course.relative(&file), course.relative(&lesson));
        let files = format!("Read {}\nEdit {}", lesson.display(), file.display());
        page.header.push((Tone::Plain, files));
        // An old score is not shown beside a new file.
        if let (Some(grade), Body::Verdict | Body::Advice(_)) = (&self.grade, &self.body) {
            let share = f64::from(grade.card.score()) / f64::from(grade.card.max_score());
            let filled = "#".repeat((share * BAR_WIDTH as f64) as usize);
            let bar = format!("[{filled:-<BAR_WIDTH$}] {}", grade.card.fraction());
            let tone = if grade.is_finished() {
                Tone::Good
            } else {
                Tone::Heading
            };
            page.header.push((tone, bar));
        }
        page.header.push((Tone::Plain, String::new()));
    }

    fn congratulate(&self, add: &mut impl FnMut(Tone, &str), course: &Course, stage: &Stage) {
        add(Tone::Good, "Every check passes. Well done!");
        match course.stages.get(course.position(stage) + 1) {
            Some(next) => add(Tone::Plain, &format!("Press n for stage {}.", next.id())),
            None => add(
                Tone::Plain,
                "That is the last stage. Press l to see them all.",
            ),
        }
        if !self.advice.is_empty() {
            add(
                Tone::Plain,
                "clippy has advice on style, which costs no points. Press c.",
            );
        }
        add(
            Tone::Plain,
            "`cargo kit play` runs the game on your finished stages.",
        );
        if let Some(note) = stage.provisional_note(&course.stages) {
            add(Tone::Plain, &format!("\n{note}"));
        }
    }
}

fn first_problem(add: &mut impl FnMut(Tone, &str), stage: &Stage, grade: &StageGrade) {
    if let Some(waiting) = grade.waiting_note() {
        add(Tone::Attention, &waiting);
    }
    if let Some(problem) = &grade.build_problem {
        add(Tone::Plain, problem);
    } else if let Some(check) = grade.card.first_failure() {
        let step = &stage.steps[check.step - 1];
        add(
            Tone::Attention,
            &format!("Step {}: {} ({})", step.number, step.title, check.name),
        );
        add(Tone::Plain, check.failure.as_deref().unwrap_or_default());
    }
}
