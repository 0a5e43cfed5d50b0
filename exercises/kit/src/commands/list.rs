//! `cargo kit list`.

use anyhow::Result;

use crate::build::Unconfined;
use crate::course::Course;
use crate::progress::Progress;

pub fn run(course: &Course) -> Result<()> {
    say!("{}", Progress::new(course)?.table(&Unconfined, true)?);
    Ok(())
}
