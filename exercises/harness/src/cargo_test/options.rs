//! The arguments that `cargo test` passes on.

use lexopt::prelude::*;

/// Which checks to run.
#[derive(Default)]
pub(super) struct Options {
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    only_ignored: bool,
    pub(super) list: bool,
}

impl Options {
    pub(super) fn from_env() -> Result<Options, lexopt::Error> {
        let mut options = Options::default();
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Value(filter) => options.filters.push(filter.string()?),
                Long("skip") => options.skips.push(parser.value()?.string()?),
                Long("exact") => options.exact = true,
                Long("ignored") => options.only_ignored = true,
                Long("list") => options.list = true,
                // Editors and other runners send these. None of them bears on a grade.
                Long("test-threads" | "color" | "format") | Short('Z') => drop(parser.value()?),
                Long("nocapture" | "no-capture" | "show-output" | "include-ignored" | "quiet")
                | Short('q') => {}
                other => return Err(other.unexpected()),
            }
        }
        Ok(options)
    }

    /// Whether to run the check `name` of `step`. It also answers to its [`full_name`].
    pub(super) fn selects(&self, step: usize, name: &str) -> bool {
        let full_name = full_name(step, name);
        let matches = |pattern: &String| match self.exact {
            true => *pattern == full_name || pattern == name,
            false => full_name.contains(pattern),
        };
        !self.only_ignored
            && (self.filters.is_empty() || self.filters.iter().any(matches))
            && !self.skips.iter().any(matches)
    }
}

/// A name such as `step_3::empty_type_is_refused`, by which a filter can pick a step.
pub(super) fn full_name(step: usize, name: &str) -> String {
    format!("step_{step}::{name}")
}
