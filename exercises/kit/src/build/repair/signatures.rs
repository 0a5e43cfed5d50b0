//! The starter's names and signatures, which the checks rely on.

use super::edit::{Change, insert, replace};
use super::habits::snake_case;
use crate::build::diagnostic::Diagnostic;
use crate::build::outline::{Function, Outline};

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

/// How many of the starter's signatures and types are in `own`. The checks rely on those.
pub(super) fn num_signatures_kept(own: &Outline, starter: &Outline) -> usize {
    let signatures = |outline: &Outline| {
        let mut all = Vec::new();
        for function in &outline.functions {
            let words = outline.words_in(&function.signature).join(" ");
            all.push(words.replace("( mut ", "( ").replace(", mut ", ", "));
        }
        let words = outline.words_in(&(0..outline.text.len()));
        let types = words
            .windows(4)
            .filter(|words| matches!(words[0], "struct" | "enum"));
        // A type keeps its name, and stays generic or not. The checks need not name a lifetime.
        let is_generic = |words: &[&str]| words[2] == "<" && !words[3].starts_with('\'');
        all.extend(types.map(|words| format!("{} {}", words[1], is_generic(words))));
        all
    };
    let given = signatures(starter);
    signatures(own)
        .iter()
        .filter(|own| given.contains(own))
        .count()
}

/// Gives `own` the signature of the starter's function `given`.
pub(super) fn signature_of(given: &Function, starter: &Outline, own: &Function) -> Change {
    vec![replace(
        own.signature.clone(),
        &starter.text[given.signature.clone()],
    )]
}

/// Changes the name `old` wherever it is in the file.
pub(super) fn renamed(own: &Outline, old: &str, new: &str) -> Change {
    let uses = own
        .tokens
        .iter()
        .filter(|token| token.text == old && token.is_word());
    uses.map(|token| replace(token.start..token.end(), new))
        .collect()
}
