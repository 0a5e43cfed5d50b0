//! `cargo kit class`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::build::{Host, Unconfined};
use crate::class::adjustments;
use crate::class::assignment::Assignment;
use crate::class::batch::Batch;
use crate::class::download::{Download, Site, Users};
use crate::class::gradebook::{Gradebook, People};
use crate::class::groups::{self, Group};
use crate::class::history::History;
use crate::class::outputs::{GRADEBOOK, GRADES, HiddenChecks, Overview, count};
use crate::class::roster::Roster;
use crate::class::sandbox::Sandbox;
use crate::class::store::Store;
use crate::class::tally::Tally;
use crate::course::{Course, StageOption};

#[derive(clap::Args)]
pub struct Args {
    /// A Canvas, Moodle, Brightspace or Blackboard download (zip or unpacked), or a folder for each
    /// student. Without --stage, it is graded on the stages that most of the class handed in
    submissions: PathBuf,
    #[command(flatten)]
    stages: StageOption,
    /// The folder for grades, feedback, the report and your adjustments.csv. A rerun grades only
    /// what has changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Your Canvas or Brightspace export, or Moodle grading worksheet, to fill in for upload
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column to fill, by its heading or Canvas's number for the assignment
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Enter points as they are, even if the gradebook's column is out of another total
    #[arg(long, requires = "gradebook")]
    no_scale: bool,
    /// Give a group's grade to each member: Canvas's group export, or two columns (id, group)
    #[arg(long, value_name = "FILE")]
    groups: Option<PathBuf>,
    /// Leave the details of hidden checks out of feedback, so that they can be used again
    #[arg(long)]
    keep_hidden: bool,
    /// How many students to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Run students' code with all of your rights
    #[arg(long)]
    unconfined: bool,
}

/// Exits with 0 if every student has a score, however low.
pub fn run(course: &Course, args: &Args) -> Result<ExitCode> {
    // Every file is read before anyone is graded, so that a wrong one costs no time.
    let mut notices = Vec::new();
    let gradebook = args
        .gradebook
        .as_deref()
        .map(|path| open_gradebook(path, &args.out))
        .transpose()?;
    let nobody = People::default();
    let people = gradebook.as_ref().map_or(&nobody, Gradebook::people);
    let groups = args
        .groups
        .as_deref()
        .map_or(Ok(Vec::new()), groups::read)?;
    let adjustments = adjustments::read(&args.out, &mut notices)?;
    let download = Download::open(&args.submissions, &args.out, &canvas_users(people, &groups))?;
    let hand_ins = &download.hand_ins;
    say!(
        "Found {}: {}.",
        download.site,
        count(hand_ins.len(), "student")
    );
    let assignment = Assignment::new(course, &args.stages.names, hand_ins)?;
    let target = |book: &Gradebook| {
        book.target(
            args.column.as_deref(),
            !args.no_scale,
            &assignment,
            hand_ins,
        )
    };
    let target = gradebook.as_ref().map(target).transpose()?;
    let roster = Roster::new(hand_ins, people, &groups, &adjustments, &assignment)?;

    let store = Store::open(&args.out)?;
    let mut history = History::open(&args.out)?;
    adjustments::create(&args.out)?;
    let sandbox = confine(course, args)?;
    let mut batch = Batch::new(&assignment, &store, &sandbox)?;
    match batch.try_references() {
        Err(_) if sandbox.is_cancelled() => {}
        warnings => notices.extend(warnings?),
    }
    batch.grade_all(
        &roster.hand_ins(),
        args.jobs.map_or(Unconfined.threads(), usize::from),
    )?;
    if sandbox.is_cancelled() {
        eprintln!("Interrupted. The grades so far are saved; run the same command to go on.");
        return Ok(ExitCode::from(130));
    }

    let tally = Tally::of(&assignment, &roster, &batch, &mut history)?;
    notices.extend(assignment.notices.iter().cloned());
    notices.extend(tally.notices());
    if !download.ignored.is_empty() {
        notices.push(format!(
            "Not taken for submissions: {}.",
            download.ignored.join(", ")
        ));
    }
    let mut overview = Overview {
        site: download.site,
        assignment: &assignment,
        batch: &batch,
        tally: &tally,
        hidden_checks: if args.keep_hidden {
            HiddenChecks::Kept
        } else {
            HiddenChecks::Shown
        },
        unconfined: sandbox.warning(),
        notices,
        gradebook: None,
    };
    if let (Some(gradebook), Some(target)) = (&gradebook, &target) {
        overview.fill(gradebook, target)?;
    }
    overview.write(&args.out, history)?;

    let failed = tally.rows.iter().filter(|row| row.score.is_none()).count();
    let who = count(failed, "student");
    ensure!(
        failed == 0,
        "{who} could not be graded, for the reason above; run again to retry"
    );
    Ok(ExitCode::SUCCESS)
}

fn open_gradebook(path: &Path, out: &Path) -> Result<Gradebook> {
    let gradebook = Gradebook::open(path)?;
    let is_written = |name| out.join(name).canonicalize().ok() == path.canonicalize().ok();
    ensure!(
        !is_written(GRADEBOOK) && !is_written(GRADES),
        "{} would be written over; move it out of the --out folder",
        path.display()
    );
    Ok(gradebook)
}

fn canvas_users(people: &People, groups: &[Group]) -> Users {
    let members = groups.iter().flat_map(|group| &group.members);
    let mut users: Users = members
        .map(|member| (member.canvas_id.clone(), member.name.clone()))
        .collect();
    if people.site == Site::Canvas {
        users.extend(
            people
                .iter()
                .map(|person| (person.id.clone(), person.name.clone())),
        );
    }
    users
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
