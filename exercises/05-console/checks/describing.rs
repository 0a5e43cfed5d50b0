//! Step 3: from a strike to a sentence.

use ex_console::console::describe;
use ex_console::{Coord, ShotResult, Strike};
use harness::{advise_if, case, expect_text, given};

harness::checks![
    describes_a_miss_and_a_hit,
    describes_a_sinking_by_name,
    describes_a_repeat,
];

fn describes_a_miss_and_a_hit() {
    // The game needs exactly this signature.
    let _: fn(&str, &Strike) -> String = describe;

    for (result, sentence) in [
        (ShotResult::Miss, "Ann fired at (3, 5): miss."),
        (ShotResult::Hit, "Ann fired at (3, 5): hit."),
    ] {
        case!(result);
        given! { let strike = Strike { at: Coord::new(3, 5), result: result.clone() }; }
        advise_on_form(&describe("Ann", &strike), sentence);
        expect_text!(describe("Ann", &strike), sentence, {
            got if got.starts_with("Ann fired at (3, 5): ") => "`describe` has the wrong words \
                for a `Miss` or a `Hit`. Compare those arms with the lesson's table.",
            got if got.starts_with("Ann") => "`describe` has the wrong words before the result. \
                Compare the start of its sentence with the lesson's.",
        });
        expect_other_shot(result, sentence);
    }
}

fn describes_a_sinking_by_name() {
    let wreck = vec![Coord::new(3, 5), Coord::new(3, 6)];
    for (name, wreck) in [
        ("Cruiser", vec![]),
        ("Patrol Boat", vec![]),
        ("Tanker", wreck),
    ] {
        let sentence = format!("Ann fired at (3, 5): hit and sunk the {name}.");
        let name = String::from(name);
        let result = ShotResult::Sunk { name, wreck };
        case!(result);
        given! { let strike = Strike { at: Coord::new(3, 5), result: result.clone() }; }
        advise_on_form(&describe("Ann", &strike), &sentence);
        expect_text!(describe("Ann", &strike), sentence, {
            _ if sentence.contains("Tanker") => "`describe` treats a sinking with a wreck \
                differently. The sentence is the same for any wreck.",
            got if got.contains("Cruiser") != sentence.contains("Cruiser") => "`describe` does \
                not name the ship that sank. `Sunk` has a `name`, which a pattern can take out.",
            _ => "`describe` has the wrong words for `Sunk`. Compare that arm with the lesson's \
                table.",
        });
        expect_other_shot(result, &sentence);
    }
}

fn describes_a_repeat() {
    let sentence = "Ann fired at (3, 5): already tried.";
    given! { let strike = Strike { at: Coord::new(3, 5), result: ShotResult::AlreadyTried }; }
    advise_on_form(&describe("Ann", &strike), sentence);
    expect_text!(describe("Ann", &strike), sentence, {
        _ => "`describe` has the wrong words for `AlreadyTried`. A repeat has its own sentence.",
    });
    expect_other_shot(ShotResult::AlreadyTried, sentence);
}

/// Expects Ann's `sentence` again, for another shooter and another cell.
fn expect_other_shot(outcome: ShotResult, sentence: &str) {
    case!(outcome);
    given! { let strike = Strike { at: Coord::new(12, 0), result: outcome }; }
    let expected = sentence.replace("Ann fired at (3, 5)", "the Zoë fired at (12, 0)");
    expect_text!(describe("the Zoë", &strike), expected, {
        got if !got.starts_with("the Zoë") => "`describe` does not use `shooter`, just as it is \
            given, for the name.",
        got if got.contains("(3, 5)") => "`describe` always names the same cell. The strike has \
            a field for it.",
    });
}

/// Advice on the slips that can be made in any of the four sentences.
fn advise_on_form(got: &str, expected: &str) {
    advise_if(
        got.contains('\n'),
        "`describe` puts a newline in its sentence. Whoever writes the sentence out adds that.",
    );
    advise_if(
        got.contains("Coord") || got.contains('"'),
        "`describe` prints a value in its `Debug` form. `{:?}` is for programmers, and `{}` for \
         players.",
    );
    advise_if(
        got.contains("(("),
        "`describe` doubles the brackets. A `Coord` prints with its own.",
    );
    advise_if(
        got.contains("(5, 3)"),
        "`describe` swaps the row and the column. The row comes first.",
    );
    advise_if(
        got.contains("(4, 6)"),
        "`describe` adds one to the row and the column. Players count from 0 too.",
    );
    advise_if(
        got.trim_end_matches('.') == expected.trim_end_matches('.'),
        "A sentence from `describe` does not end in exactly one full stop.",
    );
    advise_if(
        got.eq_ignore_ascii_case(expected),
        "`describe` has the right words, but its capital letters differ from the lesson's.",
    );
    advise_if(
        letters(got) == letters(expected),
        "`describe` has the right words, but its spaces or punctuation differ from the lesson's.",
    );
}

fn letters(text: &str) -> String {
    text.replace([' ', '.', ',', ':', ';', '!', '-', '(', ')'], "")
}
