//! What a student may have meant by code that does not compile. The compiler judges each guess.

use std::ops::Range;
use std::path::Path;

use super::characters::{closed_strings, matched_brackets, plain_characters};
use super::edit::{Change, insert, replace};
use super::habits::{rewrites, snake_case};
use super::stubs::stub;
use crate::build::diagnostic::Diagnostic;
use crate::build::outline::{Function, Outline};

/// How many of the compiler's suggestions are tried for one error.
const MAX_SUGGESTIONS: usize = 4;

/// One error in the student's file.
pub(super) struct Guesser<'a> {
    pub(super) error: &'a Diagnostic,
    /// Where it is.
    pub(super) at: Range<usize>,
    pub(super) file: &'a Path,
    pub(super) own: &'a Outline<'a>,
    pub(super) starter: &'a Outline<'a>,
    /// The number for any stub that a guess holds.
    pub(super) slip: usize,
}

impl Guesser<'_> {
    /// The guesses, from the likeliest.
    pub(super) fn guesses(&self) -> Vec<Change> {
        let is_syntax = self.error.is_syntax_error();
        let mut guesses = Vec::new();
        if is_syntax {
            guesses.push(plain_characters(self.own.text));
            guesses.extend(closed_strings(self.own));
            guesses.extend(matched_brackets(self.own));
        }
        // The compiler's idea of `null` or `int` compiles less often, and its `expect` may panic.
        guesses.extend(rewrites(self.own, &self.at, is_syntax));
        if self.error.says("found `Result<") || self.error.says("for enum `Result<") {
            guesses.extend(self.passing_on_the_error());
        }
        guesses.extend(self.suggestions());
        guesses.extend(self.for_the_kind_of_error());
        if !self.own.is_in_body(self.at.start) {
            guesses.extend(self.outside_bodies());
        }
        guesses.retain(|change| !change.is_empty());
        guesses
    }

    fn text_at(&self, bytes: &Range<usize>) -> &str {
        self.own.text.get(bytes.clone()).unwrap_or_default()
    }

    fn suggestions(&self) -> Vec<Change> {
        let mut guesses = Vec::new();
        for mut change in self
            .error
            .suggestions(self.file)
            .into_iter()
            .take(MAX_SUGGESTIONS)
        {
            for (_, new) in &mut change {
                *new = new.replace("todo!()", &stub(self.slip));
            }
            // The misspelling may be where the name is defined, and then every use is an error.
            let renaming = match &change[..] {
                [(bytes, new)] => renamed(self.own, new, self.text_at(bytes)),
                _ => Vec::new(),
            };
            guesses.extend([change, renaming]);
        }
        guesses
    }

    /// A `?` after the value, after what a method is called on, or where the variable is set.
    fn passing_on_the_error(&self) -> Vec<Change> {
        let index = self.own.index_at(self.at.start);
        let is_method = self.own.word(index.wrapping_sub(1)) == ".";
        let end = if is_method {
            self.own.tokens[index - 1].start
        } else {
            self.at.end
        };
        vec![vec![insert(end, "?")]]
    }

    fn for_the_kind_of_error(&self) -> Vec<Change> {
        let (start, end) = (self.at.start, self.at.end);
        let wrapped = |before: &str, after: &str| vec![insert(start, before), insert(end, after)];
        let mut guesses = Vec::new();
        match self.error.code() {
            "E0063" => {
                // "missing field `num_hits` in initializer of `Ship`"
                let names = self
                    .error
                    .message
                    .split(" in initializer")
                    .next()
                    .unwrap_or_default();
                let names = names.split('`').skip(1).step_by(2);
                let fields: String = names
                    .map(|name| format!("{name}: Default::default(),"))
                    .collect();
                let brace = self.own.tokens.get(self.own.index_at(end));
                guesses.extend(brace.map(|brace| vec![insert(brace.end(), fields)]));
            }
            "E0382" | "E0499" | "E0502" | "E0505" | "E0506" => {
                let first_use = [
                    "moved here",
                    "borrow occurs here",
                    "is borrowed here",
                    "borrow of",
                ];
                for label in first_use {
                    if let Some(first) = self.error.labelled(label, self.file) {
                        guesses.push(vec![insert(first.bytes.end, ".clone()")]);
                        guesses.extend(self.asked_earlier(first.bytes.start));
                    }
                }
            }
            "E0277" | "E0308" | "E0600" if self.error.says("`usize") => {
                guesses.extend(self.signed_addition());
                guesses.push(wrapped("((", ") as usize)"));
                guesses.push(wrapped("((", ") as _)"));
            }
            "E0308" => guesses.extend([wrapped("(", ").into()"), wrapped("(", ").clone()")]),
            "E0507" => guesses.push(wrapped("&mut ", "")),
            "E0603" | "E0365" => guesses.push(wrapped("pub ", "")),
            _ => {}
        }
        guesses
    }

    /// For `list.push(ship); ship.get_length()`, makes the call before the statement at `offset`.
    fn asked_earlier(&self, offset: usize) -> Option<Change> {
        let index = self.own.index_at(self.at.end);
        let last = match [0, 1, 2, 3].map(|step| self.own.word(index + step)) {
            [".", _, "(", ")"] => index + 3,
            [".", _, next, _] if next != "(" => index + 1,
            _ => index.checked_sub(1)?,
        };
        let call = self.at.start..self.own.tokens[last].end();
        let blocks = self.own.blocks_around(offset);
        let block = blocks.iter().find(|block| block.contains(&call.start))?;
        let statement = self
            .own
            .statement_at(offset, &(block.start + 1..block.end - 1))?;
        let name = format!("asked_earlier_{}", call.start);
        let early = format!("let {name} = {}.to_owned();", self.text_at(&call));
        Some(vec![insert(statement.start, early), replace(call, name)])
    }

    /// `row + step`, where `row` is a `usize` and `step` may be below 0.
    fn signed_addition(&self) -> Option<Change> {
        let at = self.own.index_at(self.at.start);
        let plus = (at.saturating_sub(1)..=at).find(|&index| self.own.word(index) == "+")?;
        let mut last = plus + 1 + usize::from(matches!(self.own.word(plus + 1), "-" | "*"));
        while self.own.word(last + 1) == "." {
            last += 2;
        }
        let (plus, end) = (self.own.tokens[plus], self.own.tokens.get(last)?.end());
        let call = replace(plus.start..plus.end(), ".wrapping_add_signed((");
        Some(vec![call, insert(end, ") as isize)")])
    }

    /// The starter's signature or line, or nothing in place of a line that is not Rust at all.
    fn outside_bodies(&self) -> Vec<Change> {
        if let Some(own) = self.own.function_at(self.at.start) {
            let given = self.starter.functions.iter().find(|f| f.name == own.name);
            return Vec::from_iter(given.map(|given| signature_of(given, self.starter, own)));
        }
        let line = self.own.line_at(self.at.start);
        let words = self.own.words_in(&line);
        let mut guesses = Vec::new();
        if !words.contains(&"use") {
            let num_shared =
                |other: &&str| words.iter().filter(|word| other.contains(*word)).count();
            let code = self
                .starter
                .text
                .lines()
                .filter(|l| !l.trim_start().starts_with("//"));
            let nearest = code
                .max_by_key(num_shared)
                .filter(|l| num_shared(l) * 2 > words.len());
            guesses.extend(nearest.map(|nearest| vec![replace(line.clone(), nearest)]));
        }
        if self.error.is_syntax_error() && !self.text_at(&line).starts_with(char::is_whitespace) {
            guesses.push(vec![replace(line, "")]);
        }
        guesses
    }
}

/// A guess for the starter's function `given`, if one of the checks' `errors` is about it.
pub(super) fn for_the_checks<'e>(
    errors: &'e [Diagnostic],
    own: &Outline,
    starter: &Outline,
    given: &Function,
) -> Option<(&'e Diagnostic, Change)> {
    let error = errors
        .iter()
        .find(|e| e.whole_text().contains(given.name))?;
    let is_misnamed = |f: &&Function| {
        let is_alike = snake_case(f.name) == given.name || error.says(&format!("`{}`", f.name));
        is_alike && starter.functions.iter().all(|other| other.name != f.name)
    };
    let same_name = own.functions.iter().find(|f| f.name == given.name);
    let function = same_name.or(own.functions.iter().find(is_misnamed))?;
    let words = own.words_in(&function.signature);
    let is_as_given = |f: &Function| starter.words_in(&f.signature) == words;
    let change = if function.name != given.name {
        renamed(own, function.name, given.name)
    } else if starter.functions.iter().any(is_as_given) {
        return None;
    } else if words[0] == "fn" && error.says("private") {
        vec![insert(function.signature.start, "pub ")]
    } else {
        signature_of(given, starter, function)
    };
    Some((error, change))
}

/// How many of the starter's signatures are in `own`. The checks rely on those.
pub(super) fn num_signatures_kept(own: &Outline, starter: &Outline) -> usize {
    let shape = |outline: &Outline, function: &Function| {
        let words = outline.words_in(&function.signature).join(" ");
        words.replace("( mut ", "( ").replace(", mut ", ", ")
    };
    let given: Vec<String> = starter
        .functions
        .iter()
        .map(|f| shape(starter, f))
        .collect();
    own.functions
        .iter()
        .filter(|f| given.contains(&shape(own, f)))
        .count()
}

fn signature_of(given: &Function, starter: &Outline, own: &Function) -> Change {
    vec![replace(
        own.signature.clone(),
        &starter.text[given.signature.clone()],
    )]
}

fn renamed(own: &Outline, old: &str, new: &str) -> Change {
    let uses = own
        .tokens
        .iter()
        .filter(|token| token.text == old && token.is_word());
    uses.map(|token| replace(token.start..token.end(), new))
        .collect()
}
