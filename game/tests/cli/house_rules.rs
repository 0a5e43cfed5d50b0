//! `--rules FILE`.

use pretty_assertions::assert_eq;

use crate::support::{Folder, HOUSE_RULES, assert_has, every_cell, shots};

const PLAY: &str = "play --rules rules.toml --seed 1";

fn with_rules(contents: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("rules.toml", contents);
    folder
}

#[test]
fn a_special_shot_reports_each_cell_and_runs_out() {
    let input = "cross\ncross 12 0\nCross(5, 5)\ncross 8 8\n";
    let transcript = with_rules(HOUSE_RULES).run(PLAY, input);
    assert_has(
        &transcript,
        "salvo: 5\nSpecial shots: cross (1 left), torpedo (2 left)\n",
    );
    assert_has(
        &transcript,
        "as in: cross 1 0\nYour shot: That is off the board",
    );
    assert_has(&transcript, "the special shot \"cross\" is used up");
    let cells: Vec<&str> = shots(&transcript)
        .iter()
        .map(|line| &line[13..19])
        .collect();
    assert_eq!(cells, ["(5, 5)", "(4, 5)", "(6, 5)", "(5, 4)", "(5, 6)"]);
}

#[test]
fn the_example_plays_to_its_end_with_no_sinking_named() {
    let transcript = with_rules(HOUSE_RULES).run(PLAY, every_cell(12).concat());
    assert_has(
        &transcript,
        "\n     0  1  2  3  4  5  6  7  8  9 10 11\n 0:",
    );
    assert_has(&transcript, "Game over");
    assert!(!transcript.contains("sunk"));
}

#[test]
fn files_saved_on_windows_read_like_any_other() {
    let text = "size = 4\n[[ship]]\ntype = \"Éclair\"\nlength = 2\n";
    let play = |bytes: &[u8]| with_rules(bytes).run(PLAY, every_cell(4).concat());
    let expected = play(text.as_bytes());
    assert_has(&expected, "É");

    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    let ansi = crlf.chars().map(|c| c as u8).collect();
    for bytes in [
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        ansi,
    ] {
        assert_eq!(play(&bytes), expected);
    }
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let error = with_rules("size = 9\r\nsalvoo = true\r\n").fail(PLAY, "");
    assert_has(&error, "rules.toml");
    assert_has(&error, "line 2 (salvoo = true): unknown key");
    assert_has(&with_rules([0, 159, 146]).fail(PLAY, ""), "not plain text");
    assert_has(
        &Folder::new().fail("play --rules clasic", ""),
        "assignment, classic and plain",
    );
    assert_has(&Folder::new().fail("play --rules .", ""), "a folder");
}

#[test]
fn a_fleet_that_was_boxed_in_by_hand_can_be_taken_back() {
    let fleet = "[[ship]]\ntype = 'Sloop'\nlength = 3\ncount = 2";
    let folder = with_rules(format!("size = 3\nships_may_touch = false\n{fleet}"));
    let input = "1 0 a\n0 0 a\nrandom\nundo\n0 0 a\nrandom\n";
    let transcript = folder.run(&format!("{PLAY} --place manual"), input);
    assert_has(&transcript, "the ship would touch another ship");
    assert_has(&transcript, "No room was found");
    assert_has(&transcript, "0: S S S\n1:\n2: S S S\n");
}
