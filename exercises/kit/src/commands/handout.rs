//! `cargo kit handout`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::archive::{Archive, is_zip};
use crate::course::Course;
use crate::handout::Handout;
use crate::make_handout::make;

#[derive(clap::Args)]
pub struct Args {
    /// A new folder, a student's earlier handout, or a name that ends in .zip
    #[arg(value_name = "DIR|FILE.zip")]
    destination: PathBuf,
    /// Include the reference solutions of stages 1 to N
    #[arg(long, value_name = "N", default_value_t = 0)]
    solved_through: usize,
    /// Leave out the lessons and checks of the stages after N
    #[arg(long, value_name = "N")]
    through: Option<usize>,
}

pub fn run(course: &Course, args: &Args) -> Result<()> {
    let last = course.stages.len();
    let (solved, through) = (args.solved_through, args.through.unwrap_or(last));
    ensure!(
        (1..=last).contains(&through),
        "--through is {through}, but the first stage is 1 and the last stage is {last}"
    );
    ensure!(
        solved <= through,
        "--solved-through is {solved}, but the last stage is {through} in this handout"
    );
    let destination = args.destination.display();
    ensure!(
        !course.would_hold(&args.destination)?,
        "{destination} would become part of the course; choose a place outside it"
    );

    let handout = make(course, solved, through)?;
    if is_zip(&args.destination) {
        write_zip(&handout, &args.destination)?;
    } else {
        handout.install(&args.destination)?;
    }
    let solutions = match solved {
        0 => "no solutions".to_string(),
        1 => "the solution of stage 1".to_string(),
        _ => format!("the solutions of stages 1 to {solved}"),
    };
    let stages = match through {
        _ if through == last => String::new(),
        1 => " It holds stage 1 alone.".to_string(),
        _ => format!(" It holds stages 1 to {through}."),
    };
    say!("Wrote {destination}, with {solutions}.{stages}");
    Ok(())
}

/// Everything goes in a folder named after the zip, so that each week's unpacks beside the last,
/// not over it.
fn write_zip(handout: &Handout, destination: &Path) -> Result<()> {
    let folder = Path::new(destination.file_stem().unwrap_or_default());
    let mut zip = Archive::new();
    for (path, bytes) in &handout.files {
        zip.add_file(&folder.join(path), bytes)?;
    }
    zip.save(destination)
}
