//! The program that a stage's checks are compiled into. A grader starts it once for each check.

use std::alloc::System;
use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, ExitCode};
use std::sync::OnceLock;

use grading::{MEMORY_LIMIT, NAME_ALL, RUN_ONE, Report};

use crate::panics;

/// A check's name and its function.
pub type Check = (&'static str, fn());

/// It refuses to pass the memory limit, on every system.
#[global_allocator]
static ALLOCATOR: cap::Cap<System> = cap::Cap::new(System, MEMORY_LIMIT);

/// A stage's checks, as they were compiled.
pub struct Program {
    /// The stage's folder.
    pub folder: &'static str,
    /// The student's file.
    pub source: &'static str,
    /// The checks of each file.
    pub checks: &'static [&'static [Check]],
}

/// What the running check may need to know.
pub(crate) struct Running {
    pub(crate) stage_folder: &'static Path,
    /// The name of the student's file.
    pub(crate) student_file: String,
    pub(crate) source: &'static str,
    /// The grader's secret. The student's code never sees it, so it cannot claim a pass.
    secret: String,
}

static RUNNING: OnceLock<Running> = OnceLock::new();

pub(crate) fn running() -> &'static Running {
    RUNNING.get().expect("only a running check may call this")
}

impl Program {
    /// Does what a grader has started this process for. `None` if no grader has.
    pub fn serve(&self) -> Option<ExitCode> {
        let arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        match &arguments.collect::<Vec<_>>()[..] {
            [_, flag, name, student_file] if flag == RUN_ONE => {
                let (_, check) = *self.checks.concat().iter().find(|c| c.0 == name)?;
                self.run(check, student_file.clone())
            }
            [_, flag] if flag == NAME_ALL => {
                print!("{}", self.names().join("\n"));
                Some(ExitCode::SUCCESS)
            }
            _ => None,
        }
    }

    /// Grades the stage, as `cargo test` asks.
    #[inline] // So that it is compiled, and its crates are linked, only where it is called.
    pub fn grade(&self) -> ExitCode {
        grading::cargo_test(Path::new(self.folder), self.source, &self.names())
    }

    fn names(&self) -> Vec<&'static str> {
        self.checks.concat().iter().map(|&(name, _)| name).collect()
    }

    fn run(&self, check: fn(), student_file: String) -> ! {
        // Reading to the end also leaves nothing for a student's stray `read_line` to wait on.
        let secret = io::read_to_string(io::stdin()).unwrap_or_default();
        RUNNING.get_or_init(|| Running {
            stage_folder: Path::new(self.folder),
            student_file,
            source: self.source,
            secret,
        });
        #[cfg(unix)]
        leave_nothing_behind();
        finish(&panics::catch(check))
    }
}

/// Sends `report` to the grader, and ends the process.
pub(crate) fn finish(report: &Report) -> ! {
    // One write, after whatever the student printed. If it fails there is no proof, and no pass.
    let text = report.signed(&running().secret);
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and(stdout.flush());
    process::exit(i32::from(written.is_err()))
}

/// A check has a process group of its own, which Ctrl-C does not reach. So it watches its parent,
/// and takes the group down if the parent has gone.
#[cfg(unix)]
fn leave_nothing_behind() {
    use rustix::process::{self, Resource, Rlimit, Signal};

    let no_core_dump = Rlimit {
        current: Some(0),
        maximum: Some(0),
    };
    let _ = process::setrlimit(Resource::Core, no_core_dump);
    let parent = process::getppid();
    std::thread::spawn(move || {
        while process::getppid() == parent {
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        process::kill_process_group(process::getpid(), Signal::KILL)
    });
}
