//! Steps 1 to 3: the wrapped ship, the trait, and sinking.

use ex_tanker::*;
use harness::{expect, expect_eq, expect_snapshot, expect_text, fail, given, then};

#[allow(dead_code, reason = "its `main` is for `cargo run`")]
#[path = "../examples/convoy.rs"]
mod convoy;

harness::checks![
    holds_a_private_ship,
    new_refuses_what_a_ship_refuses,
    has_the_type_and_length_it_was_given,
    symbol_is_the_first_character,
    counts_every_hit,
    displays_as_a_ship_does,
    sinks_on_its_first_hit,
    stays_sunk_after_more_hits,
    convoy_example_sinks_both,
];

const TANKERS: [(&str, usize, char); 5] = [
    ("Tanker", 3, 'T'),
    ("Oiler", 5, 'O'),
    ("fuel barge", 2, 'f'),
    ("Étoile", 1, 'É'),
    (" Lighter ", 300, ' '),
];

/// Going through a pointer means that a `new` with another signature does not compile.
fn new(name: &str, length: usize) -> Result<Tanker, ShipError> {
    let new: fn(&str, usize) -> Result<Tanker, ShipError> = Tanker::new;
    new(name, length)
}

fn build(name: &str, length: usize) -> Tanker {
    let call = format!("Tanker::new({name:?}, {length})");
    given!("let mut tanker = {call}?;");
    new(name, length).unwrap_or_else(|error| {
        given!("");
        fail(&call, "Ok, with a tanker", &format!("Err({error:?})"))
    })
}

/// A tanker as a board holds it, where only the trait's methods can be reached.
fn hit(name: &str, length: usize, times: usize) -> Box<dyn Vessel> {
    let mut tanker: Box<dyn Vessel> = Box::new(build(name, length));
    for _ in 0..times {
        then!("tanker.apply_hit();");
        tanker.apply_hit();
    }
    tanker
}

fn holds_a_private_ship() {
    let fields = harness::fields("Tanker");
    let got = if fields.is_empty() {
        "no fields: this step is not written yet"
    } else if !fields.iter().any(|field| field.type_name == "Ship") {
        "no field of type Ship"
    } else if fields.iter().any(|field| !field.is_private) {
        "a field marked `pub`"
    } else {
        return;
    };
    let expected = "a private field of type Ship";
    fail("the fields of `struct Tanker`", expected, got);
}

fn new_refuses_what_a_ship_refuses() {
    for (name, length, _) in TANKERS {
        build(name, length);
    }
    for (name, length) in [("", 3), ("", 1), ("Tanker", 0), ("Oiler", 0), ("", 0)] {
        given!("Tanker::new({name:?}, {length})");
        let got = new(name, length).map(|_| "a tanker");
        let expected = Ship::new(name, length).map(|_| "a tanker");
        expect_eq("the line above", got, expected);
    }
}

fn has_the_type_and_length_it_was_given() {
    for (name, length, _) in TANKERS {
        for times in [0, 2] {
            let tanker = hit(name, length, times);
            expect!(tanker.get_type(), name);
            expect!(tanker.get_length(), length);
        }
    }
}

fn symbol_is_the_first_character() {
    for (name, length, symbol) in TANKERS {
        for times in [0, 1] {
            let tanker = hit(name, length, times);
            expect!(tanker.get_symbol(), symbol);
        }
    }
}

fn counts_every_hit() {
    for (name, length, _) in TANKERS {
        for times in [0, 1, 2, 7] {
            let tanker = hit(name, length, times);
            expect!(tanker.get_num_hits(), times);
        }
    }
}

fn displays_as_a_ship_does() {
    for (name, length, _) in TANKERS {
        for times in [0, 1] {
            let got = hit(name, length, times).to_string();
            let expected = format!("{name} of length {length}");
            expect_text("tanker.to_string()", &got, &expected);
        }
    }
}

fn sinks_on_its_first_hit() {
    for (name, length, _) in TANKERS {
        for times in [0, 1] {
            let tanker = hit(name, length, times);
            expect!(tanker.is_sunk(), times == 1);
        }
    }
}

fn stays_sunk_after_more_hits() {
    for (name, length, _) in TANKERS {
        for times in [2, 3, 7, 0] {
            let tanker = hit(name, length, times);
            expect!(tanker.is_sunk(), times != 0);
        }
    }
}

fn convoy_example_sinks_both() {
    let command = "cargo run -p ex-tanker --example convoy";
    given!("the program examples/convoy.rs");
    expect_snapshot(command, &convoy::report(), "convoy");
}
