//! Advice on the compile errors that beginners meet in this course, which `errors.toml` lists.

use std::path::Path;
use std::sync::LazyLock;

use grading::printable;
use serde::Deserialize;

use crate::build::diagnostic::Diagnostic;
use crate::build::outline::Outline;
use crate::verdict::CompileError;

const BOOK: &str = "https://doc.rust-lang.org/book";

/// The compiler's words before the type of a value that does not fit where it is used.
const FOUND: [&str; 6] = [
    "found",
    "found for enum",
    "on type",
    "indexed by",
    "cannot add",
    "` to",
];

static KNOWN: LazyLock<KnownErrors> = LazyLock::new(|| {
    toml::from_str(include_str!("errors.toml")).expect("the tests of compile errors read this file")
});

#[derive(Deserialize)]
struct KnownErrors {
    error: Vec<Known>,
}

/// An error that beginners are known to meet, and the signs that give it away.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Known {
    kind: String,
    /// `CRATES` stands for the crates that the stage allows.
    advice: String,
    chapter: Option<String>,
    /// It is an error of syntax.
    syntax: bool,
    /// It has this code.
    code: Vec<String>,
    /// Its message, labels or notes hold these words.
    says: Vec<String>,
    also_says: Vec<String>,
    /// It points at just this text.
    at: Vec<String>,
    /// Its line holds these tokens, written with a space between each two.
    line: Vec<String>,
    /// The line that moved the value holds these tokens.
    moved_by: Vec<String>,
    /// A value whose type starts so is used as if it were the value inside.
    unwrapped: Vec<String>,
}

impl Known {
    fn fits(&self, error: &Diagnostic, outline: &Outline, file: &Path) -> bool {
        let bytes = error.place_in(file).map_or(0..0, |place| place.bytes);
        let moved_at = error.labelled("moved here", file).map(|at| at.bytes.start);
        let line_has = |offset: usize, tokens: &str| {
            let line = outline.words_in(&outline.line_at(offset)).join(" ");
            format!(" {} ", line.replace(": :", "::")).contains(&format!(" {tokens} "))
        };
        let is_unwrapped = |start: &str| {
            let says = |words: &str| error.says(&format!("{words} `{start}"));
            let is_found = FOUND.into_iter().any(says)
                || error.says(&format!("found `&{start}"))
                || error
                    .message
                    .trim_start_matches("type ")
                    .starts_with(&format!("`{start}"));
            let is_wanted = |of: &str| error.says(&format!("expected `{of}{start}"));
            is_found && !is_wanted("") && !is_wanted("&") && !error.says("expected `()`")
        };
        (!self.syntax || error.is_syntax_error())
            && any(&self.code, |code| code == error.code())
            && any(&self.says, |words| error.says(words))
            && any(&self.also_says, |words| error.says(words))
            && any(&self.at, |text| {
                outline.text.get(bytes.clone()) == Some(text)
            })
            && any(&self.line, |tokens| line_has(bytes.start, tokens))
            && any(&self.moved_by, |tokens| {
                moved_at.is_some_and(|at| line_has(at, tokens))
            })
            && any(&self.unwrapped, is_unwrapped)
    }
}

/// Whether one of `signs` is seen. With none, nothing is asked for.
fn any(signs: &[String], is_seen: impl Fn(&str) -> bool) -> bool {
    signs.is_empty() || signs.iter().any(|sign| is_seen(sign))
}

/// The kind of `error`, and advice if it is a known one. `crates` are those that the stage allows.
pub(super) fn on(error: &Diagnostic, source: &str, file: &Path, crates: &[String]) -> CompileError {
    let outline = Outline::of(source);
    let Some(known) = KNOWN
        .error
        .iter()
        .find(|known| known.fits(error, &outline, file))
    else {
        return CompileError {
            kind: kind_of(&error.message),
            advice: None,
        };
    };
    let mut advice = known
        .advice
        .replace("CRATES", &format!("`{}`", crates.join("`, `")));
    if let Some(chapter) = &known.chapter {
        advice += &format!(" See {BOOK}/{chapter}.html");
    }
    CompileError {
        kind: known.kind.clone(),
        advice: Some(advice),
    }
}

/// A message without the names that it quotes, so that it is the same for every student.
fn kind_of(message: &str) -> String {
    let first_line = message.lines().next().unwrap_or_default();
    let unquoted: Vec<&str> = first_line.split('`').step_by(2).collect();
    let kind = unquoted.join("...");
    printable(&kind[..kind.floor_char_boundary(60)])
}
