//! Steps 4 and 5: the accessors, hits, sinking and `Display`.

use ex_ship::*;
use harness::rand::RngExt;
use harness::{expect, expect_eq, expect_snapshot, expect_text, fail, given, then};

use crate::building::{SHIPS, build};

#[allow(dead_code, reason = "its `main` is for `cargo run`")]
#[path = "../examples/accessors.rs"]
mod accessors;
#[allow(dead_code, reason = "its `main` is for `cargo run`")]
#[path = "../examples/sinking.rs"]
mod sinking;

harness::checks![
    get_type_returns_the_type,
    get_length_returns_the_length,
    get_num_hits_starts_at_zero,
    symbol_is_the_first_character,
    accessors_example_prints_both_ships,
    apply_hit_adds_one_even_once_sunk,
    a_hit_changes_nothing_else,
    sinks_when_hits_reach_its_length,
    stays_sunk_after_more_hits,
    displays_type_and_length,
    sinking_example_sinks_the_cruiser,
];

// Each result is given its type, so that a method with another signature does not compile.

fn get_type_returns_the_type() {
    for (name, length) in SHIPS {
        let ship: &Ship = &build(name, length);
        expect_eq::<&str>("ship.get_type()", ship.get_type(), name);
    }
}

fn get_length_returns_the_length() {
    for (name, length) in SHIPS {
        let ship: &Ship = &build(name, length);
        expect!(ship.get_length(), length);
    }
}

fn get_num_hits_starts_at_zero() {
    for (name, length) in SHIPS {
        let ship: &Ship = &build(name, length);
        expect!(ship.get_num_hits(), 0_usize);
    }
}

fn symbol_is_the_first_character() {
    let symbols = ['C', 'P', 'T', 'd', 'É', '航', ' ', ' ', '4'];
    for ((name, length), symbol) in SHIPS.into_iter().zip(symbols) {
        let ship: &Ship = &build(name, length);
        expect!(ship.get_symbol(), symbol);
    }
}

fn accessors_example_prints_both_ships() {
    let command = "cargo run -p ex-ship --example accessors";
    given!("the program examples/accessors.rs");
    expect_snapshot(command, &accessors::report(), "accessors");
}

fn hit(name: &str, length: usize, times: usize) -> Ship {
    let mut ship = build(name, length);
    if times > 0 {
        then!("for _ in 0..{times} {{ ship.apply_hit(); }}");
    }
    for _ in 0..times {
        let () = ship.apply_hit();
    }
    ship
}

fn apply_hit_adds_one_even_once_sunk() {
    for (name, length) in SHIPS {
        for times in [1, 2, 3, 4, 9, 301] {
            let ship = hit(name, length, times);
            expect!(ship.get_num_hits(), times);
        }
    }
}

fn a_hit_changes_nothing_else() {
    let mut mutators = harness::public_mutators("Ship");
    mutators.retain(|name| name != "apply_hit");
    if !mutators.is_empty() {
        let called = "the `pub` methods that take `&mut self`";
        fail(
            called,
            "only apply_hit",
            &format!("also {}", mutators.join(", ")),
        );
    }
    for (name, length) in SHIPS {
        let ship = hit(name, length, 4);
        expect!(ship.get_type(), name);
        expect!(ship.get_length(), length);
        let unhit = build(name, length).to_string();
        expect_text(
            "ship.to_string()",
            &hit(name, length, 4).to_string(),
            &unhit,
        );
    }
}

fn sinks_when_hits_reach_its_length() {
    let mut rng = harness::rng(1);
    let random = [(); 4].map(|()| ("Ferry", rng.random_range(6..60)));
    for (name, length) in SHIPS.into_iter().chain(random) {
        for times in [0, 1, length - 1, length] {
            let ship: &Ship = &hit(name, length, times);
            expect!(ship.is_sunk(), times == length);
        }
    }
}

fn stays_sunk_after_more_hits() {
    for (name, length) in SHIPS {
        for times in [length + 1, length + 5, length - 1] {
            let ship = hit(name, length, times);
            expect!(ship.is_sunk(), times > length);
        }
    }
}

fn displays_type_and_length() {
    for (name, length) in SHIPS {
        let expected = format!("{name} of length {length}");
        expect_text(
            "format!(\"{ship}\")",
            &format!("{}", build(name, length)),
            &expected,
        );
    }
}

fn sinking_example_sinks_the_cruiser() {
    let command = "cargo run -p ex-ship --example sinking";
    given!("the program examples/sinking.rs");
    expect_snapshot(command, &sinking::report(), "sinking");
}
