//! Steps 1 and 2: the empty board, and placing ships.

use ex_board::*;
use harness::{expect, expect_eq, then};

use crate::calls::*;

harness::checks![
    knows_its_size,
    starts_as_water,
    has_no_cells_outside,
    ships_show_their_symbols,
    ship_at_finds_each_ship,
    ships_may_reach_the_edge_and_touch,
    ship_cannot_run_off_the_board,
    ship_cannot_lie_on_another,
    out_of_bounds_comes_before_overlap,
    refused_ship_leaves_nothing_behind,
];

const SIZES: [usize; 5] = [8, 10, 1, 2, 26];

fn knows_its_size() {
    for size in SIZES {
        let board: &Board = &empty(size);
        expect!(board.size(), size);
        // A game prints its boards when debugging, and may move them to another thread.
        let _: &(dyn std::fmt::Debug + Send) = board;
    }
}

fn starts_as_water() {
    for size in SIZES {
        let row = ".".repeat(size);
        expect_cells(&empty(size), &vec![row.as_str(); size]);
    }
}

fn has_no_cells_outside() {
    for size in SIZES {
        for at in outside(size) {
            let board = empty(size);
            expect_cells(&board, &["."]);
            then!("board.cell({});", code(at));
            expect_eq(LAST_LINE, cell(&board, at), None);
        }
    }
}

fn ships_show_their_symbols() {
    let mut board = empty(5);
    put(&mut board, ship("Cruiser", 3), Placement::across(1, 2));
    expect_cells(&board, &[".....", "..CCC", ".....", ".....", "....."]);
    put(&mut board, tanker("Tanker", 2), Placement::down(2, 0));
    put(&mut board, ship("Éclair", 1), Placement::down(4, 3));
    expect_cells(&board, &[".....", "..CCC", "T....", "T....", "...É."]);
}

fn ship_at_finds_each_ship() {
    let mut board = empty(4);
    put(&mut board, ship("Cruiser", 3), Placement::across(0, 1));
    put(&mut board, tanker("Collier", 2), Placement::down(1, 2));
    for at in Grid::new(4, ()).coords() {
        let expected = match (at.row, at.col) {
            (0, 1..=3) => Some("Cruiser"),
            (1..=2, 2) => Some("Collier"),
            _ => None,
        };
        let called = format!("board.ship_at({}), and its get_type()", code(at));
        expect_eq(&called, ship_at(&board, at).map(Vessel::get_type), expected);
    }
    for at in outside(4) {
        then!("board.ship_at({});", code(at));
        expect_eq(LAST_LINE, ship_at(&board, at).map(Vessel::get_type), None);
    }
}

fn ships_may_reach_the_edge_and_touch() {
    for size in [8, 4, 26] {
        let mut board = empty(size);
        let last = size - 1;
        put(&mut board, ship("Raft", size), Placement::across(last, 0));
        put(&mut board, ship("Barge", last), Placement::down(0, last));
        put(&mut board, ship("Barge", last), Placement::across(0, 0));
    }
    let mut board = empty(2);
    put(&mut board, ship("Sloop", 2), Placement::down(0, 0));
    put(&mut board, ship("Yawl", 2), Placement::down(0, 1));
    expect_cells(&board, &["SY", "SY"]);
}

fn ship_cannot_run_off_the_board() {
    for size in [8, 5, 12] {
        let mut board = empty(size);
        for (length, at) in [
            (3, Placement::across(0, size - 2)),
            (3, Placement::down(size - 2, 0)),
            (2, Placement::across(size, 0)),
            (2, Placement::down(0, size)),
            (size + 1, Placement::across(1, 0)),
            (3, Placement::across(2, usize::MAX)),
            (3, Placement::down(usize::MAX, 2)),
        ] {
            let refusal = Err(PlaceError::OutOfBounds);
            expect_place(&mut board, ship("Ferry", length), at, refusal);
        }
        put(&mut board, ship("Ferry", 3), Placement::across(3, size - 3));
    }
}

fn ship_cannot_lie_on_another() {
    for at in [
        Placement::across(3, 2),
        Placement::down(3, 3),
        Placement::down(2, 4),
        Placement::down(1, 2),
        Placement::across(3, 0),
        Placement::across(3, 4),
    ] {
        for name in ["Ferry", "Cruiser"] {
            let mut board = empty(8);
            put(&mut board, ship("Cruiser", 3), Placement::across(3, 2));
            put(&mut board, ship("Raft", 1), Placement::across(7, 7));
            expect_place(&mut board, ship(name, 3), at, Err(PlaceError::Overlap));
        }
    }
}

fn out_of_bounds_comes_before_overlap() {
    let mut board = harbour();
    for (at, error) in [
        (Placement::across(0, 2), PlaceError::OutOfBounds),
        (Placement::down(2, 1), PlaceError::OutOfBounds),
        (Placement::down(1, 1), PlaceError::Overlap),
    ] {
        expect_place(&mut board, ship("Battleship", 4), at, Err(error));
    }
}

fn refused_ship_leaves_nothing_behind() {
    for (at, error) in [
        (Placement::across(2, 3), PlaceError::OutOfBounds),
        (Placement::down(1, 1), PlaceError::Overlap),
    ] {
        let mut board = harbour();
        expect_place(&mut board, ship("Ferry", 3), at, Err(error));
        expect_cells(&board, &HARBOUR);
        let called = format!("board.ship_at({}), and its get_type()", code(at.start));
        let found = |board: &Board| ship_at(board, at.start).map(|s| s.get_type().to_string());
        expect_eq(&called, found(&board), None);
        put(&mut board, ship("Yawl", 2), at);
        expect_eq(&called, found(&board), Some("Yawl".to_string()));
    }
}
