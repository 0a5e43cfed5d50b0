//! Breaking lines to a screen's width, without moving a caret off its character.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The lines of `text`, none of them wider than `width`.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let all: Vec<&str> = text.split('\n').collect();
    let mut rest = &all[..];
    while !rest.is_empty() {
        let (pointed_at, marker, after) = match rest {
            [expected, _, marker, after @ ..]
                if expected.starts_with("expected:") && marks_end(marker).is_some() =>
            {
                (&rest[..2], marker, after)
            }
            [_, marker, after @ ..] if marks_end(marker).is_some() => (&rest[..1], marker, after),
            _ => {
                lines.extend(at_spaces(rest[0], width));
                rest = &rest[1..];
                continue;
            }
        };
        lines.extend(in_step(pointed_at, marker, width));
        rest = after;
    }
    lines
}

/// Where the marks end, if `line` underlines the one above with `^^^`, `---`, `+++` or `~~~`.
pub(super) fn marks_end(line: &str) -> Option<usize> {
    let marks = line.trim_start_matches([' ', '|']);
    let is_in_code = line.trim_start().starts_with('|') && marks.starts_with(['-', '+', '~']);
    let label = marks.trim_start_matches(['^', '-', '+', '~', ' ']);
    (is_in_code || marks.starts_with('^')).then(|| line.len() - label.len())
}

/// Breaks `lines` and the `marker` below them at the same columns.
fn in_step(lines: &[&str], marker: &str, width: usize) -> Vec<String> {
    let (marks, label) = marker.split_at(marks_end(marker).unwrap_or(marker.len()));
    let fits = marker.width() <= width;
    let mut rests = lines.to_vec();
    rests.push(if fits { marker } else { marks });

    let mut broken = Vec::new();
    while rests.iter().any(|rest| !rest.is_empty()) {
        for rest in &mut rests {
            let (piece, after) = rest.split_at(end_of_columns(rest, width));
            if !piece.trim_matches([' ', '|']).is_empty() {
                broken.push(piece.to_string());
            }
            *rest = after;
        }
    }
    if !fits && !label.is_empty() {
        broken.extend(at_spaces(&format!("{:10}{label}", ""), width));
    }
    broken
}

fn at_spaces(mut line: &str, width: usize) -> Vec<String> {
    let mut broken = Vec::new();
    while line.width() > width {
        let limit = end_of_columns(line, width);
        let space = line[..limit].rfind(' ').filter(|&at| at > limit / 2);
        let (piece, after) = line.split_at(space.map_or(limit, |at| at + 1));
        broken.push(piece.to_string());
        line = after;
    }
    broken.push(line.to_string());
    broken
}

/// How many bytes of `line` fit in `width` columns.
fn end_of_columns(line: &str, width: usize) -> usize {
    let mut columns = 0;
    for (index, character) in line.char_indices() {
        columns += character.width().unwrap_or(0);
        if columns > width {
            return index;
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caret_stays_under_its_character_at_every_width() {
        for before in 0..120 {
            let (words, spaces) = (&"ship ".repeat(30)[..before], " ".repeat(before));
            let texts = [
                format!("12 | {words}# tail of the line\n   | {spaces}^ a label of some length"),
                format!(
                    "expected: {words}! tail\ngot:      {words}# tail\n          {spaces}^ line 1"
                ),
            ];
            for (text, width) in texts.iter().flat_map(|text| [(text, 20), (text, 79)]) {
                let lines = wrap(text, width);
                let row = lines.iter().position(|line| line.contains('^')).unwrap();
                assert_eq!(lines[row].find('^'), lines[row - 1].find('#'), "{lines:#?}");
                assert!(lines.iter().all(|line| line.width() <= width));
            }
        }
    }
}
