//! `cargo kit watch`.

use anyhow::Result;

use crate::course::Course;

#[derive(clap::Args)]
pub struct Args {
    /// The stage to open [default: the first that is not finished]
    pub stage: Option<String>,
    /// Changes nothing, since saves are always found by polling
    #[arg(long, hide = true)]
    pub poll: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<()> {
    let stage = args.stage.as_ref().map(|name| course.stage(name));
    crate::watch::run(course, stage.transpose()?)
}
