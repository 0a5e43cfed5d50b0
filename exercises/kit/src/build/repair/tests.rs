//! The guesses that need no compiler, on every place in a real answer.

use super::characters::{closed_strings, matched_brackets, plain_characters, unmatched_bodies};
use super::edit::Edited;
use super::habits::rewrites;
use super::stubs::{set_aside, small_stubs};
use crate::build::outline::Outline;

const ANSWER: &str = include_str!("../../../tests/fixtures/released/ship.rs");

fn words(text: &str) -> Vec<&str> {
    Outline::of(text).words_in(&(0..text.len()))
}

#[test]
fn any_closing_bracket_that_is_left_out_is_among_the_guesses() {
    let tokens = Outline::of(ANSWER).tokens;
    for token in tokens
        .iter()
        .filter(|token| matches!(token.text, ")" | "]" | "}"))
    {
        let broken = format!("{}{}", &ANSWER[..token.start], &ANSWER[token.end()..]);
        let mut guesses = matched_brackets(&Outline::of(&broken)).into_iter();
        let is_found =
            guesses.any(|guess| words(&Edited::new(&broken, guess).text) == words(ANSWER));
        assert!(is_found, "before: {:.60}", &broken[token.start..]);
    }
}

#[test]
fn no_change_to_a_file_that_is_cut_anywhere_moves_its_lines() {
    let text = format!("use a::{{b, “é”}};\n{ANSWER}");
    for (cut, _) in text.char_indices().step_by(53) {
        for text in [&text[..cut], &text[cut..]] {
            let outline = Outline::of(text);
            let mut changes = vec![plain_characters(text), unmatched_bodies(text, 0)];
            changes.extend(closed_strings(&outline));
            for token in outline.tokens.iter().step_by(5) {
                let error = token.start..token.end();
                changes.extend(rewrites(&outline, &error, true));
                changes.extend(small_stubs(&outline, &error, 0));
                changes.push(Vec::from_iter(set_aside(&outline, error.start, 0)));
            }
            for change in changes {
                let edited = Edited::new(text, change).text;
                assert_eq!(edited.matches('\n').count(), text.matches('\n').count());
            }
        }
    }
}
