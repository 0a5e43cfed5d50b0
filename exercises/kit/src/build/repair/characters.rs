//! Guesses for a file that the compiler cannot split into tokens and groups.

use rustc_lexer::TokenKind;

use super::edit::{Change, insert, replace};
use super::stubs::stub;
use crate::build::outline::{Outline, is_blank, lex};

const OPENERS: [&str; 3] = ["(", "[", "{"];
const CLOSERS: [&str; 3] = [")", "]", "}"];
/// Every place is tried for a missing bracket, which would take too long in a larger file.
const MAX_TOKENS: usize = 5_000;
/// How many of the likeliest places are given to the compiler.
const MAX_PLACES: usize = 8;

/// Puts right the characters that come of pasting from a document, outside comments and strings.
pub(super) fn plain_characters(text: &str) -> Change {
    let mut change = Vec::new();
    for (start, kind, token) in lex(text) {
        // A string that runs over lines was probably meant to end at a curly quote.
        let is_string = matches!(kind, TokenKind::Literal { .. }) && !token.contains('\n');
        if is_blank(kind) || is_string {
            continue;
        }
        for (offset, character) in token.char_indices() {
            let plain = match character {
                '“' | '”' | '„' => "\"",
                '‘' | '’' => "'",
                '–' | '—' | '−' => "-",
                '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => "",
                other if other.is_whitespace() && !other.is_ascii() => " ",
                _ => continue,
            };
            let start = start + offset;
            change.push(replace(start..start + character.len_utf8(), plain));
        }
    }
    change
}

/// Ways to close the first string that runs past the end of its line.
pub(super) fn closed_strings(outline: &Outline) -> Vec<Change> {
    let mut tokens = outline.tokens.iter();
    let Some(string) = tokens.find(|t| t.text.starts_with('"') && t.text.contains('\n')) else {
        return Vec::new();
    };
    let line = string.text.lines().next().unwrap_or_default();
    if line.ends_with('\\') {
        return Vec::new();
    }
    let mut changes = Vec::new();
    for (offset, found) in line.match_indices(['\'', ',', ')', '.', ';']) {
        let start = string.start + offset;
        let end = start + usize::from(found == "'");
        changes.push(vec![replace(start..end, "\"")]);
    }
    changes
}

/// A token as far as brackets care: its text, its line, and that line's indentation.
#[derive(Clone, Copy)]
struct Placed<'a> {
    text: &'a str,
    line: usize,
    indent: usize,
}

/// The single edits that make all brackets match, with those that fit the indentation first.
pub(super) fn matched_brackets(outline: &Outline) -> Vec<Change> {
    if outline.tokens.len() > MAX_TOKENS {
        return Vec::new();
    }
    let mut tokens = Vec::new();
    for token in &outline.tokens {
        let line = outline.line_at(token.start);
        let indent = line.len() - outline.text[line.clone()].trim_start().len();
        tokens.push(Placed {
            text: token.text,
            line: line.start,
            indent,
        });
    }
    let count = |bracket| tokens.iter().filter(|token| token.text == bracket).count();
    let (mut missing, mut spare) = (Vec::new(), Vec::new());
    for (opener, closer) in OPENERS.into_iter().zip(CLOSERS) {
        for (fewer, more) in [(opener, closer), (closer, opener)] {
            if count(fewer) < count(more) {
                missing.push(fewer);
                spare.push(more);
            }
        }
    }

    let mut found = Vec::new();
    for (index, token) in outline.tokens.iter().enumerate().rev() {
        let (before, own, after) = (&tokens[..index], tokens[index], &tokens[index + 1..]);
        let mut consider = |middle: &[Placed], edit| {
            let misfits = misfits(before.iter().chain(middle).chain(after));
            found.extend(misfits.map(|misfits| (misfits, vec![edit])));
        };
        let (bytes, is_spare) = (token.start..token.end(), spare.contains(&token.text));
        if is_spare {
            consider(&[], replace(bytes.clone(), ""));
        }
        for &text in &missing {
            let new = Placed { text, ..own };
            consider(&[own, new], insert(bytes.end, text));
            if is_spare {
                consider(&[new], replace(bytes.clone(), text));
            }
        }
    }
    found.sort_by_key(|(misfits, _)| *misfits);
    found.truncate(MAX_PLACES);
    found.into_iter().map(|(_, change)| change).collect()
}

/// How often the layout goes against the brackets. `None` if they do not match.
fn misfits<'a>(tokens: impl Iterator<Item = &'a Placed<'a>>) -> Option<usize> {
    let mut open: Vec<&Placed> = Vec::new();
    let (mut misfits, mut line, mut previous) = (0, 0, "");
    for token in tokens {
        let closes = CLOSERS.iter().position(|closer| *closer == token.text);
        if let Some(opener) = open.last() {
            let is_aligned = match closes {
                Some(_) => token.indent == opener.indent,
                None => token.indent > opener.indent,
            };
            misfits += usize::from(token.line != line && !is_aligned);
            let ends_a_list = token.text == ";" || (previous, token.text) == ("-", ">");
            misfits += usize::from(ends_a_list && opener.text == "(");
        }
        (line, previous) = (token.line, token.text);
        if let Some(kind) = closes {
            open.pop().filter(|opener| opener.text == OPENERS[kind])?;
        } else if OPENERS.contains(&token.text) {
            open.push(token);
        }
    }
    open.is_empty().then_some(misfits)
}

/// Stubs for the bodies in which brackets or quotes do not match, found by indentation alone.
pub(super) fn unmatched_bodies(text: &str, slip: usize) -> Change {
    let mut change = Vec::new();
    // The indentation of the function that is open, and where its body starts.
    let mut function: Option<(usize, Option<usize>)> = None;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let code = line.trim();
        let indent = line.len() - line.trim_start().len();
        if function.is_none() && (code.starts_with("fn ") || code.starts_with("pub fn ")) {
            function = Some((indent, None));
        }
        match &mut function {
            Some((_, body @ None)) => *body = line.find('{').map(|offset| start + offset),
            Some((own_indent, Some(body))) if indent == *own_indent && code.starts_with('}') => {
                let body = *body..start + indent + 1;
                let tokens = Outline::of(&text[body.clone()]).tokens;
                let flat = |text| Placed {
                    text,
                    line: 0,
                    indent: 0,
                };
                let placed: Vec<Placed> = tokens.iter().map(|token| flat(token.text)).collect();
                if misfits(placed.iter()).is_none() {
                    change.push(replace(body, stub(slip)));
                }
                function = None;
            }
            _ => {}
        }
        start += line.len();
    }
    change
}
