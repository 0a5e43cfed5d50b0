//! Grading one submission on Gradescope's machine, into `results.json`.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use grading::{Scorecard, Stage};
use serde_json::{Value, json};

use crate::build::{Grader, Toolchain};
use crate::class::sandbox::Sandbox;
use crate::commands::gradescope::{Args, Reveal};
use crate::course::Course;
use crate::files;
use crate::submission::Submission;
use crate::verdict::{Grade, StageGrade, Status};

/// Grades what is under `root`, as Gradescope lays it out.
pub fn write_results(course: &Course, stages: &[&Stage], root: &Path, args: &Args) -> Result<()> {
    let started = Instant::now();
    let sandbox = Sandbox::new(&[root]);
    // Only the instructor sees what is printed.
    let confinement = sandbox.warning();
    let confinement = confinement.unwrap_or("The student's code is confined.".into());
    say!("{confinement}");

    let submission = Submission::open(&root.join("submission"))?;
    let toolchain = Arc::new(Toolchain::find(course)?);
    let mut grade = Grade { stages: Vec::new() };
    let (mut tests, mut output) = (Vec::new(), String::new());
    for stage in stages {
        let found = match stages {
            [_] => submission.find_for_named(stage, &course.stages),
            _ => submission.find(stage),
        };
        let grader = Grader::new(course, stage, Arc::clone(&toolchain))?;
        let stage_grade = grader.grade(&found, &sandbox)?;
        tests.extend(tests_of(course, stage, &stage_grade, args.reveal));
        output += &summary(stage, &stage_grade);
        grade.stages.push(stage_grade);
    }
    if grade.status() == Status::Review {
        output += "Status: review. Mend this and submit again, or ask your instructor to look.\n";
    }

    let results = json!({
        "score": grade.score(),
        "execution_time": started.elapsed().as_secs(),
        "output": output,
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": { "status": grade.status(), "confinement": confinement },
        "tests": tests,
    });
    let path = root.join("results").join("results.json");
    files::write(&path, &serde_json::to_vec_pretty(&results)?)
}

/// What the student reads first. It gives away nothing about hidden checks.
fn summary(stage: &Stage, grade: &StageGrade) -> String {
    let checks = stage.checks().zip(&grade.card.checks);
    let shown = checks.filter(|((_, data), _)| !data.hidden);
    let checks = shown.map(|(_, check)| check.clone()).collect();
    let shown = Scorecard { checks };
    let mut text = format!("Stage {}: {}", stage.id(), shown.fraction());
    if shown.max_score() < stage.max_score() {
        text += ", without the hidden checks";
    }
    for note in &grade.notes {
        text += &format!("\n{note}");
    }
    text + "\n"
}

fn tests_of(course: &Course, stage: &Stage, grade: &StageGrade, reveal: Reveal) -> Vec<Value> {
    let stage_number = course.position(stage) + 1;
    let checks = stage.checks().zip(&grade.card.checks);
    let tests = checks.map(|((step, data), check)| {
        let place = step.checks.iter().take_while(|c| c.name != data.name);
        json!({
            "name": format!("{}, step {}: {}", stage.name(), step.number, check.name),
            "name_format": "text",
            "number": format!("{stage_number}.{}.{}", step.number, place.count() + 1),
            "score": check.score(),
            "max_score": check.max_score,
            "status": check.failure.as_ref().map_or("passed", |_| "failed"),
            "output": check.failure.as_deref().unwrap_or_default(),
            "output_format": "text",
            "visibility": match (data.hidden, reveal) {
                (false, _) => "visible",
                (true, Reveal::Never) => "hidden",
                (true, Reveal::AfterDueDate) => "after_due_date",
                (true, Reveal::AfterPublished) => "after_published",
            },
        })
    });
    tests.collect()
}
