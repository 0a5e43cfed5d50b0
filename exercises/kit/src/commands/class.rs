//! `cargo kit class`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use grading::Stage;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::build::{Host, Unconfined};
use crate::class::batch::{Batch, Outcome};
use crate::class::download::{Download, Student, one_line};
use crate::class::gradebook::Gradebook;
use crate::class::outputs::{GRADEBOOK, GRADES, Overview};
use crate::class::sandbox::Sandbox;
use crate::class::store::Store;
use crate::class::tally::Tally;
use crate::course::{Course, StageOption};
use crate::submission::Found;
use crate::verdict::Status;

/// The most students that one list in the terminal names. The report names them all.
const LISTED: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// A Canvas, Moodle or Blackboard download (zip or unpacked), or a folder for each student
    submissions: PathBuf,
    #[command(flatten)]
    stages: StageOption,
    /// The folder for grades, feedback and the report. A rerun grades only what has changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Your Canvas gradebook export or Moodle grading worksheet, to fill in for upload
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column to fill, by its heading or Canvas's number for the assignment
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Enter points as they are, even if the gradebook's column is out of another total
    #[arg(long, requires = "gradebook")]
    no_scale: bool,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Run students' code with all of your rights
    #[arg(long)]
    unconfined: bool,
}

/// Exits with 0 if every student has a score, however low.
pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    let download = Download::open(&args.submissions, &args.out)?;
    let students = &download.students[..];
    say!(
        "Found {}: {}.",
        download.site,
        count(students.len(), "student")
    );
    let is_named = !args.stages.names.is_empty();
    let stages = match is_named {
        true => course.choose(&args.stages.names)?,
        false => stages_handed_in(course, students)?,
    };
    let gradebook = open_gradebook(args, &stages)?;
    let store = Store::open(&args.out)?;
    let sandbox = confine(course, args)?;

    let batch = Batch::new(
        course,
        &stages,
        is_named && stages.len() == 1,
        &store,
        &sandbox,
    )?;
    let mut notices = match batch.try_references() {
        Err(_) if sandbox.is_cancelled() => Vec::new(),
        tried => tried?,
    };
    let jobs = args.jobs.map_or(Unconfined.threads(), usize::from);
    let outcomes = batch.grade_all(students, jobs)?;
    if sandbox.is_cancelled() {
        eprintln!("Interrupted. The grades so far are saved; run the same command to go on.");
        return Ok(ExitCode::from(130));
    }

    let tally = Tally::of(&batch, &stages, students, &outcomes)?;
    if !download.ignored.is_empty() {
        let ignored = download.ignored.join(", ");
        notices.push(format!("Not taken for submissions: {ignored}."));
    }
    let filled = gradebook.map(|book| book.fill(&tally, !args.no_scale));
    let overview = Overview {
        site: download.site,
        stages: &stages,
        batch: &batch,
        tally: &tally,
        unconfined: sandbox.warning(),
        notices,
        gradebook: filled.as_ref(),
    };
    overview.write(&store.folder)?;
    summarise(&overview, &outcomes, args);

    let failed = tally.rows.iter().filter(|row| row.score.is_none()).count();
    let who = count(failed, "student");
    ensure!(failed == 0, "{who} could not be graded; run again to retry");
    Ok(ExitCode::SUCCESS)
}

/// The stages that anyone has worked on or, failing that, has handed in the starter of.
fn stages_handed_in<'a>(course: &'a Course, students: &[Student]) -> Result<Vec<&'a Stage>> {
    let mut counts = vec![(0, 0); course.stages.len()];
    for submission in students.iter().map(Student::open) {
        for (stage, (worked, there)) in course.stages.iter().zip(&mut counts) {
            if submission.has_work_for(stage) {
                *worked += 1;
            } else if let Found::Source(_) = submission.find(stage) {
                *there += 1;
            }
        }
    }
    let any_work = counts.iter().any(|(worked, _)| *worked > 0);
    let mut stages = Vec::new();
    for (stage, (worked, there)) in course.stages.iter().zip(counts) {
        let handed_in = if any_work { worked } else { there };
        if handed_in > 0 {
            say!("Stage {} was handed in by {handed_in}.", stage.id());
            stages.push(stage);
        }
    }
    if stages.is_empty() {
        bail!("nobody handed in a file for any stage; name the stage with --stage");
    }
    Ok(stages)
}

/// The gradebook is read before anyone is graded, so that a wrong file costs no time.
fn open_gradebook(args: &Args, stages: &[&Stage]) -> Result<Option<Gradebook>> {
    let Some(path) = &args.gradebook else {
        return Ok(None);
    };
    let gradebook = Gradebook::open(path, args.column.as_deref(), stages)?;
    let is_written = |name| fs::canonicalize(args.out.join(name)).ok() == path.canonicalize().ok();
    ensure!(
        !is_written(GRADEBOOK) && !is_written(GRADES),
        "{} would be written over; move it out of the --out folder",
        path.display()
    );
    Ok(Some(gradebook))
}

fn confine(course: &Course, args: &Args) -> Result<Sandbox> {
    let sandbox = match args.unconfined {
        true => Sandbox::off(),
        false => Sandbox::new(&[&course.root, &args.submissions, &args.out]),
    };
    match sandbox.warning() {
        Some(warning) => eprintln!("warning: {warning} See docs/confinement.md."),
        None => say!("Students' code is confined."),
    }
    // The first signal lets the scratch folders be removed. A second one does not wait.
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, 130, Arc::clone(&sandbox.cancelled))?;
        flag::register(signal, Arc::clone(&sandbox.cancelled))?;
    }
    Ok(sandbox)
}

fn summarise(overview: &Overview, outcomes: &[Outcome], args: &Args) {
    let tally = overview.tally;
    let those = |is_so: fn(&&Outcome) -> bool| outcomes.iter().filter(is_so).count();
    say!(
        "Graded {}, unchanged {}. Mean {:.1}, median {}, out of {}.",
        those(|outcome| matches!(outcome, Outcome::Graded)),
        those(|outcome| matches!(outcome, Outcome::Unchanged)),
        tally.mean(),
        tally.median(),
        tally.max_score
    );
    for (status, heading) in [(Status::Review, "To review"), (Status::Missing, "Missing")] {
        let lines = tally
            .with(status)
            .map(|(_, row)| format!("{}: {}", row.student.title(), row.note));
        list(heading, &Vec::from_iter(lines));
    }
    if let Some(filled) = overview.gradebook {
        say!("\n{}", filled.summary);
        for (heading, names) in &filled.lists {
            list(heading, names);
        }
    }
    say!("");
    for notice in &overview.notices {
        say!("{notice}");
    }
    let upload = overview.gradebook.map_or("", |_| "gradebook.csv, ");
    let out = one_line(&args.out.to_string_lossy());
    say!("Wrote grades.csv, {upload}report.html, junit.xml and feedback/ in {out}");
}

fn list(heading: &str, lines: &[String]) {
    if !lines.is_empty() {
        say!("\n{heading} ({}):", lines.len());
    }
    for line in lines.iter().take(LISTED) {
        say!("  {line}");
    }
    if lines.len() > LISTED {
        say!("  and {} more, in report.html", lines.len() - LISTED);
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
