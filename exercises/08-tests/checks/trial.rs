//! Whether the student's tests catch a fault, and what to say if they do not.

use std::hash::{BuildHasher, RandomState};

use harness::{advise_if, fail, given};
use planted::{Fault, Test};

use crate::run::run;

/// How many more runs a test must get right before its catch counts.
const REPEATS: u32 = 20;

const BROKEN: &str = "A test of yours fails on the correct code, so it catches \
    nothing. Run `cargo test -p ex-tests --lib`, and compare what it expects with the lesson.";

const UNSTEADY: &str = "A test of yours passes on some runs and fails on others, so it catches \
    nothing. Give its random numbers a seed, and keep nothing from one run to the next.";

const ENDLESS: &str = "A test of yours does not end in time, so it catches nothing. Do not loop \
    until the code does something, since faulty code may never do it.";

/// What one test made of one fault.
#[derive(PartialEq)]
enum Verdict {
    Caught,
    /// It never ran into the fault, and passed.
    Missed,
    /// It ran into the fault, and passed.
    Overlooked,
    /// It does not end.
    Endless,
    /// Whether it passes does not follow from whether the fault is on.
    Unsteady,
    /// It fails on the correct code, for this reason.
    Broken(String),
}

impl Verdict {
    /// Says what `test` did, and gives the advice for it if the test itself is wrong.
    fn explain(&self, test: &Test) -> String {
        let what = match self {
            Verdict::Caught => "caught the fault",
            Verdict::Missed => "did not run into the fault",
            Verdict::Overlooked => "ran into the fault, and still passed",
            Verdict::Endless => {
                advise_if(true, ENDLESS);
                "does not end"
            }
            Verdict::Unsteady => {
                advise_if(true, UNSTEADY);
                "passes on some runs and fails on others"
            }
            Verdict::Broken(reason) => {
                advise_if(!reason.starts_with("not yet implemented"), BROKEN);
                &format!("fails on the correct code: {reason}")
            }
        };
        format!("`{}` {what}", test.name)
    }
}

fn judge(test: &'static Test, fault: Fault) -> Verdict {
    // The fault comes first, so that a test cannot take the right values from its first run.
    let Some(first) = run(test, Some(fault)) else {
        return Verdict::Endless;
    };
    match (first.failure, first.met_fault) {
        (None, false) => Verdict::Missed,
        (None, true) => flaw_of(test).unwrap_or(Verdict::Overlooked),
        (Some(_), met_fault) => match flaw_of(test) {
            Some(flaw) => flaw,
            None if met_fault && is_steady(test, fault) => Verdict::Caught,
            None => Verdict::Unsteady,
        },
    }
}

/// What goes wrong when `test` runs on the correct code, if anything does.
fn flaw_of(test: &'static Test) -> Option<Verdict> {
    match run(test, None) {
        Some(run) => run.failure.map(Verdict::Broken),
        None => Some(Verdict::Endless),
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

/// Expects some test to catch `fault`. `advice` is for a student whose tests all pass.
pub fn expect_caught(fault: Fault, advice: &'static str) {
    let mut lines = Vec::new();
    for test in planted::tests() {
        match judge(test, fault) {
            Verdict::Caught => return,
            Verdict::Missed => {}
            verdict => lines.push(verdict.explain(test)),
        }
    }
    if lines.is_empty() {
        // The names show up a function that lacks its `#[test]`.
        let names: Vec<&str> = planted::tests().iter().map(|test| test.name).collect();
        lines.push("no test ran into the fault".to_string());
        lines.push(format!("(with `#[test]` above them: {})", names.join(", ")));
    }
    advise_if(true, advice);
    given!("a planted fault: {}", fault.describe());
    let expected = "a test that fails with the fault, and passes without it";
    fail("each of your tests", expected, &lines.join("\n"));
}

/// Expects every test to pass on the correct code, and one of `faults` to be caught, since tests
/// that assert nothing pass too.
pub fn expect_all_to_pass(faults: &[Fault]) {
    let mut sound = Vec::new();
    let mut flawed = Vec::new();
    for test in planted::tests() {
        match flaw_of(test) {
            Some(flaw) => flawed.push((test, flaw)),
            None => sound.push(test),
        }
    }
    let is_caught = |fault: &Fault| sound.iter().any(|t| judge(t, *fault) == Verdict::Caught);
    if !faults.iter().any(is_caught) {
        let expected = "one that catches a fault of this step";
        fail("each of your tests", expected, "none does yet");
    }
    // If a fault gets through, the flawed test may have been charged for already.
    if let Some((test, flaw)) = flawed.first()
        && Fault::ALL.iter().all(is_caught)
    {
        given!("the correct code");
        fail("each of your tests", "they all pass", &flaw.explain(test));
    }
}
