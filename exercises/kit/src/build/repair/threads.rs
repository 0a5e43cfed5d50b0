//! Guesses for what cannot go to another thread. The compiler would add a bound to the signature,
//! and then the checks could not call the function.

use std::ops::Range;

use super::edit::{Change, insert, replace};
use crate::build::diagnostic::Diagnostic;
use crate::build::outline::{Function, Outline};

pub(super) fn for_threads(error: &Diagnostic, own: &Outline, at: &Range<usize>) -> Option<Change> {
    let function = own.function_at(at.start)?;
    if error.says("cannot be sent between threads") {
        lent_closure(own, function)
    } else if error.says("static") {
        scoped_spawn(own, function)
    } else {
        None
    }
}

/// `let work = &work;` for the function's argument `work: impl Fn`.
fn lent_closure(own: &Outline, function: &Function) -> Option<Change> {
    let words = own.words_in(&function.signature);
    let argument = words.windows(4).find(|w| w[1..] == [":", "impl", "Fn"])?;
    let loan = format!("let {0} = &{0};", argument[0]);
    Some(vec![insert(function.body.start + 1, loan)])
}

/// The `spawn` of the function's scope, in place of `thread::spawn`.
fn scoped_spawn(own: &Outline, function: &Function) -> Option<Change> {
    let words = own.words_in(&function.body);
    let scope = words.windows(4).find(|w| w[..3] == ["scope", "(", "|"])?[3];
    let path = ["thread", ":", ":", "spawn"];
    let start = words.windows(path.len()).position(|w| w == path)?;
    let tokens = &own.tokens_in(&function.body)[start..];
    let bytes = tokens[0].start..tokens[3].start;
    Some(vec![replace(bytes, format!("{scope}."))])
}
