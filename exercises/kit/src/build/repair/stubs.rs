//! Setting aside code that no guess has mended.

use std::ops::Range;

use super::edit::{Change, Edit, replace};
use crate::build::outline::Outline;

/// What a stub panics with, followed by the number of its explanation.
const MARKER: &str = "kit: does not compile #";

/// A block that stands for code that does not compile.
pub(super) fn stub(number: usize) -> String {
    format!("{{ ::std::panic!(\"{MARKER}{number}#\") }}")
}

/// An offset inside the first stub in `code`.
pub(super) fn find_stub(code: &str) -> Option<usize> {
    code.find(MARKER)
}

/// The number of the stub whose panic `failure` tells of.
pub(super) fn stub_in(failure: &str) -> Option<usize> {
    failure
        .split_once(MARKER)?
        .1
        .split_once('#')?
        .0
        .parse()
        .ok()
}

/// Ways to set aside less than a whole function, from the least.
pub(super) fn small_stubs(outline: &Outline, error: &Range<usize>, number: usize) -> Vec<Change> {
    if !outline.is_in_body(error.start) {
        return Vec::new();
    }
    let stub = stub(number);
    let mut edits = vec![replace(error.clone(), &stub)];
    // The value of a one-line `match` arm.
    let line = outline.line_at(error.start);
    let text = outline.text[line.clone()].trim_end();
    if let Some(arrow) = text.find("=>").filter(|_| text.ends_with(',')) {
        edits.push(replace(line.start + arrow..line.end, format!("=> {stub},")));
    }
    let statement = outline.statement_around(error.start);
    edits.extend(statement.map(|statement| replace(statement, format!("{stub};"))));
    let mut blocks = outline.blocks_around(error.start);
    blocks.pop();
    blocks.truncate(2);
    edits.extend(blocks.into_iter().map(|block| replace(block, &stub)));
    edits.into_iter().map(|edit| vec![edit]).collect()
}

/// A stub for the body of the function at `offset`. If it has one already, or the error is
/// elsewhere, the item is removed. `None` for a type, which nothing could do without.
pub(super) fn set_aside(outline: &Outline, offset: usize, number: usize) -> Option<Edit> {
    if let Some(function) = outline.function_at(offset) {
        let words = outline.words_in(&function.body);
        let is_stub = matches!(words[..], [_, _, _, _, _, _, "panic", "!", "(", text, ")", "}"]
            if text.contains(MARKER));
        if !is_stub {
            return Some(replace(function.body.clone(), stub(number)));
        }
    }
    let item = outline.items_around(offset).into_iter().next()?;
    let words = outline.words_in(&item);
    let is_type = words.contains(&"struct") || words.contains(&"enum");
    if words.contains(&"use") && words.contains(&"{") && !words.contains(&"fn") {
        // One name of a list.
        let index = outline.index_at(offset);
        if matches!(outline.word(index.wrapping_sub(1)), "{" | ",")
            && matches!(outline.word(index + 1), "," | "}")
        {
            let last = index + usize::from(outline.word(index + 1) == ",");
            return Some(replace(offset..outline.tokens[last].end(), ""));
        }
    }
    // Its doc comment goes with it.
    let before = outline.index_at(item.start).checked_sub(1);
    let start = before.map_or(item.start, |index| outline.tokens[index].end());
    (!is_type).then(|| replace(start..item.end, ""))
}
