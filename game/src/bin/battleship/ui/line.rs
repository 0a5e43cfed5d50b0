//! Text in colour, and how wide it is.

use std::fmt;

use crossterm::style::ContentStyle;
use unicode_width::UnicodeWidthStr;

/// A line for the screen. It keeps its own width, since its colour codes take up none.
#[derive(Clone, Default)]
pub(super) struct Line {
    text: String,
    width: usize,
}

impl Line {
    /// A line of `text` in `style`.
    pub fn styled(text: &str, style: ContentStyle) -> Line {
        Line {
            text: style.apply(text).to_string(),
            width: text.width(),
        }
    }

    /// A line of `text` with no colour.
    pub fn plain(text: &str) -> Line {
        Line::styled(text, ContentStyle::new())
    }

    /// How many columns it takes up.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Adds `other` at the end.
    pub fn push(&mut self, other: &Line) {
        self.text += &other.text;
        self.width += other.width;
    }

    /// Adds spaces until the line is at least `width` wide.
    pub fn pad_to(&mut self, width: usize) {
        self.push(&Line::plain(&" ".repeat(width.saturating_sub(self.width))));
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}

/// Joins `phrases` with spaces into lines of `width`, breaking none of them.
pub(super) fn wrap(phrases: &[String], width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if line.width + phrase.width() < width => {
                line.push(&Line::plain(&format!(" {phrase}")));
            }
            _ => lines.push(Line::plain(phrase)),
        }
    }
    lines
}
