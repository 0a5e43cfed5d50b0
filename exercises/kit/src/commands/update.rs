//! `cargo kit update`.

use std::path::Path;

use anyhow::Result;

use crate::course::Course;
use crate::handout::Handout;

pub fn run(course: &Course, handout: &Path) -> Result<()> {
    Handout::open(handout)?.install(&course.root)?;
    say!("This folder is up to date.");
    Ok(())
}
