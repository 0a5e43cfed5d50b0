//! One check for each planted fault: some test of the student's must catch it.

use planted::Fault;

use crate::trial::{expect_all_to_pass, expect_caught};

harness::checks![
    catches_a_ship_that_lies_the_wrong_way,
    catches_a_swapped_row_and_column,
    catches_a_miss_that_keeps_the_turn,
    catches_a_turn_that_never_comes_back,
    catches_a_cell_in_an_empty_ship,
    catches_a_refused_last_cell,
    catches_a_row_past_the_edge,
    catches_a_column_past_the_edge,
    catches_a_repeat_that_is_not_free,
    catches_a_repeat_that_costs_nothing,
    catches_a_short_first_salvo,
    catches_a_salvo_that_never_shrinks,
    catches_a_hit_that_earns_nothing,
    catches_a_sinking_that_earns_nothing,
    catches_a_rare_extra_cell,
    catches_a_rare_gap,
    catches_a_rare_free_shot,
    every_test_passes_on_the_correct_code,
];

// Step 1: examples.

fn catches_a_ship_that_lies_the_wrong_way() {
    expect_caught(
        Fault::DownLiesAcross,
        "No test notices which way a ship lies. Compare all the `cells` of a ship that points \
         down, and is longer than 1, with the ones that you expect.",
    );
}

fn catches_a_swapped_row_and_column() {
    expect_caught(
        Fault::RowAndColumnSwapped,
        "No test notices a swapped row and column. Look at the `cells` of a ship that lies \
         across, from a start whose two numbers differ.",
    );
}

fn catches_a_miss_that_keeps_the_turn() {
    expect_caught(
        Fault::MissKeepsTheTurn,
        "No test notices who fires after a miss. Assert on `current` after the shot, and not \
         only before it.",
    );
}

fn catches_a_turn_that_never_comes_back() {
    expect_caught(
        Fault::TurnNeverComesBack,
        "No test notices whether Player Two's turn ends. Play a second shot, and assert on \
         `current` again.",
    );
}

// Step 2: edge cases.

fn catches_a_cell_in_an_empty_ship() {
    expect_caught(
        Fault::EmptyShipHasACell,
        "No test notices what `cells` gives for the smallest length that there is.",
    );
}

fn catches_a_refused_last_cell() {
    expect_caught(
        Fault::LastRowOrColumnRefused,
        "No test notices whether `check` accepts the last cell of the board. An edge has an \
         inside as well as an outside.",
    );
}

fn catches_a_row_past_the_edge() {
    expect_caught(
        Fault::RowPastTheEdgeAccepted,
        "No test notices whether `check` refuses the very first row off the board. Keep the \
         column on the board, so that only the row is wrong.",
    );
}

fn catches_a_column_past_the_edge() {
    expect_caught(
        Fault::ColumnPastTheEdgeAccepted,
        "No test notices whether `check` refuses the very first column off the board. Keep the \
         row on the board, so that only the column is wrong.",
    );
}

fn catches_a_repeat_that_is_not_free() {
    expect_caught(
        Fault::RepeatAlwaysLosesTheTurn,
        "No test notices who fires after `AlreadyTried` under the `assignment` rules.",
    );
}

fn catches_a_repeat_that_costs_nothing() {
    expect_caught(
        Fault::RepeatNeverLosesTheTurn,
        "No test notices who fires after `AlreadyTried` under the `plain` rules. A rule with \
         two settings needs a case for each.",
    );
}

// Step 3: inline snapshots.

fn catches_a_short_first_salvo() {
    expect_caught(
        Fault::FirstSalvoIsShort,
        "No test notices how long the first salvo is. Put `shots_left` in your snapshot, under \
         rules with `salvo(true)`.",
    );
}

fn catches_a_salvo_that_never_shrinks() {
    expect_caught(
        Fault::SalvoNeverShrinks,
        "No test notices the size of a damaged fleet's salvo. End a turn with fewer than five \
         ships afloat, and show the next turn's `shots_left`.",
    );
}

fn catches_a_hit_that_earns_nothing() {
    expect_caught(
        Fault::HitEarnsNothing,
        "No test notices whether a plain `Hit` earns a shot, under rules with \
         `hit_earns_shot(true)`.",
    );
}

fn catches_a_sinking_that_earns_nothing() {
    expect_caught(
        Fault::SinkingEarnsNothing,
        "No test notices whether a sinking earns a shot, under rules with \
         `hit_earns_shot(true)`. A sinking is a hit too.",
    );
}

// Step 4: seeded properties.

fn catches_a_rare_extra_cell() {
    expect_caught(
        Fault::RareExtraCell,
        "No test notices a wrong number of cells that only a few ships have. Count the `cells` \
         of a thousand different random ships.",
    );
}

fn catches_a_rare_gap() {
    expect_caught(
        Fault::RareGap,
        "No test notices a wrong cell in the middle of a few long ships. Your property must say \
         something of every cell, for a thousand different random ships.",
    );
}

fn catches_a_rare_free_shot() {
    expect_caught(
        Fault::RareFreeShot,
        "No test notices a turn that goes wrong only after a rare run of results. Play one long \
         game of random results, repeats among them, and assert after every shot.",
    );
}

fn every_test_passes_on_the_correct_code() {
    expect_all_to_pass(&[Fault::RareExtraCell, Fault::RareGap, Fault::RareFreeShot]);
}
