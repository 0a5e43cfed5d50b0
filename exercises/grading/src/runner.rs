//! Running each check in a process of its own, and saying in plain words how it ended.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::{env, io, thread};

use crate::{
    CheckData, CheckResult, End, FAILED, Finished, Launcher, Limits, MEMORY_LIMIT, NAME_ALL,
    PASSED, RUN_ONE, Stage, Step, printable, supervise,
};

/// The most that one check may print, in bytes: room for debug prints, but not for endless ones.
const OUTPUT_LIMIT: usize = 64 << 20;
/// The most that a failure shows of what the student's code printed, in bytes.
const SHOWN_OUTPUT: usize = 1_000;
/// What a program needs to start. Nothing else is passed on, so no setting can sway a grade.
const KEPT_VARIABLES: [&str; 3] = ["PATH", "SYSTEMROOT", "LD_LIBRARY_PATH"];

/// A stage's compiled checks.
pub struct CheckProgram<'a> {
    /// The executable.
    pub path: &'a Path,
    /// The stage that it checks.
    pub stage: &'a Stage,
    /// The folder that it runs in.
    pub working_folder: &'a Path,
    /// What starts it.
    pub launcher: &'a dyn Launcher,
}

impl CheckProgram<'_> {
    /// The names of the checks in the program, one a line.
    pub fn names(&self) -> io::Result<String> {
        let finished = self.launch(&[NAME_ALL], "")?;
        match finished.end {
            End::Exited(status) if status.success() => Ok(finished.output),
            _ => Err(io::Error::other(format!(
                "the checks do not start: {}",
                printable(&finished.output)
            ))),
        }
    }

    /// Runs one check.
    pub fn run(&self, step: &Step, check: &CheckData) -> io::Result<CheckResult> {
        let token = format!("<{:016x}>", RandomState::new().hash_one(&check.name));
        let finished = self.launch(&[RUN_ONE, &check.name, self.stage.file_name()], &token)?;

        let mut parts = finished.output.split(&token);
        let printed = parts.next().unwrap_or_default();
        let report = parts.next().filter(|_| parts.next().is_some());
        let message = match (finished.end, report) {
            (End::Exited(status), Some(PASSED)) if status.success() => {
                return Ok(CheckResult::passed(step, check));
            }
            (_, Some(report)) if report.starts_with(FAILED) => report[FAILED.len()..].to_string(),
            _ => self.explain(&finished),
        };
        let own_bytes = finished.output.len() - printed.len();
        let printed = excerpt(printed, finished.printed.saturating_sub(own_bytes));
        Ok(CheckResult::failed(step, check, &(message + &printed)))
    }

    fn launch(&self, arguments: &[&str], input: &str) -> io::Result<Finished> {
        let mut command = Command::new(self.path);
        command.args(arguments).current_dir(self.working_folder);
        command.env_clear();
        for name in KEPT_VARIABLES {
            command.envs(env::var_os(name).map(|value| (name, value)));
        }
        // Otherwise insta asks Cargo, which is slow.
        command.env("INSTA_WORKSPACE_ROOT", self.stage.root());
        command.env("INSTA_OUTPUT", "none");
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let limits = Limits {
            time: self.stage.time_limit(),
            // The check's allocator stops it sooner. This is for what that cannot see.
            memory: 2 * MEMORY_LIMIT as u64,
            output: OUTPUT_LIMIT,
            kept: 32 << 10,
        };
        supervise(command, input, limits, self.launcher)
    }

    /// Why a check gave no verdict.
    fn explain(&self, finished: &Finished) -> String {
        let said = |words| finished.output.contains(words);
        let out_of_memory = format!(
            "Your code asked for more than {} MB of memory. \
             Look for a loop that keeps adding to a String or a Vec.",
            MEMORY_LIMIT >> 20
        );
        let floods = finished.printed > 1 << 20;
        match finished.end {
            End::TooMuchOutput | End::OutOfTime if floods => {
                "Your code kept printing, and was stopped for too much output. \
                 Look for a print inside a loop that never ends."
                    .to_string()
            }
            End::OutOfTime | End::TooMuchOutput => format!(
                "Your code did not finish within the time limit ({} s), and was stopped. \
                 Look for a loop that never ends.",
                self.stage.time_limit().as_secs()
            ),
            End::OutOfMemory => out_of_memory,
            End::Exited(_) if said("memory allocation of") => out_of_memory,
            End::Exited(_) if said("overflowed its stack") => {
                "Your code overflowed the stack. Look for a function that calls itself without \
                 end; inside `fmt`, printing `self` does that."
                    .to_string()
            }
            End::Exited(status) => match status.code() {
                Some(code) => format!(
                    "Your code ended the program, as `exit({code})` does, before the check had \
                     finished. Return from the function instead."
                ),
                None => format!("Your code crashed before the check had finished ({status})."),
            },
        }
    }
}

/// The start of what the student's code printed, out of `total` bytes.
fn excerpt(printed: &str, total: usize) -> String {
    // The runtime's last words hold a thread's number and the like, and have been explained.
    let last_words = ["\nthread 'main'", "memory allocation of"];
    let end = last_words.iter().filter_map(|w| printed.find(w)).min();
    let printed = printed[..end.unwrap_or(printed.len())].trim_end();
    if printed.is_empty() {
        return String::new();
    }
    let shown = &printed[..printed.floor_char_boundary(SHOWN_OUTPUT)];
    let mut text = format!("\nYour code printed:\n{shown}");
    if shown.len() < printed.len() {
        text += &format!("\n[cut: {SHOWN_OUTPUT} of {total} bytes shown]");
    }
    text
}

/// Applies `work` to each of `items` on up to `threads` threads, and keeps their order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let next = || queue.lock().expect("taking a job does not panic").next();
    thread::scope(|scope| {
        for _ in 0..threads.clamp(1, items.len().max(1)) {
            scope.spawn(|| {
                while let Some((item, result)) = next() {
                    *result = Some(work(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
