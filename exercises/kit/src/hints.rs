//! Giving hints one at a time.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use grading::Stage;
use serde::{Deserialize, Serialize};

use crate::course::Course;
use crate::files;
use crate::verdict::StageGrade;

/// The version of `.kit/hints.toml` that this release reads and writes.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// How many hints have been shown, by keys such as `ship-3`.
    #[serde(default)]
    shown: BTreeMap<String, usize>,
}

/// Any advice on the mistake, and then the hints so far for
/// the first step that fails, with one more than last time.
pub fn next(course: &Course, stage: &Stage, grade: &StageGrade) -> String {
    let mut text = grade
        .advice()
        .map_or(String::new(), |advice| format!("{advice}\n"));
    // The steps' hints would be about something else, and would be used up for nothing.
    if grade.compile_error.is_some() {
        return text
            + "Your file does not compile yet. Mend the compiler's first error before all else.";
    }
    let failure = grade.card.first_failure();
    let Some(step) = failure.map(|check| &stage.steps[check.step - 1]) else {
        return format!("Every check of stage {} passes.", stage.id());
    };
    let key = format!("{}-{}", stage.name(), step.number);
    let total = step.hints.len();

    text.extend(grade.waiting_note().map(|note| note + "\n"));
    text += &format!(
        "Stage {}, step {}: {}\n",
        stage.id(),
        step.number,
        step.title
    );
    let shown = count_one_more(course, key, total).unwrap_or_else(|error| {
        text += &format!("({error:#}, so here are all the hints.)\n");
        total
    });
    for (number, hint) in (1..).zip(&step.hints).take(shown) {
        text += &format!("Hint {number} of {total}: {hint}\n");
    }
    if shown == total {
        text +=
            "That is the last hint. \"When you are stuck\" in docs/student.md has more to try.\n";
    }
    text.trim_end().to_string()
}

/// A record that cannot be read is left as it is.
fn count_one_more(course: &Course, key: String, total: usize) -> Result<usize> {
    let path = course.root.join(files::KEEPING).join("hints.toml");
    let shown_path = course.relative(&path).display();
    let text = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Some(format!("version = {FORMAT}")),
        read => read.ok(),
    };
    let record = text.and_then(|text| toml::from_str::<Record>(&text).ok());
    let mut record = record.with_context(|| format!("{shown_path} is damaged; delete it"))?;
    ensure!(
        record.version == FORMAT,
        "{shown_path} is from a newer release"
    );

    let shown = record.shown.entry(key).or_default();
    *shown = shown.saturating_add(1).min(total);
    let shown = *shown;
    files::write(&path, toml::to_string(&record)?.as_bytes())?;
    Ok(shown)
}
