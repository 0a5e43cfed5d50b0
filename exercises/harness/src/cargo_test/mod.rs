//! What `cargo test -p ex-<stage>` runs.

mod options;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, thread};

use crate::check::child::Program;
use grading::{CheckProgram, Direct, Finding, Scorecard, Stage, in_parallel, inspect};
use options::{Options, full_name};

/// Set while the checks run again after a stale build, so that they do so only once.
const REBUILT: &str = "BATTLESHIP_REBUILT";

/// Grades the stage, and prints its page.
pub fn grade(program: &Program) -> ExitCode {
    let graded = try_grade(Path::new(program.folder), program.source, &program.names());
    graded.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn show(page: &str, passed: bool) -> Result<ExitCode, Box<dyn Error>> {
    match io::stdout().write_all(page.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!passed))),
    }
}

fn try_grade(folder: &Path, source: &str, names: &[&str]) -> Result<ExitCode, Box<dyn Error>> {
    let options = Options::from_env()?;
    let stage = Stage::load(folder)?;
    stage.match_checks(names)?;
    let mut selected: Vec<_> = stage.checks().collect();
    selected.retain(|(step, check)| options.selects(step.number, &check.name));
    if options.list {
        let names = selected.iter().map(|(s, c)| full_name(s.number, &c.name));
        return show(
            &names.map(|name| name + ": test\n").collect::<String>(),
            true,
        );
    }
    if selected.is_empty() {
        return Err("no check has such a name; add `-- --list` to see the names".into());
    }
    if fs::read(stage.student_file())? != source.as_bytes() {
        return rebuild(&stage);
    }

    let card = match inspect(source, &stage) {
        Some(Finding::Refused(reason)) => Scorecard::zero(&stage, &reason),
        Some(Finding::Unusual(_)) | None => {
            let program = CheckProgram {
                path: &env::current_exe()?,
                stage: &stage,
                working_folder: folder,
                launcher: &Direct,
            };
            let threads = thread::available_parallelism().map_or(1, usize::from);
            let results = in_parallel(&selected, threads, |(step, check)| program.run(step, check));
            let checks = results.into_iter().collect::<io::Result<_>>()?;
            Scorecard { checks }
        }
    };
    show(&page(&stage, &card), card.first_failure().is_none())
}

fn page(stage: &Stage, card: &Scorecard) -> String {
    let failed = card.checks.iter().filter(|c| c.failure.is_some()).count();
    let passed = card.checks.len() - failed;
    let left_out = stage.checks().count() - card.checks.len();
    let verdict = if failed == 0 { "ok" } else { "FAILED" };

    let mut page = format!("\nStage {}: {}\n\n", stage.id(), stage.title);
    page += &card.details(stage);
    page += &format!(
        "\ntest result: {verdict}. {passed} passed; {failed} failed; {left_out} filtered out\n\n"
    );
    let all = Stage::load_all(&stage.root().join("exercises")).unwrap_or_default();
    page.extend(stage.provisional_note(&all).map(|note| note + "\n\n"));
    page += &card.points_by_step(stage);
    page += &match left_out {
        0 => format!("Total: {}\n\n", card.fraction()),
        _ => format!("These checks only, not a grade: {}\n\n", card.fraction()),
    };
    page
}

/// Cargo goes by a file's date, so one that was copied in with an older date is not compiled, and
/// these checks would grade the file that was there before it.
fn rebuild(stage: &Stage) -> Result<ExitCode, Box<dyn Error>> {
    let name = stage.file_name();
    let Some(cargo) = env::var_os("CARGO").filter(|_| env::var_os(REBUILT).is_none()) else {
        return Err(
            format!("{name} has changed since it was compiled; run the checks again").into(),
        );
    };
    eprintln!("{name} is not the file that was compiled, so it is being compiled now.");
    let file = File::options().append(true).open(stage.student_file())?;
    file.set_modified(SystemTime::now())?;
    let status = Command::new(cargo)
        .args(["test", "--test", "checks", "-p", &stage.package(), "--"])
        .args(env::args_os().skip(1))
        .env(REBUILT, "1")
        .status()?;
    show("", status.success())
}
