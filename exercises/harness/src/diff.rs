//! Showing how two texts differ, with spaces and line endings visible.

use grading::{compare_lines, indent};
use unicode_width::UnicodeWidthStr;

use crate::story::labelled;

/// How many characters are shown on each side of a difference, so that a line fits 80 columns.
const REACH: usize = 32;
/// How many characters are shown of each of the lines around it.
const LINE_LENGTH: usize = 100;
/// How many lines are shown on each side of a difference.
const CONTEXT_LINES: usize = 12;

/// Points at the first character that differs, then compares the lines around it.
pub(crate) fn explain(got: &str, expected: &str) -> String {
    let same_pairs = got
        .chars()
        .zip(expected.chars())
        .take_while(|(a, b)| a == b);
    let same = &got[..same_pairs.map(|(c, _)| c.len_utf8()).sum()];
    let line = same.matches('\n').count();
    let line_start = same.rfind('\n').map_or(0, |newline| newline + 1);
    let column = same[line_start..].chars().count();

    let skipped = column.saturating_sub(REACH);
    let mut report = String::new();
    for (label, text) in [("expected:", expected), ("got:", got)] {
        report += &match excerpt(&text[line_start..], skipped).as_str() {
            "" => labelled(label, "(the end of the text)"),
            shown => labelled(label, shown),
        };
    }
    let margin = " ".repeat(excerpt(&same[line_start..], skipped).width());
    let place = format!("line {}, character {}", line + 1, column + 1);
    report += &labelled(
        "",
        &format!("{margin}^ {place} (· is a space, ↵ a newline)"),
    );
    if expected.lines().count().max(got.lines().count()) > 1 {
        report += "around it (< expected, > got):\n";
        report += &indent(
            &compare_lines(&around(expected, line), &around(got, line)),
            2,
        );
    }
    report
}

/// The first line of `text`, without its first `skipped` characters.
fn excerpt(text: &str, skipped: usize) -> String {
    let line = text.split_inclusive('\n').next().unwrap_or_default();
    let lead = if skipped > 0 { "..." } else { "" };
    lead.to_string() + &visible(line.chars().skip(skipped).take(2 * REACH))
}

fn around(text: &str, line: usize) -> String {
    let near = text
        .split_inclusive('\n')
        .skip(line.saturating_sub(CONTEXT_LINES));
    let mut shown = Vec::new();
    for line in near.take(2 * CONTEXT_LINES) {
        shown.push(visible(line.chars().take(LINE_LENGTH)));
    }
    shown.join("\n")
}

/// Spells out whatever takes no room or cannot be told from a space, as in `\u{200b}`.
fn visible(characters: impl Iterator<Item = char>) -> String {
    let show = |c: char| match c {
        ' ' => "·".to_string(),
        '\n' => "↵".to_string(),
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    characters.map(show).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn points_at_a_trailing_space() {
        let expected = "\
expected: 1:·X↵
got:      1:·X·↵
              ^ line 2, character 5 (· is a space, ↵ a newline)
around it (< expected, > got):
   0:↵
  <1:·X↵
  >1:·X·↵
";
        assert_eq!(explain("0:\n1: X \n", "0:\n1: X\n"), expected);
    }

    #[test]
    fn finds_a_comma_late_in_a_long_line() {
        let start = "é".repeat(9_000);
        let report = explain(&format!("{start};b"), &format!("{start},b"));
        let lines: Vec<Vec<char>> = report.lines().map(|l| l.chars().collect()).collect();
        let column = lines[2].iter().position(|&c| c == '^').unwrap();
        assert_eq!((lines[0][column], lines[1][column]), (',', ';'));
    }

    #[test]
    fn a_character_that_takes_no_room_is_spelled_out() {
        for (hidden, spelled) in [
            ('\u{200b}', "200b"),
            ('\u{ad}', "ad"),
            ('\u{feff}', "feff"),
            ('\u{a0}', "a0"),
        ] {
            let report = explain(&format!("of{hidden}"), "of");
            assert!(
                report.contains(&format!("got:      of\\u{{{spelled}}}\n")),
                "{report}"
            );
        }
    }

    #[test]
    fn the_caret_allows_for_wide_characters() {
        let report = explain("航空;", "航空,");
        assert_eq!(report.lines().nth(2).unwrap().find('^'), Some(10 + 4));
    }
}
