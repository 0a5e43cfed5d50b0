//! One of the compiler's errors or warnings.

use std::ops::Range;
use std::path::{Path, PathBuf};

use grading::tidy;
use serde::Deserialize;

/// One line of rustc's JSON.
#[derive(Clone, Deserialize)]
pub(super) struct Diagnostic {
    pub(super) level: String,
    pub(super) message: String,
    code: Option<Code>,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Clone, Deserialize)]
struct Code {
    code: String,
}

#[derive(Clone, Deserialize)]
struct Span {
    file_name: PathBuf,
    byte_start: usize,
    byte_end: usize,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Clone, Deserialize)]
struct Expansion {
    span: Span,
}

/// Where in a file the compiler points.
pub(super) struct Place {
    pub(super) bytes: Range<usize>,
    pub(super) line: usize,
}

impl Span {
    /// A span inside a macro is placed where the macro was used.
    fn outermost(&self) -> &Span {
        let mut span = self;
        while let Some(expansion) = &span.expansion {
            span = &expansion.span;
        }
        span
    }

    fn place_in(&self, file: &Path) -> Option<Place> {
        let span = self.outermost();
        (tidy(&span.file_name) == file).then_some(Place {
            bytes: span.byte_start..span.byte_end,
            line: span.line_start,
        })
    }
}

impl Diagnostic {
    /// The code, such as `E0308`, or a lint's name. It is empty for most errors of syntax.
    pub(super) fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    /// Whether the compiler could not read the code, so that it may not have looked at the rest.
    pub(super) fn is_syntax_error(&self) -> bool {
        let is_unknown_name = self.message.starts_with("cannot find");
        matches!(self.code(), "" | "E0753" | "E0762" | "E0765") && !is_unknown_name
    }

    /// Whether it points at no code at all.
    pub(super) fn is_placeless(&self) -> bool {
        self.spans.is_empty()
    }

    /// Whether the message, a label, a note or a suggestion's text holds `words`.
    pub(super) fn says(&self, words: &str) -> bool {
        let mut labels = self.spans.iter().filter_map(|span| span.label.as_ref());
        self.message.contains(words)
            || labels.any(|label| label.contains(words))
            || self.children.iter().any(|child| child.says(words))
    }

    /// The file and the offset that it points at first of all.
    pub(super) fn start(&self) -> Option<(PathBuf, usize)> {
        let span = self.spans.iter().find(|span| span.is_primary)?.outermost();
        Some((tidy(&span.file_name), span.byte_start))
    }

    /// The place in `file` that it is most about, if it points there at all.
    pub(super) fn place_in(&self, file: &Path) -> Option<Place> {
        let mut spans: Vec<&Span> = self.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        spans.extend(self.children.iter().flat_map(|child| &child.spans));
        spans.iter().find_map(|span| span.place_in(file))
    }

    /// Another place in `file` that it points at, whose label holds `words`.
    pub(super) fn labelled(&self, words: &str, file: &Path) -> Option<Place> {
        let has_words = |span: &&Span| span.label.as_ref().is_some_and(|l| l.contains(words));
        let mut others = self.spans.iter().filter(|span| !span.is_primary);
        others.find(has_words)?.place_in(file)
    }

    /// The compiler's suggestions for `file`. Each is new text for one or more ranges.
    pub(super) fn suggestions(&self, file: &Path) -> Vec<Vec<(Range<usize>, String)>> {
        let mut suggestions = Vec::new();
        for child in &self.children {
            let mut parts: Vec<(Range<usize>, String)> = Vec::new();
            for span in child.spans.iter().filter(|s| tidy(&s.file_name) == file) {
                let bytes = span.byte_start..span.byte_end;
                // Alternatives come in one list, where each starts again at the same place.
                if parts.first().is_some_and(|(first, _)| *first == bytes) {
                    suggestions.push(std::mem::take(&mut parts));
                }
                parts.extend(span.suggested_replacement.clone().map(|new| (bytes, new)));
            }
            suggestions.push(parts);
        }
        suggestions.retain(|parts| !parts.is_empty());
        suggestions
    }

    /// All that rustc prints.
    pub(super) fn whole_text(&self) -> &str {
        self.rendered.as_ref().unwrap_or(&self.message).trim_end()
    }

    /// What rustc prints, without its views into Rust's own source and other crates'.
    pub(super) fn text(&self) -> String {
        let mut kept: Vec<&str> = Vec::new();
        let mut is_elsewhere = false;
        for line in self.whole_text().lines() {
            let start = line.trim_start();
            if let Some(path) = start.strip_prefix("--> ").or(start.strip_prefix("::: ")) {
                is_elsewhere = Path::new(path).has_root() || path.starts_with("library/");
                let is_heading = |line: &mut &str| {
                    line.starts_with("note: ") && line.ends_with("here")
                        || line.starts_with("note: required by")
                };
                kept.pop_if(|line| is_elsewhere && is_heading(line));
            } else if ["note: ", "help: ", "= "]
                .iter()
                .any(|s| start.starts_with(s))
            {
                is_elsewhere = false;
            }
            let is_noise = [
                "= note: this error originates",
                "= note: requested on the command",
            ];
            if !is_elsewhere && !is_noise.iter().any(|noise| start.starts_with(noise)) {
                kept.push(line);
            }
        }
        while kept.pop_if(|line| line.trim() == "|").is_some() {}
        kept.join("\n")
    }
}
