//! Step 5: the two views, and the grid as text.

use ex_board::*;
use harness::{expect_eq, expect_snapshot, expect_text, fail, given, then};

use crate::calls::*;

#[allow(dead_code, reason = "its `main` is for `cargo run`")]
#[path = "../examples/skirmish.rs"]
mod skirmish;

harness::checks![
    owner_sees_every_ship,
    opponent_sees_only_hits_and_misses,
    grid_prints_labels_and_cells,
    no_line_ends_in_a_space,
    wide_grid_is_right_aligned,
    board_prints_the_owners_view,
    skirmish_example_prints_both_views,
];

fn after_battle() -> Board {
    let mut board = harbour();
    put(&mut board, tanker("Tanker", 2), Placement::across(4, 3));
    shoot(&mut board, 3, 1, ShotResult::Hit);
    shoot(&mut board, 1, 4, ShotResult::Miss);
    shoot(&mut board, 4, 3, sunk("Tanker", &[(4, 3), (4, 4)]));
    board
}

const AFTER_BATTLE: [&str; 5] = [".PPP.", "...P-", ".....", "CXC..", "...XX"];

fn owner_sees_every_ship() {
    let owner_view: fn(&Board) -> Grid<Cell> = Board::owner_view;
    let size = owner_view(&empty(11)).size();
    expect_eq("board.owner_view().size()", size, 11);
    let view = owner_view(&after_battle());
    expect_eq("board.owner_view().size()", view.size(), 5);
    for (at, cell) in picture(&AFTER_BATTLE) {
        expect_eq(&format!("board.owner_view()[{}]", code(at)), view[at], cell);
    }
}

fn opponent_sees_only_hits_and_misses() {
    let opponent_view: fn(&Board) -> Grid<Mark> = Board::opponent_view;
    let size = opponent_view(&empty(11)).size();
    expect_eq("board.opponent_view().size()", size, 11);
    let view = opponent_view(&after_battle());
    expect_eq("board.opponent_view().size()", view.size(), 5);
    for at in view.coords() {
        let mark = match (at.row, at.col) {
            (3, 1) | (4, 3..=4) => Mark::Hit,
            (1, 4) => Mark::Miss,
            _ => Mark::Unknown,
        };
        let called = format!("board.opponent_view()[{}]", code(at));
        expect_eq(&called, view[at], mark);
    }
}

/// The text of a grid of `filler` that holds `values` in some cells.
fn printed(size: usize, filler: &str, values: &[(usize, usize, &str)]) -> String {
    given!("let mut grid = Grid::new({size}, {filler:?});");
    let mut grid = Grid::new(size, filler);
    for &(row, col, value) in values {
        let at = Coord::new(row, col);
        then!("grid[{}] = {value:?};", code(at));
        grid[at] = value;
    }
    any_grid(&grid)
}

/// Compiles only if a grid asks nothing of its values but `Display`.
fn any_grid<T: std::fmt::Display>(grid: &Grid<T>) -> String {
    grid.to_string()
}

const TO_STRING: &str = "grid.to_string()";

fn grid_prints_labels_and_cells() {
    let got = printed(3, ".", &[(0, 2, "a"), (1, 0, "É")]);
    expect_text(TO_STRING, &got, "   0 1 2\n0: . . a\n1: É . .\n2: . . .\n");
    expect_text(TO_STRING, &printed(1, "o", &[]), "   0\n0: o\n");
    let got = printed(2, ".", &[(1, 0, "long")]);
    expect_text(TO_STRING, &got, "   0 1\n0: . .\n1: long .\n");
    expect_snapshot(TO_STRING, &printed(10, ".", &[(9, 8, "#")]), "grid_of_10");
}

fn no_line_ends_in_a_space() {
    let got = printed(3, " ", &[(0, 1, "a"), (2, 2, "É")]);
    expect_text(TO_STRING, &got, "   0 1 2\n0:   a\n1:\n2:     É\n");
    expect_text(TO_STRING, &printed(2, " ", &[]), "   0 1\n0:\n1:\n");
}

fn wide_grid_is_right_aligned() {
    let values = [(0, 0, "a"), (2, 10, "É"), (9, 1, "42"), (10, 9, "z")];
    expect_snapshot(TO_STRING, &printed(11, " ", &values), "grid_of_11");
    expect_snapshot(TO_STRING, &printed(26, ".", &values), "grid_of_26");
}

fn board_prints_the_owners_view() {
    let expected = "   0 1 2 3 4\n0:   P P P\n1:       P -\n2:\n3: C X C\n4:       X X\n";
    expect_text("board.to_string()", &after_battle().to_string(), expected);

    let mut board = empty(12);
    put(&mut board, ship("Cruiser", 3), Placement::down(9, 10));
    shoot(&mut board, 10, 10, ShotResult::Hit);
    shoot(&mut board, 0, 1, ShotResult::Miss);
    expect_snapshot("board.to_string()", &board.to_string(), "board_of_12");
}

fn skirmish_example_prints_both_views() {
    let command = "cargo run -p ex-board --example skirmish";
    given!("the program examples/skirmish.rs");
    match skirmish::report() {
        Ok(text) => expect_snapshot(command, &text, "skirmish"),
        Err(error) => fail(command, "no ship or shot refused", &error.to_string()),
    }
}
