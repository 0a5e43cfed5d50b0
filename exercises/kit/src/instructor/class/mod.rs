//! `cargo kit class`.

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::course::Course;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_course: &Course, _args: &Args) -> Result<ExitCode> {
    bail!("this command is not built yet")
}
