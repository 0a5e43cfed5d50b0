//! Guesses for a line that is written as in Java, or with a neighbouring symbol.

use std::ops::Range;

use super::edit::{Change, replace};
use crate::build::outline::{Outline, Token};

/// Tokens, and what may have been meant by them. `A` stands for a word with a capital, and `a`
/// for any word. In the new text, `$` is the last such word, and `FIELD` the struct's first field.
const REWRITES: &[(&str, &str)] = &[
    ("null", "None"),
    ("this", "self"),
    ("super .", "self.FIELD."),
    ("super : :", "self.FIELD."),
    ("new A (", "$::new("),
    ("A .", "$::"),
    ("A (", "$::new("),
    ("+ + a", "$ += 1"),
    ("+ +", " += 1"),
    ("- -", " -= 1"),
    (". length ( )", ".len()"),
    (". length", ".len()"),
    (". size ( )", ".len()"),
    (". add (", ".push("),
    (". equals (", ".eq("),
    (". charAt ( 0 )", ".chars().next().unwrap()"),
    ("[ 0 ]", ".chars().next().unwrap()"),
    ("System . out . println (", "println!(\"{}\", "),
    ("println ! ( a ,", "writeln!($,"),
    ("print ! ( a ,", "write!($,"),
    (". parse ( )", ".parse::<usize>()"),
    (". collect ( )", ".collect::<Vec<_>>()"),
    (". clone ( )", ""),
    (". to_string ( )", ""),
    ("int a =", "let mut $ ="),
    ("boolean a =", "let mut $ ="),
    ("var a =", "let mut $ ="),
    ("A a =", "let mut $ ="),
    ("int a ;", "$: usize,"),
    ("usize a ;", "$: usize,"),
    ("usize a ,", "$: usize,"),
    ("String a ;", "$: String,"),
    ("String a ,", "$: String,"),
    ("int", "usize"),
    ("boolean", "bool"),
    ("string", "String"),
    ("& str ,", "String,"),
    ("- > void", ""),
    ("public", "pub"),
    ("private", ""),
    ("type", "r#type"),
    ("elif", "else if"),
    ("True", "true"),
    ("False", "false"),
    ("= >", ">="),
    ("= <", "<="),
    ("- >", "=>"),
    ("self : :", "self."),
    ("a : :", "$."),
    ("; }", "}"),
];

/// Rewrites of the tokens at `error`, or with `whole_line`, anywhere on its line.
pub(super) fn rewrites(outline: &Outline, error: &Range<usize>, whole_line: bool) -> Vec<Change> {
    let tokens = outline.tokens_in(&outline.line_at(error.start));
    let mut changes = Vec::new();
    for &(pattern, new) in REWRITES {
        let pattern: Vec<&str> = pattern.split(' ').collect();
        for found in tokens.windows(pattern.len()) {
            let bytes = found[0].start..found[found.len() - 1].end();
            let is_near = whole_line || bytes.start <= error.end && error.start <= bytes.end;
            if is_near && let Some(word) = word_matching(&pattern, found) {
                let new = new
                    .replace("FIELD", first_field(outline))
                    .replace('$', word);
                changes.push(vec![replace(bytes, new)]);
            }
        }
    }
    if whole_line {
        changes.push(characters_for_strings(tokens));
        changes.extend(for_loop(outline.text, tokens));
    }
    let name = outline.text.get(error.clone()).unwrap_or_default();
    if name.starts_with(char::is_lowercase) && name.chars().all(char::is_alphanumeric) {
        changes.push(vec![replace(error.clone(), snake_case(name))]);
    }
    changes
}

/// `'x'` for each `"x"`.
fn characters_for_strings(tokens: &[Token]) -> Change {
    let is_one = |token: &&Token| token.text.starts_with('"') && token.text.chars().count() == 3;
    let in_list = tokens.iter().skip_while(|token| token.text != "[");
    let strings = in_list.take_while(|token| token.text != "]").filter(is_one);
    strings
        .map(|s| replace(s.start..s.end(), s.text.replace('"', "'")))
        .collect()
}

/// Rust's loop for `for (Type item : items) {` or `for (int i = 0; i < end; i++) {`.
fn for_loop(text: &str, tokens: &[Token]) -> Option<Change> {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let ["for", "(", .., ")", "{"] = words[..] else {
        return None;
    };
    let close = tokens[tokens.len() - 2];
    let sign = words.iter().position(|word| matches!(*word, ":" | "="))?;
    let (name, rest) = (words[sign - 1], &text[tokens[sign].end()..close.start]);
    let items = match rest.split(';').collect::<Vec<_>>()[..] {
        [start, condition, _] => format!("{start}..{}", condition.split_once('<')?.1),
        _ => rest.to_string(),
    };
    let header = format!(" {name} in {items}");
    Some(vec![replace(tokens[1].start..close.end(), header)])
}

/// If `tokens` fit `pattern`, the last word that stood for `A` or `a`, or else nothing.
fn word_matching<'a>(pattern: &[&str], tokens: &[Token<'a>]) -> Option<&'a str> {
    let mut word = "";
    for (&wanted, token) in pattern.iter().zip(tokens) {
        match wanted {
            "A" if token.text.starts_with(char::is_uppercase) => word = token.text,
            "a" if token.is_word() => word = token.text,
            _ if wanted == token.text => {}
            _ => return None,
        }
    }
    Some(word)
}

fn first_field<'a>(outline: &Outline<'a>) -> &'a str {
    let words = outline.words_in(&(0..outline.text.len()));
    let field = words.windows(4).find_map(|words| match words {
        ["struct", _, "{", field] => Some(*field),
        _ => None,
    });
    field.unwrap_or("0")
}

/// `isSunk` as `is_sunk`.
pub(super) fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}
