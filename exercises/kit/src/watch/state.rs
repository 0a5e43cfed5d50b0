//! What the watch knows, and the page that shows it.

use grading::{CheckResult, Stage};

use super::page::{Page, Tone};
use super::warm_up::WarmUp;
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
    /// A job is under way, and the file has this compile error, with any advice on it.
    CompileError(String, Option<String>),
    /// The first thing to fix.
    Verdict,
    /// One of clippy's remarks, by its position.
    Clippy(usize),
    WarmUp(WarmUp),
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
    pub(super) clippy: Vec<String>,
    /// The body's first line on the screen, once the student has scrolled.
    pub(super) top: Option<usize>,
}

impl State {
    pub(super) fn is_busy(&self) -> bool {
        matches!(
            self.body,
            Body::Waiting | Body::Stuck(_) | Body::CompileError(..)
        )
    }

    pub(super) fn page(&self, course: &Course) -> Page {
        let mut page = Page::default();
        let stage = self.stage.map(|position| &course.stages[position]);
        if let Some(stage) = stage {
            self.add_header(&mut page, course, stage);
        }
        match (&self.body, &self.grade, stage) {
            (Body::List(table), ..) => {
                page.add(Tone::Plain, table);
                page.add(
                    Tone::Plain,
                    "\nPress a stage's number (0 for 10) to open it, or l to go back.",
                );
            }
            (Body::Trouble(error), ..) => {
                page.add(
                    Tone::Attention,
                    "Your file could not be graded. Save it to try again.",
                );
                page.add(Tone::Plain, error);
            }
            (Body::Stuck(check), ..) => {
                page.add(Tone::Attention, &check.name);
                page.add(Tone::Plain, check.failure.as_deref().unwrap_or_default());
                page.add(
                    Tone::Plain,
                    "\nThe other checks are still running. Save to start again.",
                );
            }
            (Body::CompileError(error, advice), ..) => {
                add_advice(&mut page, advice.as_deref());
                page.add(Tone::Plain, error);
            }
            (Body::Clippy(position), ..) => {
                let (number, total) = (position + 1, self.clippy.len());
                page.add(
                    Tone::Attention,
                    format!("clippy's advice, {number} of {total}. It costs no points."),
                );
                page.add(Tone::Plain, &self.clippy[*position]);
            }
            (Body::WarmUp(WarmUp::ToFix(problem)), ..) => {
                page.add(Tone::Attention, "Warm-ups, which earn no points");
                page.add(Tone::Plain, problem);
            }
            (Body::WarmUp(WarmUp::AllPass), ..) => {
                page.add(Tone::Good, "Every warm-up passes. Now go on to step 1.");
            }
            (Body::Verdict, Some(grade), Some(stage)) => {
                self.add_verdict(&mut page, course, stage, grade)
            }
            (_, Some(_), _) => page.add(Tone::Plain, "Checking..."),
            (_, None, _) => page.add(
                Tone::Plain,
                "Checking... The first time takes a little longer.",
            ),
        }
        let clippy = if self.clippy.is_empty() {
            ""
        } else {
            "c: clippy   "
        };
        page.keys = format!("h: hint   l: list   n: next   {clippy}q: quit");
        page
    }

    fn add_header(&self, page: &mut Page, course: &Course, stage: &Stage) {
        let title = format!("Stage {}: {}", stage.id(), stage.title);
        page.header.push((Tone::Title, title));
        let file = match (&self.body, stage.warm_up_file()) {
            (Body::WarmUp(WarmUp::ToFix(_)), Some(warm_ups)) => warm_ups,
            _ => stage.student_file(),
        };
        let lesson = stage.folder.join("README.md");
        let (file, lesson) = (course.relative(&file), course.relative(&lesson));
        let files = format!("Read {}\nEdit {}", lesson.display(), file.display());
        page.header.push((Tone::Plain, files));

        // An old score is not shown beside a new file.
        match (&self.grade, &self.body) {
            (Some(grade), Body::Verdict | Body::Clippy(_)) => {
                let share = f64::from(grade.card.score()) / f64::from(grade.card.max_score());
                let filled = "#".repeat((share * BAR_WIDTH as f64) as usize);
                let bar = format!("[{filled:-<BAR_WIDTH$}] {}", grade.card.fraction());
                let tone = if grade.is_finished() {
                    Tone::Good
                } else {
                    Tone::Score
                };
                page.header.push((tone, bar));
            }
            (_, Body::CompileError(..)) => {
                page.header.push((Tone::Score, "Counting points...".into()))
            }
            _ => {}
        }
    }

    fn add_verdict(&self, page: &mut Page, course: &Course, stage: &Stage, grade: &StageGrade) {
        if let Some(waiting) = grade.waiting_note() {
            page.add(Tone::Attention, waiting);
        }
        match &self.hint {
            Some(hint) => page.add(Tone::Attention, format!("{hint}\n")),
            None => add_advice(page, grade.advice()),
        }
        if let Some(problem) = &grade.build_problem {
            page.add(Tone::Plain, problem);
        } else if let Some(check) = grade.card.first_failure() {
            let step = &stage.steps[check.step - 1];
            page.add(
                Tone::Title,
                format!("Step {}: {} ({})", step.number, step.title, check.name),
            );
            page.add(Tone::Plain, check.failure.as_deref().unwrap_or_default());
            if let Some(file) = stage.warm_up_file().filter(|_| check.step == 1) {
                let file = course.relative(&file).display();
                page.add(
                    Tone::Plain,
                    format!("\nTo warm up first, edit and save {file}."),
                );
            }
        } else {
            self.congratulate(page, course, stage);
        }
        // Beside a compile error, the notes would only say the same again.
        let provisional = stage.provisional_note(&course.stages);
        for note in grade.notes.iter().filter(|_| grade.build_problem.is_none()) {
            if grade.is_finished() || provisional.as_ref() != Some(note) {
                page.add(Tone::Plain, format!("\n{note}"));
            }
        }
        for warning in &grade.warnings {
            page.add(
                Tone::Attention,
                "\nThe compiler suspects a bug here. It costs no points.",
            );
            page.add(Tone::Plain, warning);
        }
    }

    fn congratulate(&self, page: &mut Page, course: &Course, stage: &Stage) {
        page.add(Tone::Good, "Every check passes. Well done!");
        let play = match stage.little_game() {
            Some(game) if !stage.is_in_handout() => {
                format!("cargo run -p {} --example {game}", stage.package())
            }
            None if !stage.is_in_handout() => "cargo kit play".to_string(),
            _ => "cargo run".to_string(),
        };
        page.add(
            Tone::Plain,
            format!("To play on your own code, press q and run `{play}`."),
        );
        let next = match course.stages.get(course.position(stage) + 1) {
            Some(next) if next.optional => {
                format!("Press n for stage {}, which is optional.", next.id())
            }
            Some(next) => format!("Press n for stage {}.", next.id()),
            None => "That is the last stage here. Press l to see them all.".to_string(),
        };
        page.add(Tone::Plain, next);
        if !self.clippy.is_empty() {
            page.add(
                Tone::Plain,
                "clippy has advice on style, which costs no points. Press c.",
            );
        }
        if let Some(note) = stage.hidden_note() {
            page.add(Tone::Plain, format!("\n{note}"));
        }
    }
}

fn add_advice(page: &mut Page, advice: Option<&str>) {
    if let Some(advice) = advice {
        page.add(Tone::Attention, format!("{advice}\n"));
    }
}
