//! What `cargo test -p ex-<stage>` runs.

mod options;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;
use std::{env, thread};

use crate::own_tests::{cargo, run_own_tests};
use crate::{CheckProgram, Direct, NewSnapshots, Scorecard, Stage, files_in_dep_info, in_parallel};
use options::{HELP, Options, Task, full_name};

type Outcome = Result<ExitCode, Box<dyn Error>>;

/// Grades the stage in `folder`, and prints its page. The running program is its checks, which
/// have these `names` and were compiled with `source` as the student's file.
pub fn cargo_test(folder: &Path, source: &str, names: &[&str]) -> ExitCode {
    run(folder, source, names).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(folder: &Path, source: &str, names: &[&str]) -> Outcome {
    let options = Options::from_env().map_err(|error| format!("{error}; try `-- --help`"))?;
    let stage = Stage::load(folder)?;
    stage.match_checks(names)?;
    let mut selected: Vec<_> = stage.checks().collect();
    selected.retain(|(step, check)| options.selects(step.number, &check.name));
    match options.task {
        Task::Help => return show(HELP, true),
        Task::List => {
            let names = selected.iter().map(|(s, c)| full_name(s.number, &c.name));
            return show(
                &names.map(|name| name + ": test\n").collect::<String>(),
                true,
            );
        }
        Task::RunIgnored => return show("\nNo check is ignored, so none was run.\n\n", true),
        Task::Run if selected.is_empty() => {
            return Err("no check has such a name; add `-- --list` to see the names".into());
        }
        Task::Run => {}
    }
    if let Some(doubt) = doubt_about_build(&stage, source)? {
        eprintln!("{doubt}, so `cargo kit grade` gives the grade.");
        let arguments = ["run", "--quiet", "--package", "battleship-kit", "--"];
        let mut kit = cargo(&stage, &arguments);
        let status = kit.args(["grade", "--stage", stage.name()]).status()?;
        return Ok(ExitCode::from(status.code().unwrap_or(2) as u8));
    }

    let program = CheckProgram {
        path: &env::current_exe()?,
        stage: &stage,
        working_folder: folder,
        launcher: &Direct,
    };
    let snapshots = if stage.is_in_handout() {
        NewSnapshots::Discard
    } else {
        NewSnapshots::Keep
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let results = in_parallel(&selected, threads, |(step, check)| {
        program.run_with(step, check, snapshots)
    });
    let checks = results.into_iter().collect::<io::Result<_>>()?;
    let card = Scorecard { checks };

    // Only where it is the student who reads it: their tests could print what looks like a grade.
    let wants_own_tests = stage.is_in_handout() && selected.len() == stage.checks().count();
    let own_tests = if wants_own_tests {
        run_own_tests(&stage)?
    } else {
        None
    };
    let page = own_tests.unwrap_or_default() + &page(&stage, &card);
    show(&page, card.first_failure().is_none())
}

/// Why what Cargo has built may not be the student's one file as it stands, if there is a reason.
fn doubt_about_build(stage: &Stage, source: &str) -> io::Result<Option<String>> {
    let name = stage.file_name();
    if fs::read(stage.student_file())? != source.as_bytes() {
        // Cargo goes by dates, and has missed a file that was copied in with an older one.
        let file = File::options().append(true).open(stage.student_file());
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        return Ok(Some(format!("{name} is not the file that was compiled")));
    }
    if let Some(foreign) = stage.foreign_crates().first() {
        return Ok(Some(format!(
            "The stage's Cargo.toml has `{foreign}`, which the course does not allow"
        )));
    }
    let files = files_compiled(stage)?;
    if files.is_empty() {
        return Ok(Some(
            "Cargo has left no list of the files that it compiled".to_string(),
        ));
    }
    let sources = stage.sources();
    let is_foreign = |file: &&PathBuf| **file != stage.student_file() && !sources.contains(*file);
    let foreign = files.iter().find(is_foreign);
    Ok(foreign.map(|file| format!("{} was compiled in", file.display())))
}

/// The files that went into the stage's library, by the lists that lie beside this program.
fn files_compiled(stage: &Stage) -> io::Result<Vec<PathBuf>> {
    let program = env::current_exe()?;
    let start = format!("lib{}-", stage.package().replace('-', "_"));
    let mut files = Vec::new();
    for entry in fs::read_dir(program.with_file_name(""))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(hash) = name
            .strip_prefix(&start)
            .and_then(|rest| rest.strip_suffix(".rlib"))
        {
            let list = format!("{}{hash}.d", &start["lib".len()..]);
            let listed = files_in_dep_info(&program.with_file_name(list)).unwrap_or_default();
            files.extend(listed.iter().map(|file| stage.root().join(file)));
        }
    }
    Ok(files)
}

fn show(page: &str, passed: bool) -> Outcome {
    match io::stdout().write_all(page.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!passed))),
    }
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
    page.extend(card.advice().map(|advice| format!("Advice: {advice}\n\n")));
    let all = Stage::load_all(&stage.root().join("exercises")).unwrap_or_default();
    page.extend(stage.provisional_note(&all).map(|note| note + "\n\n"));
    page.extend(stage.hidden_note().map(|note| note + "\n\n"));
    page += &card.points_by_step(stage);
    page += &match left_out {
        0 => format!("Total: {}\n\n", card.fraction()),
        _ => format!("These checks only, not a grade: {}\n\n", card.fraction()),
    };
    page
}
