//! Running one of the student's tests once.

use std::any::Any;
use std::panic;
use std::process::ExitCode;
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;

use insta::{Comparator, DefaultComparator, Snapshot};
use planted::{Fault, Switch, Test};

/// A test that takes longer is left behind, so that one endless loop does not cost every check.
const TIME_LIMIT: Duration = Duration::from_secs(3);

static SWITCH: LazyLock<Switch> =
    LazyLock::new(|| Switch::take().expect("no test has run, so none can have taken it"));

/// How one run of a test went.
pub struct Run {
    /// Why it failed, if it did.
    pub failure: Option<String>,
    /// Whether it ran into the fault.
    pub met_fault: bool,
}

/// Runs `test` with `fault`, or on the correct code. `None` if it does not end.
pub fn run(test: &'static Test, fault: Option<Fault>) -> Option<Run> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        SWITCH.set(fault);
        let failure = match panic::catch_unwind(|| with_strict_insta(test.call)) {
            Ok(_) if test.should_panic => Some("it did not panic".to_string()),
            Ok(code) if code != ExitCode::SUCCESS => Some("it returned an error".to_string()),
            Err(panic) if !test.should_panic => Some(first_line(&*panic)),
            _ => None,
        };
        let met_fault = SWITCH.has_struck();
        // Nobody is listening if the time is up.
        let _ = sender.send(Run { failure, met_fault });
    });
    receiver.recv_timeout(TIME_LIMIT).ok()
}

fn first_line(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied());
    let line = message.and_then(|message| message.lines().next());
    line.unwrap_or("it panicked").to_string()
}

fn with_strict_insta(call: fn() -> ExitCode) -> ExitCode {
    let mut settings = insta::Settings::new();
    settings.set_comparator(Box::new(Strict));
    // No system has such a folder. Only tests.rs is handed in, so only inline snapshots can pass.
    settings.set_snapshot_path("\0");
    // Each test runs many times, which insta would take for a mistake.
    insta::allow_duplicates! { settings.bind(call) }
}

/// Panics at a difference, before insta can write a file or any setting can forgive it.
struct Strict;

impl Comparator for Strict {
    fn matches(&self, stored: &Snapshot, new: &Snapshot) -> bool {
        assert!(DefaultComparator.matches(stored, new), "a snapshot differs");
        true
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(Strict)
    }
}
