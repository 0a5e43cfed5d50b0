//! What is the instructor's alone.

use std::path::{Path, PathBuf};

use grading::{Stage, tidy};

use super::{declared_module, edit_each, module_folder};
use crate::handout::Handout;

/// From the course's root.
const OF_THE_COURSE: [&str; 11] = [
    "docs/adding-a-stage.md",
    "docs/architecture.md",
    "docs/class-formats.md",
    "docs/confinement.md",
    "docs/contributing.md",
    "docs/gradescope.md",
    "docs/grading-a-class.md",
    "docs/handouts.md",
    "docs/teaching.md",
    "docs/testing.md",
    "exercises/lessons",
];

/// From the folder of any package. Each may give answers away.
const OF_A_PACKAGE: [&str; 6] = [
    "answers",
    "benches",
    "checks/snapshots/hidden",
    "hidden.toml",
    "mistakes.toml",
    "tests",
];

/// The line above each module of the kit that students do not build.
const INSTRUCTOR_ONLY: &str = "#[cfg(feature = \"instructor\")]";

/// Removes the instructor's docs, tests and code, the `later` stages, and whatever leads to them.
pub(super) fn private_files(handout: &mut Handout, later: &[Stage]) {
    let mut left_out = Vec::from(OF_THE_COURSE.map(PathBuf::from));
    left_out.extend(
        later
            .iter()
            .map(|stage| Path::new("exercises").join(stage.id())),
    );
    for manifest in handout.named("Cargo.toml") {
        left_out.extend(OF_A_PACKAGE.map(|name| manifest.with_file_name(name)));
    }
    edit_each(handout, "rs", |path, text| {
        without_instructors_modules(path, text, &mut left_out)
    });
    let is_left_out = |path: &Path| left_out.iter().any(|out| path.starts_with(out));
    handout.files.retain(|path, _| !is_left_out(path));
    edit_each(handout, "md", |page, text| {
        without_dead_links(page, text, is_left_out)
    });
}

/// The declarations go as well as the files, since `cargo fmt` follows them whatever the features.
fn without_instructors_modules(path: &Path, text: &str, left_out: &mut Vec<PathBuf>) -> String {
    let mut kept = String::new();
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let module = lines.peek().and_then(|next| declared_module(next));
        if let (INSTRUCTOR_ONLY, Some(name)) = (line.trim(), module) {
            let folder = module_folder(path).join(name);
            left_out.extend([folder.with_extension("rs"), folder]);
            lines.next();
        } else {
            kept += line;
        }
    }
    kept
}

/// Turns each link of `page` whose target `is_left_out` into its plain words.
fn without_dead_links(page: &Path, mut text: &str, is_left_out: impl Fn(&Path) -> bool) -> String {
    let mut kept = String::new();
    while let Some((before, after)) = text.split_once("](") {
        let (link, rest) = after.split_once(')').unwrap_or_default();
        let (target, _heading) = link.split_once('#').unwrap_or((link, ""));
        let target = tidy(&page.with_file_name("").join(target));
        match before.rsplit_once('[') {
            Some((start, words)) if is_left_out(&target) => {
                kept.extend([start, words]);
                text = rest;
            }
            _ => {
                kept.extend([before, "]("]);
                text = after;
            }
        }
    }
    kept + text
}
