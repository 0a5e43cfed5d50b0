//! `cargo kit grade`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grading::{Stage, run_own_tests};

use crate::build::{OwnWork, Unconfined, why_cargo_refuses};
use crate::course::{Course, StageOption};
use crate::submission::{Found, Submission};
use crate::verdict::{Grade, Status};

#[derive(Default)]
pub struct Args {
    pub path: Option<PathBuf>,
    pub stages: StageOption,
    pub json: bool,
    /// First run the student's own tests, as a handout's `cargo test` does
    pub own_tests: bool,
}

/// Exits with 0 for full marks, and with 1 if points were lost.
pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let work = work_to_grade(course, args)?;
    let mut own_work = OwnWork::new(course)?;
    let mut grade = Grade { stages: Vec::new() };
    for (stage, found) in &work {
        let is_started = !is_starter(stage, found);
        if args.own_tests
            && is_started
            && let Some(page) = run_own_tests(stage)?
        {
            say!("{page}");
        }
        let mut stage_grade = own_work.grade(stage, found, &Unconfined)?;
        let file = args.path.clone().unwrap_or(stage.student_file());
        if Found::at(&file) == *found {
            stage_grade.notes.extend(why_cargo_refuses(&file));
        }
        let (id, score) = (stage.id(), stage_grade.card.fraction());
        if args.json {
            for note in stage_grade.notes.iter().chain(&stage_grade.warnings) {
                eprintln!("{id}: {note}");
            }
        } else if is_started || work.len() == 1 {
            say!("{}", stage_grade.page(stage));
        } else if let Some(earlier) = &stage_grade.waits_on {
            say!("{id}: {score}, not started; waits on stage {earlier}\n");
        } else {
            say!("{id}: {score}, not started\n");
        }
        grade.stages.push(stage_grade);
    }

    if args.json {
        say!("{}", grade.to_json());
    } else {
        let unfinished = grade.stages.iter().find(|stage| !stage.is_finished());
        if let (Some(next), None) = (unfinished, &args.path) {
            say!("To go on, run `cargo kit watch {}`.", next.stage);
        }
        match grade.status() {
            Status::Graded => {}
            Status::Review => say!("Status: review"),
            Status::Missing => say!("Status: missing"),
        }
        say!("Total: {}/{}", grade.score(), grade.max_score());
    }
    Ok(ExitCode::from(u8::from(grade.score() < grade.max_score())))
}

/// The stages that count, each with its file.
fn work_to_grade<'a>(course: &'a Course, args: &Args) -> Result<Vec<(&'a Stage, Found)>> {
    let names = &args.stages.names;
    let stages = match names[..] {
        [] => course.stages.iter().collect(),
        _ => course.choose(names)?,
    };
    let submission = args.path.as_deref().map(Submission::open).transpose()?;
    let mut work = Vec::new();
    for &stage in &stages {
        let found = match &submission {
            None => Found::at(&stage.student_file()),
            Some(files) if stages.len() == 1 => files.find_for_named(stage, &course.stages),
            Some(files) => files.find(stage),
        };
        work.push((stage, found));
    }
    if names.is_empty() {
        let is_there = |found: &Found| !matches!(found, Found::Missing(_));
        work.retain(|(stage, file)| !stage.optional || is_there(file) && !is_starter(stage, file));
        if submission.is_some() && work.iter().any(|(_, found)| is_there(found)) {
            work.retain(|(_, found)| is_there(found));
        }
    }
    Ok(work)
}

fn is_starter(stage: &Stage, found: &Found) -> bool {
    *found == Found::at(&stage.starter_file())
}
