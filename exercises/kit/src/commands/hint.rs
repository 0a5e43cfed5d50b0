//! `cargo kit hint`.

use anyhow::Result;
use grading::Stage;

use crate::build::Unconfined;
use crate::course::Course;
use crate::hints;
use crate::progress::Progress;

pub fn run(course: &Course, stage: Option<&Stage>) -> Result<()> {
    let mut progress = Progress::new(course)?;
    let stage = match stage {
        Some(stage) => stage,
        None => progress.first_unfinished(&Unconfined)?,
    };
    let grade = progress.grade(stage, &Unconfined)?;
    say!("{}", hints::next(course, stage, &grade));
    Ok(())
}
