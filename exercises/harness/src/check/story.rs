//! What a check has done so far, in words, to be shown if it fails.

use std::sync::Mutex;

/// A long story keeps this many lines from its start, and as many from its end.
const KEPT_LINES: usize = 14;

static STORY: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Forgets the story so far, and starts another.
pub fn begin_story(text: String) {
    STORY.lock().expect("no panic holds the lock").clear();
    continue_story(text);
}

/// Adds to the story.
pub fn continue_story(text: String) {
    STORY.lock().expect("no panic holds the lock").push(text);
}

/// The story under its label, or nothing if none was begun.
pub(super) fn told() -> String {
    let text = STORY.lock().expect("no panic holds the lock").join("\n");
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * KEPT_LINES {
        lines.splice(KEPT_LINES..lines.len() - KEPT_LINES, ["..."]);
    }
    labelled("given:", &lines.join("\n"))
}

/// Sets `text` in a column beside `label`.
pub(super) fn labelled(label: &str, text: &str) -> String {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    let lines = labels.zip(text.lines());
    lines
        .map(|(label, line)| format!("{label:<10}{line}\n"))
        .collect()
}
