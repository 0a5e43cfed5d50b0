//! Partial credit for a file that does not compile.
//!
//! In a scratch copy, a function with an error gets a body that panics, and is removed if that is
//! not enough. The same is done to the checks, where they call something that is missing or has
//! another signature. So only the checks that reach an error fail, and they give rustc's message.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use grading::{MAX_MESSAGE, cut};

use super::outline::{Item, Kind, item_at};
use super::rustc::{Compiled, Diagnostic, Rustc, Unit};

/// rustc reports errors in waves (syntax, names, types, borrows), and each takes a round or two.
const MAX_ROUNDS: usize = 12;
/// What a replaced body panics with, followed by the number of its explanation.
const MARKER: &str = "kit: does not compile #";

/// What has been set aside to make a submission compile.
#[derive(Default)]
pub(super) struct Repairs {
    /// rustc's first complaint.
    pub(super) first_error: Option<String>,
    /// What to tell a student whose check reached each replaced body.
    explanations: Vec<String>,
    /// The errors in what was removed from the student's file.
    removed: Vec<String>,
    /// The trait methods that have been filled in, so that none is tried twice.
    filled: HashSet<String>,
}

/// New text for a range of a file.
type Edit = (Range<usize>, String);

impl Repairs {
    /// Compiles `unit`, changing only files that `may_edit`. Returns why not, if it cannot be built.
    pub(super) fn compile(
        &mut self,
        rustc: &Rustc,
        unit: Unit,
        may_edit: impl Fn(&Path) -> bool,
    ) -> Result<Result<(), String>> {
        let mut rounds = 0..MAX_ROUNDS;
        loop {
            let errors = match rustc.compile(unit)? {
                Compiled::Built => return Ok(Ok(())),
                Compiled::GaveUp(reason) => return Ok(Err(reason)),
                Compiled::Errors(errors) => errors,
            };
            if self.first_error.is_none() {
                self.first_error = Some(self.explain(unit, &errors[0]));
            }

            let mut by_file: BTreeMap<PathBuf, Vec<(usize, &Diagnostic)>> = BTreeMap::new();
            for error in &errors {
                if let Some((file, range)) = error.place(&may_edit) {
                    by_file.entry(file).or_default().push((range.start, error));
                }
            }
            let mut changed = false;
            for (file, errors) in by_file {
                let file = rustc.scratch.join(file);
                let text = fs::read_to_string(&file)?;
                let edits = self.plan(&text, unit, &errors);
                changed |= !edits.is_empty();
                fs::write(&file, apply(text, edits))?;
            }
            if !changed || rounds.next().is_none() {
                let messages: Vec<&str> = errors.iter().map(Diagnostic::text).collect();
                let messages = cut(&messages.join("\n\n"), MAX_MESSAGE);
                let headline = "The file does not compile, and no check could be run.";
                return Ok(Err(format!("{headline}\n{messages}")));
            }
        }
    }

    /// Edits that do not overlap. An error inside one that is already planned is covered by it.
    fn plan(&mut self, text: &str, unit: Unit, errors: &[(usize, &Diagnostic)]) -> Vec<Edit> {
        let mut planned: Vec<Range<usize>> = Vec::new();
        let mut edits = Vec::new();
        for &(offset, error) in errors {
            if planned.iter().any(|range| range.contains(&offset)) {
                continue;
            }
            let Some(item) = item_at(text, offset) else {
                continue;
            };
            let whole = item.whole.clone();
            if planned.iter().any(|range| whole.contains(&range.start)) {
                continue;
            }
            if let Some(edit) = self.edit(text, item, unit, error) {
                edits.push(edit);
                planned.push(whole);
            }
        }
        edits
    }

    fn edit(&mut self, text: &str, item: Item, unit: Unit, error: &Diagnostic) -> Option<Edit> {
        let missing = error.missing_methods();
        match item.kind {
            Kind::Definition => None,
            Kind::Function(body) if !text[body.clone()].contains(MARKER) => {
                let stub = self.stub(unit, error) + &line_breaks(&text[body.clone()]);
                Some((body, stub))
            }
            Kind::Impl(block) if missing.iter().any(|m| !self.filled.contains(*m)) => {
                self.filled.extend(missing.iter().map(|m| m.to_string()));
                let stub = self.stub(unit, error);
                let methods = missing.iter().map(|signature| format!("{signature}{stub}"));
                Some((block.end - 1..block.end - 1, methods.collect()))
            }
            Kind::Function(_) | Kind::Impl(_) | Kind::Import | Kind::Member => {
                if unit == Unit::Library {
                    self.removed.push(error.text().to_string());
                }
                Some((item.whole.clone(), line_breaks(&text[item.whole])))
            }
        }
    }

    fn stub(&mut self, unit: Unit, error: &Diagnostic) -> String {
        let number = self.explanations.len();
        self.explanations.push(self.explain(unit, error));
        format!("{{ panic!(\"{MARKER}{number}#\") }}")
    }

    fn explain(&self, unit: Unit, error: &Diagnostic) -> String {
        let headline = match unit {
            Unit::Library => "Part of your file does not compile.",
            Unit::Checks => {
                "A check cannot call your code. Compare your names, signatures and `pub` with \
                 the starter's."
            }
        };
        // What was removed is the likely cause of any error that comes after.
        let causes = self.removed.iter().map(String::as_str);
        let messages: Vec<&str> = causes.chain([error.text()]).collect();
        cut(
            &format!("{headline}\n{}", messages.join("\n\n")),
            MAX_MESSAGE,
        )
    }

    /// rustc's message, if `failure` is the panic of a replaced body.
    pub(super) fn explanation(&self, failure: &str) -> Option<&str> {
        let number = failure.split_once(MARKER)?.1.split_once('#')?.0;
        let explanation = self.explanations.get(number.parse::<usize>().ok()?)?;
        Some(explanation)
    }
}

/// Only the line breaks of `text`. Edits keep them, so that line numbers stay the student's own.
fn line_breaks(text: &str) -> String {
    text.matches('\n').collect()
}

fn apply(mut text: String, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}
