//! `cargo kit verify`.

use std::process::ExitCode;

use anyhow::Result;
use harness::grading::{Points, Stage};

use crate::course::Course;
use crate::grader::{Session, Unconfined};
use crate::submission::Found;
use crate::verdict::Status;

#[derive(clap::Args)]
pub struct Args {
    /// The one stage to verify [default: every stage]
    stage: Option<String>,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let mut session = Session::new(course)?;
    let mut sound = true;
    for stage in course.select(args.stage.as_deref())? {
        sound &= verify(&mut session, stage)?;
    }
    Ok(ExitCode::from(u8::from(!sound)))
}

fn verify(session: &mut Session, stage: &Stage) -> Result<bool> {
    let grader = session.grader(stage)?;
    let reference = grader.grade(&Found::at(&stage.reference_file()), &Unconfined)?;
    let starter = grader.grade(&Found::at(&stage.starter_file()), &Unconfined)?;
    let (best, least) = (reference.card.fraction(), starter.card.fraction());
    say!(
        "{:<12} reference {best:>5}   starter {least:>4}",
        stage.id()
    );

    let reference_passes = reference.is_finished() && reference.status == Status::Graded;
    if !reference_passes {
        say!(
            "\nThe reference must get full marks:\n\n{}",
            reference.page(stage)
        );
    }
    let starter_fails = starter.build_problem.is_none() && starter.card.score() == Points::ZERO;
    if !starter_fails {
        say!(
            "\nThe starter must compile and get 0:\n\n{}",
            starter.page(stage)
        );
    }
    Ok(reference_passes && starter_fails)
}
