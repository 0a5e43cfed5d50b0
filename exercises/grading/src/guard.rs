//! Spotting a file that takes its answer from somewhere else.

use proc_macro2::{TokenStream, TokenTree};

use crate::{Stage, items};

/// What stages call the game crate, which they build on. The real game has no such name.
const GIVEN_CRATE: &str = "given";

/// Something in a student's file that a person should look at.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    /// The file brings in other code, and earns nothing.
    Refused(String),
    /// The file reaches outside the program. It is graded as usual.
    Unusual(String),
}

/// Looks through `source`, apart from its comments and its own tests.
pub fn inspect(source: &str, stage: &Stage) -> Option<Finding> {
    let words = words(source);
    // The lexer would otherwise keep every file that it has seen.
    proc_macro2::extra::invalidate_current_thread_spans();
    let text: Vec<&str> = words.iter().map(|(word, _)| word.as_str()).collect();
    let place = |index: usize| format!("{}, line {}", stage.file_name(), words[index].1);

    let reference_crate = stage.reference.iter().next()?.to_str()?;
    let is_own_module = |name| text.windows(2).any(|pair| pair == ["mod", name]);
    let is_course_crate =
        |name| (name == reference_crate || name == GIVEN_CRATE) && !is_own_module(name);
    let mut reaches_out = None;
    for index in 0..text.len() {
        let is_own_path = matches!(
            text[..index],
            [.., "crate" | "super" | "self", ":", ":"] | [.., "crate" | "super", ":", ":", "{"]
        );
        let problem = match text[index..] {
            ["include_str" | "include_bytes", ..]
            | ["include", "!", ..]
            | [":", "include", "as", ..]
            | ["mod", _, ";", ..] => "brings in another file. A stage is one file of your own",
            ["extern", "crate", name, ..] | ["use", name, "as", ..] | [name, ":", ":", ..]
                if is_course_crate(name) && !is_own_path =>
            {
                "names the crate of the reference solution. Reach what is given through `crate::`"
            }
            ["std", ":", ":", "fs" | "net" | "os", ..]
            | ["fs" | "net", ":", ":", ..]
            | ["Command", ":", ":", "new", ..]
            | ["process", ":", ":", "Command", ..] => {
                reaches_out.get_or_insert(index);
                continue;
            }
            _ => continue,
        };
        return Some(Finding::Refused(format!("{} {problem}.", place(index))));
    }

    let place = place(reaches_out?);
    let names_course_file = |word: &&str| word.ends_with(".rs\"") || word.ends_with(".snap\"");
    Some(if text.iter().any(names_course_file) {
        Finding::Refused(format!(
            "{place} reads one of the course's files. A stage is one file of your own."
        ))
    } else {
        Finding::Unusual(format!(
            "{place} uses files, sockets or other programs, which no stage needs."
        ))
    })
}

/// Each token's text and line. A group gives its opening bracket, and then its contents.
fn words(source: &str) -> Vec<(String, usize)> {
    // A file that cannot be split into tokens will not compile either.
    let tokens: TokenStream = source.parse().unwrap_or_default();
    let graded = items(tokens).into_iter().filter(|item| !is_own_tests(item));
    let mut pending: Vec<TokenTree> = graded.flatten().rev().collect();
    let mut words = Vec::new();
    // A stack rather than recursion, since the student decides how deep the nesting goes.
    while let Some(token) = pending.pop() {
        let word = match &token {
            TokenTree::Group(group) => {
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                pending.extend(inside.into_iter().rev());
                group.span_open().source_text().unwrap_or_default()
            }
            other => other.to_string().trim_start_matches("r#").to_string(),
        };
        words.push((word, token.span().start().line));
    }
    words
}

fn is_own_tests(item: &[TokenTree]) -> bool {
    let is_cfg_test = |token: &TokenTree| {
        let text = token.span().source_text();
        text.is_some_and(|text| text == "[cfg(test)]")
    };
    let is_module = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if word == "mod");
    item.iter().any(is_module) && item.iter().any(is_cfg_test)
}
