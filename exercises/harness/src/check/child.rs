//! Runs one check in this process, and reports how it went to the process that started it.

use std::alloc::System;
use std::env;
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::sync::{Mutex, OnceLock};

use super::story::{labelled, told};
use grading::{FAILED, MAX_MESSAGE, MEMORY_LIMIT, NAME_ALL, PASSED, RUN_ONE, cut};

/// A check's name and its function.
pub type Check = (&'static str, fn());

/// An allocator that refuses to pass the memory limit, on every system.
pub type Allocator = cap::Cap<System>;

/// The allocator for a stage's checks.
pub const fn allocator() -> Allocator {
    cap::Cap::new(System, MEMORY_LIMIT)
}

/// A stage's checks, as they were compiled.
pub struct Program {
    /// The stage's folder.
    pub folder: &'static str,
    /// The student's file.
    pub source: &'static str,
    /// The checks of each file.
    pub checks: &'static [&'static [Check]],
}

impl Program {
    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.checks.concat().iter().map(|&(name, _)| name).collect()
    }

    /// Does what a grader has started this process for. `None` if no grader has.
    pub fn serve(&self) -> Option<ExitCode> {
        let arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
        match &arguments.collect::<Vec<_>>()[..] {
            [_, flag, name, file] if flag == RUN_ONE => {
                let (_, check) = *self.checks.concat().iter().find(|c| c.0 == name)?;
                run(check, Path::new(self.folder), file.clone(), self.source)
            }
            [_, flag] if flag == NAME_ALL => {
                print!("{}", self.names().join("\n"));
                Some(ExitCode::SUCCESS)
            }
            _ => None,
        }
    }
}

/// What the running check may need to know.
pub(super) struct Context {
    pub(super) stage_folder: PathBuf,
    pub(super) source: &'static str,
    /// The parent's secret. The student's code never sees it, so it cannot claim a pass.
    token: String,
}

static CONTEXT: OnceLock<Context> = OnceLock::new();
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub(super) fn context() -> &'static Context {
    CONTEXT.get().expect("only a running check may call this")
}

/// Runs `check` and ends the process. `file_name` is the name of the student's file.
fn run(check: fn(), stage_folder: &Path, file_name: String, source: &'static str) -> ! {
    // Reading to the end also leaves nothing for a student's stray `read_line` to wait on.
    let token = io::read_to_string(io::stdin()).unwrap_or_default();
    CONTEXT.get_or_init(|| Context {
        stage_folder: stage_folder.to_path_buf(),
        source,
        token,
    });
    #[cfg(unix)]
    leave_nothing_behind();
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = describe_panic(info, &file_name);
        }
    }));
    match panic::catch_unwind(check) {
        Ok(()) => finish(PASSED, ""),
        Err(_) => report_failure(&LAST_PANIC.lock().expect("the hook does not panic")),
    }
}

pub(super) fn report_failure(message: &str) -> ! {
    finish(FAILED, &cut(message.trim_end(), MAX_MESSAGE))
}

fn finish(verdict: &str, message: &str) -> ! {
    let token = &context().token;
    // One write, after whatever the student printed. If it fails there is no proof, and no pass.
    let report = format!("{token}{verdict}{message}{token}");
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(report.as_bytes()).and(stdout.flush());
    process::exit(i32::from(written.is_err()))
}

fn describe_panic(info: &PanicHookInfo, student_file: &str) -> String {
    let message = info.payload_as_str().unwrap_or("no message");
    let (path, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let place = format!("{file}, line {line}");

    if !message.starts_with("not yet implemented") {
        let what = format!("a panic at {place}: {}", cut(message, MAX_MESSAGE / 2));
        return told() + &labelled("got:", &what);
    }
    if file != student_file {
        return format!("waits on an earlier stage: {place} is not written yet");
    }
    let above: Vec<&str> = context().source.lines().take(line as usize).collect();
    let function = above.iter().rev().find_map(|text| {
        let code = text.split("//").next()?;
        code.split_once("fn ")?.1.split(['(', '<']).next()
    });
    match function {
        Some(name) => format!("`{name}` is not written yet ({place})"),
        None => format!("not written yet ({place})"),
    }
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
