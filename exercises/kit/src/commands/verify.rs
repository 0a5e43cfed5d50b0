//! `cargo kit verify`: proving that the checks can be trusted.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use grading::{Points, Stage, in_parallel};

use crate::answers::{self, Mutant};
use crate::build::{Grader, Host, Session, Unconfined};
use crate::course::Course;
use crate::submission::{Found, source_of};
use crate::verdict::Status;

#[derive(clap::Args)]
pub struct Args {
    /// The one stage to verify [default: every stage]
    stage: Option<String>,
    /// Also prove that each beginner's mistake in mistakes.toml loses points
    #[arg(long)]
    mistakes: bool,
    /// Also prove that each of cargo-mutants' mutants of the reference loses points
    #[arg(long)]
    mutants: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let mut session = Session::new(course)?;
    let mut sound = true;
    for stage in course.select(args.stage.as_deref())? {
        ensure!(
            !stage.is_withheld(),
            "this copy has no reference for {}",
            stage.id()
        );
        let grader = session.grader(stage)?;
        let reference = source_of(&stage.reference_file())?;
        sound &= verify_ends(grader, stage, &reference)?;
        if args.mistakes {
            sound &= verify_caught(
                grader,
                Kind::Mistakes,
                &answers::mistakes(stage, &reference)?,
            )?;
        }
        if args.mutants {
            let generated = answers::generated(course, stage, &reference)?;
            sound &= verify_caught(grader, Kind::Mutants, &generated)?;
        }
    }
    Ok(ExitCode::from(u8::from(!sound)))
}

/// Whether the reference gets full marks, and the starter compiles and gets none.
fn verify_ends(grader: &Grader, stage: &Stage, reference: &str) -> Result<bool> {
    let reference = grader.grade(&Found::Source(reference.into()), &Unconfined)?;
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

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Written by hand, so each must compile.
    Mistakes,
    /// Made by a tool, which cannot tell which will compile.
    Mutants,
}

/// Whether each of `wrong` loses points, or is known to behave as the reference does.
fn verify_caught(grader: &Grader, kind: Kind, wrong: &[Mutant]) -> Result<bool> {
    let grade = |mutant: &Mutant| grader.grade(&Found::Source(mutant.source.clone()), &Unconfined);
    let grades = in_parallel(wrong, Unconfined.threads(), grade);
    let (mut caught, mut same, mut unviable, mut missed) = (0, 0, 0, 0);
    for (
        Mutant {
            name, same_because, ..
        },
        grade,
    ) in wrong.iter().zip(grades)
    {
        let grade = grade?;
        match (
            &grade.build_problem,
            grade.card.first_failure(),
            same_because,
        ) {
            (Some(problem), ..) if kind == Kind::Mistakes => bail!("{name:?}: {problem}"),
            (Some(_), ..) => unviable += 1,
            (None, Some(_), _) => caught += 1,
            (None, None, Some(reason)) => {
                say!("    the same: {name}: {reason}");
                same += 1;
            }
            (None, None, None) => {
                say!("    FULL MARKS: {name}");
                missed += 1;
            }
        }
    }
    match kind {
        Kind::Mistakes => say!("    mistakes: {caught} lose points, {missed} missed"),
        Kind::Mutants => say!(
            "    mutants: {caught} lose points, {same} behave the same, {missed} missed, \
             {unviable} do not compile"
        ),
    }
    Ok(missed == 0)
}
