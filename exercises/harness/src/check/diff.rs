//! Showing how two texts differ, with spaces and line endings visible.

use pretty_assertions::StrComparison;

use super::story::labelled;

/// How many characters are shown on each side of a difference.
const REACH: usize = 50;
/// How many lines are shown on each side of a difference.
const CONTEXT_LINES: usize = 12;

/// Puts each line between bars, so that nothing at its edges can be overlooked. A text that ends
/// in a newline ends in an empty pair.
pub(super) fn frame(text: &str) -> String {
    format!("|{}|", text.replace('\n', "|\n|"))
}

/// The text that [`frame`] was given.
pub(super) fn unframe(framed: &str) -> String {
    let lines = framed.lines().map(|line| {
        let line = line.strip_prefix('|').unwrap_or(line);
        line.strip_suffix('|').unwrap_or(line)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Points at the first character that differs, then compares the lines around it.
pub(super) fn explain(got: &str, expected: &str) -> String {
    let pairs = got.chars().zip(expected.chars());
    let same = pairs.take_while(|(a, b)| a == b);
    let same = &got[..same.map(|(c, _)| c.len_utf8()).sum()];
    let line = same.matches('\n').count();
    let line_start = same.rfind('\n').map_or(0, |newline| newline + 1);
    let column = same[line_start..].chars().count();

    let skipped = column.saturating_sub(REACH);
    let lead = if skipped > 0 { "..." } else { "" };
    let excerpt = |text: &str, length: usize| {
        let line = text[line_start..].split_inclusive('\n').next();
        let part = line.unwrap_or_default().chars().skip(skipped).take(length);
        format!("{lead}{}", visible(part))
    };
    let shown = |text: &str| match excerpt(text, 2 * REACH) {
        nothing if nothing.is_empty() => "(the end of the text)".to_string(),
        something => something,
    };
    let indent = excerpt(same, column - skipped).chars().count();
    let pointer = format!(
        "{:indent$}^ line {}, character {} (· is a space, ↵ a newline)",
        "",
        line + 1,
        column + 1
    );

    let mut report = labelled("expected:", &shown(expected));
    report += &labelled("got:", &shown(got));
    report += &labelled("", &pointer);
    if expected.lines().count().max(got.lines().count()) > 1 {
        report += "around it (< expected, > got):\n";
        report += &compare(&around(expected, line), &around(got, line));
    }
    report
}

fn visible(characters: impl Iterator<Item = char>) -> String {
    let show = |c: char| match c {
        ' ' => "·".to_string(),
        '\n' => "↵".to_string(),
        c if c.is_control() || c.is_whitespace() => c.escape_default().to_string(),
        c => c.to_string(),
    };
    characters.map(show).collect()
}

fn around(text: &str, line: usize) -> String {
    let lines = text.split_inclusive('\n');
    let near = lines.skip(line.saturating_sub(CONTEXT_LINES));
    let shown = near.take(2 * CONTEXT_LINES);
    let shown = shown.map(|line| visible(line.chars().take(2 * REACH)));
    shown.collect::<Vec<_>>().join("\n")
}

/// pretty_assertions' comparison, without its heading and colours: this text may go to a file.
fn compare(expected: &str, got: &str) -> String {
    let coloured = StrComparison::new(expected, got).to_string();
    let mut pieces = coloured.split('\x1b');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    plain.extend(pieces.filter_map(|piece| Some(piece.split_once('m')?.1)));
    let lines = plain.lines().skip(1);
    lines.map(|line| format!("  {line}\n")).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use rand::seq::IndexedRandom;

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
    fn any_text_survives_its_frame_and_any_two_are_explained() {
        let mut rng = crate::rng(1);
        let mut text = |length| -> String {
            let pick = |_| {
                *['|', '\n', '\r', ' ', 'é', '\x1b']
                    .choose(&mut rng)
                    .unwrap()
            };
            (0..length).map(pick).collect()
        };
        for round in 0..2_000 {
            let (a, b) = (text(round % 7), text(round % 5));
            assert_eq!(unframe(&frame(&a)), a);
            assert!(!explain(&a, &b).contains(['\x1b', '\r']));
        }
    }
}
