//! `cargo kit grade`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grading::Stage;

use crate::build::{Session, Unconfined};
use crate::course::Course;
use crate::submission::{Found, Submission};
use crate::verdict::{Grade, Status};

#[derive(clap::Args)]
pub struct Args {
    /// A submitted file, folder or zip [default: the files in this course folder]
    path: Option<PathBuf>,
    /// The one stage to grade [default: every stage, or those that PATH has a file for]
    #[arg(long)]
    stage: Option<String>,
    /// Print only JSON
    #[arg(long)]
    json: bool,
}

/// Exits with 0 for full marks, and with 1 if points were lost.
pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let mut session = Session::new(course)?;
    let stages = course.select(args.stage.as_deref())?;
    let work: Vec<(&Stage, Found)> = match (&args.path, &stages[..]) {
        (None, _) => {
            let own_file = |stage| (stage, Found::at(&Stage::student_file(stage)));
            stages.into_iter().map(own_file).collect()
        }
        (Some(path), &[stage]) => {
            let found = Submission::open(path)?.find_for_named(stage, &course.stages);
            vec![(stage, found)]
        }
        (Some(path), _) => handed_in(&Submission::open(path)?, stages),
    };

    let mut grade = Grade { stages: Vec::new() };
    let is_one_of_many = work.len() > 1;
    for (stage, found) in work {
        let stage_grade = session.grade(stage, &found, &Unconfined)?;
        if args.json {
            for note in &stage_grade.notes {
                eprintln!("{}: {note}", stage.id());
            }
        } else if is_one_of_many && found == Found::at(&stage.starter_file()) {
            let waits = stage_grade.waits_on.as_ref();
            let waits = waits.map_or(String::new(), |id| format!("; waits on stage {id}"));
            say!(
                "{}: {}, not started{waits}\n",
                stage.id(),
                stage_grade.card.fraction()
            );
        } else {
            say!("{}", stage_grade.page(stage));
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

/// The stages that the submission has a file for, or all of `stages` if it has none.
fn handed_in<'a>(submission: &Submission, stages: Vec<&'a Stage>) -> Vec<(&'a Stage, Found)> {
    let find = |stage| (stage, submission.find(stage));
    let mut work: Vec<_> = stages.into_iter().map(find).collect();
    let is_there = |(_, found): &(_, Found)| !matches!(found, Found::Missing(_));
    if work.iter().any(is_there) {
        work.retain(is_there);
    }
    work
}
