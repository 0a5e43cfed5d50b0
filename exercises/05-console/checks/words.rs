//! Steps 1 and 3: from text to a cell, and from a strike to text.

use ex_console::*;
use harness::rand::RngExt;
use harness::{expect_eq, expect_text, given};

harness::checks![
    reads_the_row_and_then_the_column,
    accepts_commas_brackets_and_spaces,
    needs_exactly_two_parts,
    parts_must_be_whole_numbers,
    cell_must_be_on_the_board,
    describes_a_miss_and_a_hit,
    describes_a_sinking_by_name,
    describes_a_repeat,
];

// A function is called through a pointer, so that one with another signature does not compile.

fn expect_parse(text: &str, size: usize, expected: Result<Coord, InputError>) {
    given!("parse_shot({text:?}, {size})");
    let parse_shot: fn(&str, usize) -> Result<Coord, InputError> = console::parse_shot;
    expect_eq("the line above", parse_shot(text, size), expected);
}

fn expect_cell(text: &str, size: usize, row: usize, col: usize) {
    expect_parse(text, size, Ok(Coord::new(row, col)));
}

fn expect_refusals(texts: &[&str], size: usize, error: InputError) {
    for text in texts {
        expect_parse(text, size, Err(error));
    }
    // Refusing every shot earns nothing.
    expect_cell("1 0", size, 1, 0);
}

fn reads_the_row_and_then_the_column() {
    expect_cell("3 4", 8, 3, 4);
    expect_cell("0 0", 8, 0, 0);
    let mut rng = harness::rng(5);
    for _ in 0..20 {
        let (row, col) = (rng.random_range(0..26), rng.random_range(0..26));
        expect_cell(&format!("{row} {col}"), 26, row, col);
    }
}

fn accepts_commas_brackets_and_spaces() {
    for text in [
        "3,4", "3, 4", "(3, 4)", "(3,4)", "  3   4 ", "3\t4", "(3)(4", "3,,4,",
    ] {
        expect_cell(text, 8, 3, 4);
    }
    expect_cell(" ( 12 , 07 ) ", 20, 12, 7);
}

fn needs_exactly_two_parts() {
    let texts = [
        "", "  ", "3", "34", "3,", "(,)", "3 4 5", "3;4", "é", "a b c",
    ];
    expect_refusals(&texts, 8, InputError::NotTwoParts);
}

fn parts_must_be_whole_numbers() {
    let texts = [
        "a 4", "3 b", "-1 4", "3 -4", "3.5 4", "3 4x", "é 四", "[3 4]",
    ];
    expect_refusals(&texts, 8, InputError::NotANumber);
    let texts = ["99 x", "x 99", "1 99999999999999999999999"];
    expect_refusals(&texts, 8, InputError::NotANumber);
}

fn cell_must_be_on_the_board() {
    for size in [8, 2, 10, 26] {
        let last = size - 1;
        expect_cell(&format!("{last} {last}"), size, last, last);
        let (below, beside) = (format!("{size} 0"), format!("0 {size}"));
        let texts = [&below, &beside, "99 99", "257 1", "1 3000000000"];
        expect_refusals(&texts, size, InputError::OffBoard { size });
    }
}

fn expect_sentences(result: ShotResult, outcome: &str) {
    let describe: fn(&str, &Strike) -> String = console::describe;
    for (shooter, row, col) in [("Player 1", 3, 4), ("The computer", 12, 0), ("zoë", 0, 25)] {
        let strike = Strike {
            at: Coord::new(row, col),
            result: result.clone(),
        };
        given!("let strike = {strike:?};");
        let called = format!("describe({shooter:?}, &strike)");
        let expected = format!("{shooter} fired at ({row}, {col}): {outcome}");
        expect_text(&called, &describe(shooter, &strike), &expected);
    }
}

fn describes_a_miss_and_a_hit() {
    expect_sentences(ShotResult::Miss, "miss.");
    expect_sentences(ShotResult::Hit, "hit.");
}

fn describes_a_sinking_by_name() {
    let wreck = vec![Coord::new(3, 4), Coord::new(3, 5)];
    for (name, wreck, outcome) in [
        ("Cruiser", Vec::new(), "hit and sunk the Cruiser."),
        ("Patrol Boat", Vec::new(), "hit and sunk the Patrol Boat."),
        ("Tanker", wreck, "hit and sunk the Tanker."),
    ] {
        let name = name.to_string();
        expect_sentences(ShotResult::Sunk { name, wreck }, outcome);
    }
}

fn describes_a_repeat() {
    expect_sentences(ShotResult::AlreadyTried, "already tried.");
}
