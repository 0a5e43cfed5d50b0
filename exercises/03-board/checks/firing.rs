//! Steps 3 and 4: shots, and sinking. No check of step 3 sinks a ship.

use std::fmt;

use ex_board::ShotResult::{AlreadyTried, Hit, Miss};
use ex_board::*;
use harness::rand::seq::SliceRandom;
use harness::{expect, expect_eq};

use crate::calls::*;

harness::checks![
    shot_at_water_is_a_miss,
    shot_at_a_ship_is_a_hit,
    hit_reaches_only_the_ship_on_that_cell,
    repeated_miss_is_already_tried,
    repeated_hit_changes_nothing,
    shot_off_the_board_is_refused,
    last_hit_sinks_and_names_the_ship,
    tanker_leaves_a_wreck,
    wreck_depends_on_hits_and_length,
    counts_the_ships_afloat,
    all_sunk_once_the_last_ship_sinks,
];

fn shot_at_water_is_a_miss() {
    let mut board = harbour();
    for (row, col) in [(1, 0), (4, 4), (2, 3)] {
        shoot(&mut board, row, col, Miss);
    }
    expect_cells(&board, &[".PPP.", "-..P.", "...-.", "CCC..", "....-"]);
    shoot(&mut empty(26), 25, 24, Miss);
}

fn shot_at_a_ship_is_a_hit() {
    let mut board = harbour();
    for (row, col) in [(3, 2), (0, 1), (3, 0)] {
        shoot(&mut board, row, col, Hit);
    }
    shoot(&mut board, 2, 0, Miss);
    expect_cells(&board, &[".XPP.", "...P.", "-....", "XCX..", "....."]);
}

fn hit_reaches_only_the_ship_on_that_cell() {
    let mut board = harbour();
    shoot(&mut board, 0, 3, Hit);
    expect_hits(&board, 1, 3, 1);
    expect_hits(&board, 0, 3, 1);
    expect_hits(&board, 0, 2, 0);
    shoot(&mut board, 3, 1, Hit);
    shoot(&mut board, 4, 1, Miss);
    shoot(&mut board, 3, 2, Hit);
    expect_hits(&board, 3, 0, 2);
    expect_hits(&board, 1, 3, 1);
    expect_hits(&board, 0, 1, 0);
}

fn repeated_miss_is_already_tried() {
    let mut board = harbour();
    shoot(&mut board, 1, 2, Miss);
    shoot(&mut board, 1, 2, AlreadyTried);
    shoot(&mut board, 2, 1, Miss);
    shoot(&mut board, 1, 2, AlreadyTried);
    expect_cells(&board, &[".PPP.", "..-P.", ".-...", "CCC..", "....."]);
}

fn repeated_hit_changes_nothing() {
    let mut board = harbour();
    shoot(&mut board, 3, 1, Hit);
    shoot(&mut board, 3, 1, AlreadyTried);
    shoot(&mut board, 0, 2, Hit);
    shoot(&mut board, 3, 1, AlreadyTried);
    expect_hits(&board, 3, 1, 1);
    expect_cells(&board, &[".PXP.", "...P.", ".....", "CXC..", "....."]);
}

fn shot_off_the_board_is_refused() {
    let mut board = harbour();
    for at in outside(5) {
        expect_fire(&mut board, at, Err(OffBoard(at)));
    }
    expect_cells(&board, &HARBOUR);
    shoot(&mut board, 4, 4, Miss);
}

fn last_hit_sinks_and_names_the_ship() {
    let mut board = harbour();
    for (row, col) in [(0, 2), (0, 3), (3, 2), (3, 0)] {
        shoot(&mut board, row, col, Hit);
    }
    shoot(&mut board, 3, 1, sunk("Cruiser", &[]));
    shoot(&mut board, 3, 1, AlreadyTried);
    shoot(&mut board, 0, 1, sunk("Patrol Boat", &[]));
    expect_cells(&board, &[".XXX.", "...P.", ".....", "XXX..", "....."]);
    expect_hits(&board, 3, 0, 3);
    shoot(&mut board, 1, 3, sunk("Patrol Boat", &[]));
}

fn tanker_leaves_a_wreck() {
    let mut board = empty(4);
    put(&mut board, tanker("Tanker", 3), Placement::across(0, 1));
    put(&mut board, tanker("Tanker", 2), Placement::down(1, 3));
    shoot(&mut board, 0, 2, sunk("Tanker", &[(0, 1), (0, 2), (0, 3)]));
    expect_cells(&board, &[".XXX", "...T", "...T", "...."]);
    shoot(&mut board, 0, 3, AlreadyTried);
    expect_hits(&board, 0, 3, 1);
    shoot(&mut board, 2, 3, sunk("Tanker", &[(1, 3), (2, 3)]));
    expect_cells(&board, &[".XXX", "...X", "...X", "...."]);
}

/// A kind of vessel that a board has never met: 4 long, and sunk by its second hit.
#[derive(Debug)]
struct Junk(usize);

impl Vessel for Junk {
    fn get_type(&self) -> &str {
        "Junk"
    }

    fn get_length(&self) -> usize {
        4
    }

    fn get_num_hits(&self) -> usize {
        self.0
    }

    fn get_symbol(&self) -> char {
        'J'
    }

    fn apply_hit(&mut self) {
        self.0 += 1;
    }

    fn is_sunk(&self) -> bool {
        self.0 >= 2
    }
}

impl fmt::Display for Junk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Junk of length 4")
    }
}

fn wreck_depends_on_hits_and_length() {
    let mut board = empty(4);
    put(&mut board, tanker("Oiler", 2), Placement::across(0, 0));
    shoot(&mut board, 0, 0, sunk("Oiler", &[(0, 0), (0, 1)]));
    put(&mut board, ship("Tanker", 2), Placement::across(1, 0));
    shoot(&mut board, 1, 0, Hit);
    shoot(&mut board, 1, 1, sunk("Tanker", &[]));
    put(&mut board, tanker("Drum", 1), Placement::across(2, 0));
    shoot(&mut board, 2, 0, sunk("Drum", &[]));

    let mut board = empty(4);
    let code = "/* a Junk: 4 long, and sunk by its second hit */".to_string();
    let junk = Built(Box::new(Junk(0)), code);
    put(&mut board, junk, Placement::down(0, 1));
    shoot(&mut board, 2, 1, Hit);
    let wreck = [(0, 1), (1, 1), (2, 1), (3, 1)];
    shoot(&mut board, 0, 1, sunk("Junk", &wreck));
    expect_cells(&board, &[".X.."; 4]);
}

fn expect_afloat(board: &Board, afloat: usize) {
    expect!(board.num_afloat(), afloat);
}

fn counts_the_ships_afloat() {
    expect_afloat(&empty(5), 0);
    let mut board = harbour();
    expect_afloat(&board, 3);
    for (at, error) in [
        (Placement::down(4, 4), PlaceError::OutOfBounds),
        (Placement::down(2, 0), PlaceError::Overlap),
    ] {
        expect_place(&mut board, ship("Yawl", 2), at, Err(error));
        expect_afloat(&board, 3);
    }
    put(&mut board, tanker("Tanker", 2), Placement::across(4, 3));
    for (row, col, result, afloat) in [
        (2, 2, Miss, 4),
        (0, 1, Hit, 4),
        (0, 2, sunk("Patrol Boat", &[]), 3),
        (0, 2, AlreadyTried, 3),
        (4, 4, sunk("Tanker", &[(4, 3), (4, 4)]), 2),
        (4, 3, AlreadyTried, 2),
    ] {
        shoot(&mut board, row, col, result);
        expect_afloat(&board, afloat);
    }
}

fn expect_all_sunk(board: &Board, expected: bool) {
    expect_eq("board.all_sunk()", board.all_sunk(), expected);
}

fn all_sunk_once_the_last_ship_sinks() {
    expect_all_sunk(&empty(8), true);
    let mut board = empty(4);
    put(&mut board, tanker("Tanker", 2), Placement::down(0, 1));
    expect_all_sunk(&board, false);
    shoot(&mut board, 1, 1, sunk("Tanker", &[(0, 1), (1, 1)]));
    expect_all_sunk(&board, true);

    // The last fleet is as large as any set of rules allows.
    let mut rng = harness::rng(3);
    for (size, num_ships) in [(4, 2), (4, 3), (8, 5), (26, 100)] {
        let mut board = empty(size);
        let berth = |index: usize| Placement::across(index % size, index / size * 2);
        for index in 0..num_ships {
            put(&mut board, ship("Yawl", 2), berth(index));
        }
        let mut order: Vec<usize> = (0..num_ships).collect();
        order.shuffle(&mut rng);
        for index in order {
            let Coord { row, col } = berth(index).start;
            shoot(&mut board, row, col + 1, Hit);
            expect_all_sunk(&board, false);
            shoot(&mut board, row, col, sunk("Yawl", &[]));
        }
        expect_all_sunk(&board, true);
    }
}
