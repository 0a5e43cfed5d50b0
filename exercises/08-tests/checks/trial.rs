//! Whether the student's tests catch a fault, and what to say if they do not.

use std::hash::{BuildHasher, RandomState};

use harness::{advise_if, fail, given};
use planted::{Fault, Test};

use crate::run::run;

/// How many more runs a test must get right before its catch counts.
const REPEATS: u32 = 20;

const FAILS_ON_CORRECT_CODE: &str = "A test of yours fails on the correct code, so it catches \
    nothing. Run `cargo test -p ex-tests --lib`, and compare what it expects with the lesson.";

const UNSTEADY: &str = "A test of yours passes on some runs and fails on others, so it catches \
    nothing. Give its random numbers a seed, and keep nothing from one run to the next.";

/// What one test made of one fault.
#[derive(PartialEq)]
enum Verdict {
    Caught,
    /// It never ran into the fault, and passed.
    Missed,
    /// It ran into the fault, and passed.
    Overlooked,
    /// With the fault, it never ends.
    Stuck,
    /// Whether it passes does not follow from whether the fault is on.
    Unsteady,
    /// It fails on the correct code, for this reason.
    Broken(String),
}

fn judge(test: &'static Test, fault: Fault) -> Verdict {
    // The fault comes first, so that a test cannot take the right values from its first run.
    let with_fault = run(test, Some(fault));
    match &with_fault {
        Some(run) if run.failure.is_none() && run.met_fault => return Verdict::Overlooked,
        Some(run) if run.failure.is_none() => return Verdict::Missed,
        _ => {}
    }
    if let Some(reason) = failure_on_correct_code(test) {
        return Verdict::Broken(reason);
    }
    match with_fault {
        None => Verdict::Stuck,
        Some(run) if run.met_fault && is_steady(test, fault) => Verdict::Caught,
        Some(_) => Verdict::Unsteady,
    }
}

/// Whether `test` fails just when `fault` is on. The order of the runs has no seed, so that a test
/// cannot get it right by counting. One that looks at the code gets any order right.
fn is_steady(test: &'static Test, fault: Fault) -> bool {
    let coin = RandomState::new();
    (0..REPEATS).all(|toss| {
        let is_on = coin.hash_one(toss).is_multiple_of(2);
        run(test, is_on.then_some(fault)).is_some_and(|run| run.failure.is_some() == is_on)
    })
}

fn failure_on_correct_code(test: &'static Test) -> Option<String> {
    match run(test, None) {
        Some(run) => run.failure,
        None => Some("it does not end".to_string()),
    }
}

/// Whether any test catches `fault`.
pub fn is_caught(fault: Fault) -> bool {
    let mut tests = planted::tests().into_iter();
    tests.any(|test| judge(test, fault) == Verdict::Caught)
}

/// Expects some test to catch `fault`. `advice` is for a student whose tests all pass.
pub fn expect_caught(fault: Fault, advice: &'static str) {
    let mut lines = Vec::new();
    for test in planted::tests() {
        let what = match judge(test, fault) {
            Verdict::Caught => return,
            Verdict::Missed => continue,
            Verdict::Overlooked => "ran into the fault, and still passed".to_string(),
            Verdict::Stuck => "never ends with the fault, where it should fail".to_string(),
            Verdict::Unsteady => {
                advise_if(true, UNSTEADY);
                "passes on some runs and fails on others".to_string()
            }
            Verdict::Broken(reason) => broken(&reason),
        };
        lines.push(format!("`{}` {what}", test.name));
    }
    if lines.is_empty() {
        lines.push("no test ran into the fault".to_string());
    }
    advise_if(true, advice);
    given!("a planted fault: {}", fault.describe());
    let expected = "a test that fails with the fault, and passes without it";
    fail("each of your tests", expected, &lines.join("\n"));
}

/// Expects every test to pass on the correct code, unless that has cost a fault's points already.
pub fn expect_no_broken_test() {
    for test in planted::tests() {
        if let Some(reason) = failure_on_correct_code(test) {
            if Fault::ALL.into_iter().all(is_caught) {
                given!("the correct code");
                fail(test.name, "it passes", &format!("it {}", broken(&reason)));
            }
            return;
        }
    }
}

/// Gives the advice for a test that fails on the correct code, and says so in words.
fn broken(reason: &str) -> String {
    let is_written = !reason.starts_with("not yet implemented");
    advise_if(is_written, FAILS_ON_CORRECT_CODE);
    format!("fails on the correct code: {reason}")
}
