//! What a check expects. An expectation that is not met ends the check.

use std::fmt::Debug;
use std::panic::Location;
use std::path::{Path, PathBuf};

use super::child::{context, report_failure};
use super::diff::{explain, frame, unframe};
use super::story::{labelled, told};
use grading::{HIDDEN, cut};

/// The most that is shown of one value, in bytes.
const MAX_VALUE: usize = 1_000;

/// Fails the check. Use it where the expectation is best put in words.
pub fn fail(called: &str, expected: &str, got: &str) -> ! {
    let details = labelled("expected:", expected) + &labelled("got:", &cut(got, MAX_VALUE));
    fail_with(called, &details)
}

fn fail_with(called: &str, details: &str) -> ! {
    report_failure(&(told() + &labelled("called:", called) + details))
}

/// Expects two values to be equal.
pub fn expect_eq<T: PartialEq + Debug>(called: &str, got: T, expected: T) {
    if got != expected {
        unequal(called, &got, &expected);
    }
}

// Not generic, so that it is compiled once and not again on each of the student's saves.
fn unequal(called: &str, got: &dyn Debug, expected: &dyn Debug) -> ! {
    fail(called, &format!("{expected:?}"), &format!("{got:?}"))
}

/// Expects exactly this text. A failure points at the first character that differs.
pub fn expect_text(called: &str, got: &str, expected: &str) {
    if got != expected {
        fail_with(called, &explain(got, expected));
    }
}

/// Expects exactly the text in the insta snapshot `checks/snapshots/{name}.snap`.
///
/// insta forgives differences in white space, and its settings can forgive anything. So it only
/// stores the text, with each line framed, and the comparison is that of [`expect_text`].
/// If the snapshot is missing, the check fails, and insta leaves a `.snap.new` to review.
#[track_caller]
pub fn expect_snapshot(called: &str, got: &str, name: &str) {
    let folder = snapshot_folder(Path::new(Location::caller().file()));
    let path = folder.join(format!("{name}.snap"));
    let stored = insta::Snapshot::from_file(&path).ok();
    if let Some(framed) = stored.as_ref().and_then(|snapshot| snapshot.as_text()) {
        return expect_text(called, got, &unframe(&framed.to_string()));
    }

    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let (name, framed) = (name.to_string(), frame(got));
    let record = move || settings.bind(|| insta::assert_snapshot!(name, framed));
    // It panics, as it should; the failure below is the one to show.
    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(record));
    report_failure(&format!(
        "The course is missing its snapshot {}. Tell your instructor.",
        path.display()
    ))
}

/// Hidden checks keep their snapshots apart, where handouts leave them out.
fn snapshot_folder(caller: &Path) -> PathBuf {
    let folder = context().stage_folder.join("checks").join("snapshots");
    if caller.file_stem().is_some_and(|stem| stem == HIDDEN) {
        folder.join(HIDDEN)
    } else {
        folder
    }
}
