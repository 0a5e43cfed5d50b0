//! Checking a stage's warm-ups: one file of ordinary tests, which earns no points.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Result, bail};
use grading::{Direct, End, Finished, Limits, supervise};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(4),
    memory: 640 << 20,
    output: 1 << 20,
    kept: 32 << 10,
};

/// How the warm-ups went.
pub(super) enum WarmUp {
    AllPass,
    /// The first thing to fix.
    ToFix(String),
}

/// Compiles `file` in `scratch`, and runs its tests in the order of their names.
pub(super) fn check(root: &Path, file: &Path, scratch: &Path) -> Result<WarmUp> {
    let run = |mut command: Command| -> io::Result<Finished> {
        command.current_dir(root).env("RUST_BACKTRACE", "0");
        supervise(command, "", LIMITS, &Direct)
    };
    let program = scratch
        .join("warm_up")
        .with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--test", "--allow=warnings", "-o"]);
    rustc.arg(&program).arg(file);
    let compiled = run(rustc)?.output.replace('\r', "");
    if !program.exists() {
        let first_error = compiled.split("\n\n").next().unwrap_or_default();
        if !first_error.contains("--> ") {
            bail!("the compiler gave no program: {first_error}");
        }
        return Ok(WarmUp::ToFix(first_error.to_string()));
    }

    let mut tests = Command::new(program);
    tests.arg("--test-threads=1");
    let finished = run(tests)?;
    let output = finished.output.replace('\r', "");
    Ok(match (finished.end, output.split("\n---- ").nth(1)) {
        (End::Exited(status), _) if status.success() => WarmUp::AllPass,
        (End::Exited(_), Some(failure)) => WarmUp::ToFix(explain(failure)),
        _ => {
            let last = output.lines().rfind(|line| line.starts_with("test "));
            let name = last.unwrap_or("a test").trim_end_matches([' ', '.']);
            WarmUp::ToFix(format!(
                "{name} did not finish. Look for a loop that never ends."
            ))
        }
    })
}

/// One test's part of the test runner's output, without what a beginner does not need.
fn explain(failure: &str) -> String {
    let name = failure.split(' ').next().unwrap_or_default();
    if let Some((_, rest)) = failure.split_once("not yet implemented: ") {
        return format!(
            "{} is not written yet.",
            rest.lines().next().unwrap_or(name)
        );
    }
    let mut text = format!("The test `{name}` fails.\n");
    for line in failure
        .lines()
        .skip(1)
        .take_while(|line| *line != "failures:")
    {
        if let Some((_, place)) = line.split_once(" panicked at ") {
            text += &format!("at {}\n", place.trim_end_matches(':'));
        } else if !line.is_empty() && !line.starts_with("note: ") {
            text += &line
                .replace("  left:", "got:     ")
                .replace(" right:", "expected:");
            text += "\n";
        }
    }
    text.trim_end().to_string()
}
