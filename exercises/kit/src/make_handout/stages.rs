//! A stage's folder as a student gets it.

use std::path::Path;

use anyhow::Result;
use grading::{Points, Stage};
use toml::Table;

use crate::files;
use crate::handout::Handout;

/// The keys of `stage.toml` that the first release knows. Its `cargo kit update` refuses a folder
/// that has any other, so handouts keep the others in `handout.toml`.
const FIRST_KEYS: [&str; 8] = [
    "version",
    "title",
    "reference",
    "needs",
    "level",
    "flags",
    "seconds",
    "step",
];

/// What the hidden checks of `stage` are worth.
pub(super) fn hidden_points(stage: &Stage) -> Points {
    let hidden = stage.checks().filter(|(_, check)| check.hidden);
    hidden.map(|(_, check)| check.points).sum()
}

/// Gives `stage` its starter and no hidden checks, and records what those are worth.
pub(super) fn prepare(handout: &mut Handout, stage: &Stage) -> Result<()> {
    let folder = Path::new("exercises").join(stage.id());
    // The instructor's own copy of the student's file may well be solved.
    let starter = files::read(&stage.starter_file())?;
    handout.put(folder.join("src").join(stage.file_name()), starter);
    handout.put(
        folder.join("checks/hidden.rs"),
        include_str!("templates/hidden.rs.txt"),
    );

    let data: Table = toml::from_slice(&files::read(&stage.folder.join("stage.toml"))?)?;
    let (first, mut newer): (Table, Table) = data
        .into_iter()
        .partition(|(key, _)| FIRST_KEYS.contains(&key.as_str()));
    if !newer.is_empty() {
        handout.put(folder.join("stage.toml"), toml::to_string_pretty(&first)?);
    }
    let hidden = hidden_points(stage);
    if hidden > Points::ZERO {
        newer.insert("hidden_points".into(), toml::Value::try_from(hidden)?);
        if let Some(lesson) = handout.files.get_mut(&folder.join("README.md")) {
            *lesson =
                with_total(&String::from_utf8_lossy(lesson), stage.max_score(), hidden).into();
        }
    }
    if !newer.is_empty() {
        newer.insert("version".into(), 1.into());
        handout.put(folder.join("handout.toml"), toml::to_string(&newer)?);
    }
    Ok(())
}

/// The lesson, whose title and steps count the public checks, with the stage's whole total.
fn with_total(lesson: &str, total: Points, hidden: Points) -> String {
    let (title, rest) = lesson.split_once('\n').unwrap_or((lesson, ""));
    let title = match title.rsplit_once(" (") {
        Some((words, points)) if points.contains("point") => format!("{words} ({total} points)"),
        _ => title.to_string(),
    };
    format!(
        "{title}\n\nOf this stage's {total} points, {hidden} come from hidden checks, which only \
         your instructor can run.\nThe steps below show the rest.\n{rest}"
    )
}
