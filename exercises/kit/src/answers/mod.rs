//! Wrong answers, made from a reference, that the checks must catch.

use std::fs;

use anyhow::{Context, Result, ensure};
use grading::Stage;
use serde::Deserialize;

use crate::course::Course;

/// The version of `mistakes.toml` that this release reads.
const FORMAT: u32 = 1;

/// The reference with one thing changed.
pub struct Mutant {
    pub name: String,
    pub source: String,
    /// Why it behaves as the reference does, if it is known to.
    pub same_because: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakesFile {
    version: u32,
    #[serde(default)]
    mistake: Vec<Mistake>,
    #[serde(default)]
    equivalent: Vec<Equivalent>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    name: String,
    find: String,
    replace: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Equivalent {
    /// As cargo-mutants names it, without the place.
    mutant: String,
    /// The line that it changes, which tells it from others of that name.
    line: String,
    reason: String,
}

/// An entry of `cargo mutants --list --json`.
#[derive(Deserialize)]
struct Listed {
    name: String,
    span: Span,
    replacement: String,
}

#[derive(Deserialize)]
struct Span {
    start: Place,
    end: Place,
}

/// Both count from 1, and the column counts characters.
#[derive(Deserialize)]
struct Place {
    line: usize,
    column: usize,
}

fn read_mistakes(stage: &Stage) -> Result<MistakesFile> {
    let path = stage.folder.join("mistakes.toml");
    let text = match path.exists() {
        true => fs::read_to_string(&path)?,
        false => format!("version = {FORMAT}"),
    };
    let unreadable = || format!("cannot read {}", path.display());
    let file: MistakesFile = toml::from_str(&text).with_context(unreadable)?;
    ensure!(
        file.version == FORMAT,
        "{} is from another release",
        path.display()
    );
    Ok(file)
}

/// The beginners' mistakes that the stage lists.
pub fn mistakes(stage: &Stage, reference: &str) -> Result<Vec<Mutant>> {
    let make = |Mistake {
                    name,
                    find,
                    replace,
                }| {
        let count = reference.matches(&find).count();
        let id = stage.id();
        ensure!(
            count == 1,
            "{id}: the text of {name:?} is in the reference {count} times, not once"
        );
        Ok(Mutant {
            name,
            source: reference.replace(&find, &replace),
            same_because: None,
        })
    };
    read_mistakes(stage)?
        .mistake
        .into_iter()
        .map(make)
        .collect()
}

/// The mutants that cargo-mutants makes of the reference.
pub fn generated(course: &Course, stage: &Stage, reference: &str) -> Result<Vec<Mutant>> {
    let mut cargo = course.cargo();
    cargo.args(["mutants", "--list", "--json", "--workspace", "--file"]);
    let output = cargo.arg(&stage.reference).output()?;
    ensure!(
        output.status.success(),
        "cargo-mutants did not run; install it with `cargo install --locked cargo-mutants`\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let listed: Vec<Listed> = serde_json::from_slice(&output.stdout)?;
    let equivalents = read_mistakes(stage)?.equivalent;

    let make = |listed: Listed| {
        let line = reference.lines().nth(listed.span.start.line - 1);
        let line = line.unwrap_or_default().trim();
        let is_it =
            |known: &&Equivalent| listed.name.ends_with(&known.mutant) && known.line == line;
        let same_because = equivalents
            .iter()
            .find(is_it)
            .map(|known| known.reason.clone());
        let mut source = reference.to_string();
        let range = offset(reference, &listed.span.start)..offset(reference, &listed.span.end);
        source.replace_range(range, &listed.replacement);
        Mutant {
            name: listed.name,
            source,
            same_because,
        }
    };
    Ok(listed.into_iter().map(make).collect())
}

fn offset(text: &str, place: &Place) -> usize {
    let lines_before = text.split_inclusive('\n').take(place.line - 1);
    let line_start: usize = lines_before.map(str::len).sum();
    let before = text[line_start..].chars().take(place.column - 1);
    line_start + before.map(char::len_utf8).sum::<usize>()
}
