//! What a check expects. An expectation that is not met ends the check.

use std::fmt::Debug;

use grading::{Report, cut};

use crate::story::{self, labelled};
use crate::{advice, diff, program};

/// The most that is shown of one value, in bytes.
const MAX_VALUE: usize = 1_000;

/// Fails the check. Use it where the expectation is best put in words.
pub fn fail(called: &str, expected: &str, got: &str) -> ! {
    let details = labelled("expected:", expected) + &labelled("got:", &cut(got, MAX_VALUE));
    fail_with(called, &details)
}

/// Expects two values to be equal. It is [`expect!`](crate::expect), with the call in your words.
pub fn expect_eq<T: PartialEq + Debug>(called: &str, got: T, expected: T) {
    judge(called, got == expected, &got, &expected);
}

// Not generic, so that it is compiled once and not again on each of the student's saves.
fn judge(called: &str, is_equal: bool, got: &dyn Debug, expected: &dyn Debug) {
    if !is_equal {
        fail(called, &format!("{expected:?}"), &format!("{got:?}"));
    }
    pass();
}

/// Expects exactly this text. A failure points at the first character that differs.
pub fn expect_text(called: &str, got: &str, expected: &str) {
    if got != expected {
        fail_with(called, &diff::explain(got, expected));
    }
    pass();
}

pub(crate) fn fail_with(called: &str, details: &str) -> ! {
    program::finish(&Report::Failed {
        message: story::told(called) + details,
        advice: advice::take(),
    })
}

/// Forgets what was said of an expectation that has been met.
pub(crate) fn pass() {
    advice::take();
    story::end_call();
}
