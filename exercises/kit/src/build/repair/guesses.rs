//! What a student may have meant by code that does not compile. The compiler judges each guess.

use std::ops::Range;
use std::path::Path;

use super::characters::{closed_strings, matched_brackets, plain_characters};
use super::edit::{Change, insert, replace};
use super::habits::rewrites;
use super::signatures::{renamed, signature_of};
use super::stubs::stub;
use super::threads::for_threads;
use crate::build::diagnostic::Diagnostic;
use crate::build::outline::Outline;
use crate::build::sources::Sources;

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
    pub(super) given: &'a Sources,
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
        // For these errors the compiler's own suggestions are seldom what was meant.
        guesses.extend(self.imports());
        if self.error.says("`?`") && self.own.word(self.own.index_at(self.at.start)) == "?" {
            guesses.extend(self.converted_errors());
        }
        let first_arm = self.error.labelled("be of type `&str`", self.file);
        guesses.extend(first_arm.map(|arm| vec![insert(arm.bytes.end, ".to_string()")]));
        if self.error.says("Result<") {
            guesses.extend(self.unwrapping("?"));
        }
        guesses.extend(for_threads(self.error, self.own, &self.at));
        guesses.extend(self.suggestions());
        let whole_line =
            is_syntax || matches!(self.error.code(), "E0277" | "E0282" | "E0283" | "E0284");
        guesses.extend(rewrites(self.own, &self.at, whole_line));
        guesses.extend(self.for_the_kind_of_error());
        if self.error.says("Result<") || self.error.says("Option<") {
            guesses.extend(self.unwrapping(".unwrap()"));
        }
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
            let name = self.text_at(&self.at);
            if self
                .starter
                .functions
                .iter()
                .any(|given| given.name == name)
            {
                guesses.extend([renaming, change]);
            } else {
                guesses.extend([change, renaming]);
            }
        }
        guesses
    }

    /// A `use` for an unknown name, from where the starter has it or from what is given.
    fn imports(&self) -> Option<Change> {
        let name = self.text_at(&self.at);
        let is_unknown = self.error.says("cannot find") || self.error.says("undeclared");
        if !is_unknown || !name.starts_with(char::is_uppercase) {
            return None;
        }
        let mut imports = self.starter.text.split("\nuse ").skip(1);
        let list = imports.find_map(|import| {
            let (path, names) = import.split_once(';')?.0.rsplit_once("::")?;
            names.contains(name).then_some(path)
        });
        let import = format!(" use {}::{name};", list.unwrap_or("crate"));
        Some(vec![insert(self.own.tokens.last()?.end(), import)])
    }

    /// Ways to turn the error at a `?` into the function's own, or else to do without it.
    fn converted_errors(&self) -> Vec<Change> {
        // "`?` couldn't convert the error to `InputError`"
        let wanted = self.error.message.rsplit('`').nth(1).unwrap_or_default();
        let mut variants = Vec::new();
        for file in self.given.0.values() {
            let text = String::from_utf8_lossy(file);
            let outline = Outline::of(&text);
            let words = outline.words_in(&(0..text.len()));
            let start = words.windows(2).position(|pair| pair == ["enum", wanted]);
            for pair in words[start.unwrap_or(words.len())..].windows(2) {
                match pair {
                    [variant, ","] if variant.starts_with(char::is_uppercase) => {
                        variants.push(format!("{wanted}::{variant}"))
                    }
                    ["}", next] if *next != "," => break,
                    _ => {}
                }
            }
        }
        // The likeliest is one that the file has not used yet, and then the one used nearest.
        let distance = |used: usize| used.abs_diff(self.at.start);
        variants.sort_by_key(|name| {
            self.own
                .text
                .match_indices(name)
                .map(|m| distance(m.0))
                .min()
        });
        let mut endings = Vec::from_iter(
            variants
                .iter()
                .take(2)
                .map(|e| format!(".map_err(|_| {e})?")),
        );
        endings.extend(
            [".map_err(::std::io::Error::other)?", ".ok()?", ".unwrap()"].map(String::from),
        );
        let mark = self.at.start..self.at.start + 1;
        endings
            .into_iter()
            .map(|ending| vec![replace(mark.clone(), ending)])
            .collect()
    }

    /// `ending` where the variable at the error is set, or else after the value at the error.
    fn unwrapping(&self, ending: &str) -> Vec<Change> {
        let (own, mut index) = (self.own, self.own.index_at(self.at.start));
        let mut end = self.at.end;
        if index >= 2 && own.word(index - 1) == "." {
            // The error is at a field or method, and the value is what comes before it.
            index -= 2;
            end = own.tokens[index].end();
        }
        let first = own.tokens.iter().skip(index).find(|token| token.is_word());
        let is_its_let = |&i: &usize| {
            first.is_some_and(|name| name.text == own.word(i + 1))
                && matches!(own.word(i), "let" | "mut")
                && own.word(i + 2) == "="
        };
        let set_at = (0..index)
            .rfind(is_its_let)
            .and_then(|i| own.statement_around(own.tokens[i].start));
        let ends = set_at
            .map(|statement| statement.end - 1)
            .into_iter()
            .chain([end]);
        let matched = self.error.labelled("this expression has type", self.file);
        let ends = matched.map(|place| place.bytes.end).into_iter().chain(ends);
        ends.map(|end| vec![insert(end, ending)]).collect()
    }

    fn for_the_kind_of_error(&self) -> Vec<Change> {
        let (start, end) = (self.at.start, self.at.end);
        let wrapped = |before: &str, after: &str| vec![insert(start, before), insert(end, after)];
        let mut guesses = Vec::new();
        match self.error.code() {
            "E0308" if self.error.says("its body has no tail") => guesses = self.last_values(),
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
                let label = |words| self.error.labelled(words, self.file);
                let reading = label("moved here").or(label("immutable borrow occurs"));
                if let Some(end) = reading.map(|first| first.bytes.end) {
                    let ends = [end, self.end_of_access(end)];
                    guesses.extend(ends.map(|end| vec![insert(end, ".clone()")]));
                }
                let first = label("moved here")
                    .or(label("borrow occurs"))
                    .or(label("borrowed here"));
                guesses.extend(first.and_then(|first| self.asked_earlier(first.bytes.start)));
            }
            "E0277" | "E0308" | "E0600" if self.error.says("`usize") => {
                let line = self.own.tokens_in(&self.own.line_at(start)).iter();
                let unsigned = line.filter(|token| token.text == "usize");
                guesses.push(
                    unsigned
                        .map(|t| replace(t.start..t.end(), "isize"))
                        .collect(),
                );
                guesses.extend(self.signed_addition());
                guesses.push(wrapped("((", ") as usize)"));
                guesses.push(wrapped("((", ") as _)"));
            }
            "E0308" => {
                if self.error.says("expected `Vec<") {
                    guesses.push(wrapped("(", ").collect()"));
                }
                let matched = self.error.labelled("has type `String`", self.file);
                guesses.extend(matched.map(|text| vec![insert(text.bytes.end, ".as_str()")]));
                guesses.extend([wrapped("(", ").into()"), wrapped("(", ").clone()")]);
                guesses.push(wrapped("&*(", ").leak()"));
            }
            "E0425" => guesses.extend([wrapped("let mut ", ""), wrapped("self.", "")]),
            "E0507" => guesses.push(wrapped("&mut ", "")),
            "E0603" | "E0365" => guesses.push(wrapped("pub ", "")),
            _ => {}
        }
        guesses
    }

    /// For `list.push(ship); ship.get_length()`, makes the call before the statement at `offset`.
    fn asked_earlier(&self, offset: usize) -> Option<Change> {
        let call = self.at.start..self.end_of_access(self.at.end);
        let blocks = self.own.blocks_around(offset);
        let block = blocks.iter().find(|block| block.contains(&call.start))?;
        let statement = self
            .own
            .statement_at(offset, &(block.start + 1..block.end - 1))?;
        let name = format!("asked_earlier_{}", call.start);
        let early = format!("let {name} = {}.to_owned();", self.text_at(&call));
        Some(vec![insert(statement.start, early), replace(call, name)])
    }

    /// The end of the `.field` or `.method()` at `offset`, or else `offset` itself.
    fn end_of_access(&self, offset: usize) -> usize {
        let index = self.own.index_at(offset);
        match [0, 1, 2, 3].map(|step| self.own.word(index + step)) {
            [".", _, "(", ")"] => self.own.tokens[index + 3].end(),
            [".", _, next, _] if !matches!(next, "(" | "") => self.own.tokens[index + 1].end(),
            _ => offset,
        }
    }

    /// Values for a function that ends without one. A stub still lets its early returns work.
    fn last_values(&self) -> Vec<Change> {
        let function = self.own.function_at(self.at.start);
        let Some(end) = function.map(|function| function.body.end - 1) else {
            return Vec::new();
        };
        let values = ["Ok(())".to_string(), "None".to_string(), stub(self.slip)];
        values.map(|value| vec![insert(end, value)]).into()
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
