//! Running the tests that a student has written in their own file.

use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use crate::{Direct, End, Limits, Stage, printable, supervise};

/// Cargo only waits while the tests run, so it is the allowance on the clock that stops them.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(2),
    memory: 1 << 30,
    output: 16 << 20,
    kept: 4_000,
};

/// Runs the student's own tests, and gives a page on how they went. `None` if there are none.
pub fn run_own_tests(stage: &Stage) -> io::Result<Option<String>> {
    let source = fs::read_to_string(stage.student_file()).unwrap_or_default();
    if !source
        .lines()
        .any(|line| line.trim_start().starts_with("#[test]"))
    {
        return Ok(None);
    }
    let package = stage.package();
    let arguments = ["test", "--quiet", "--lib", "--package", &package];
    // Built first, with no limit, since the first build is slow.
    let built = cargo(stage, &arguments).arg("--no-run").output()?;
    let outcome = if built.status.success() {
        let mut tests = cargo(stage, &arguments);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut tests, 0);
        tests.env("RUST_BACKTRACE", "0");
        let finished = supervise(tests, "", LIMITS, &Direct)?;
        match finished.end {
            End::Exited(_) => finished.output,
            _ => format!(
                "{}\nThey did not finish, and were stopped.",
                finished.output
            ),
        }
    } else {
        format!("They do not compile. To see why, run `cargo test -p {package} --lib`.")
    };
    let heading = format!(
        "Your own tests in {}, apart from the points:",
        stage.file_name()
    );
    Ok(Some(format!(
        "{heading}\n{}\n",
        printable(outcome.replace('\r', "").trim())
    )))
}

/// Cargo, to be run in the course's root.
pub(crate) fn cargo(stage: &Stage, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(stage.root()).args(arguments);
    cargo
}
