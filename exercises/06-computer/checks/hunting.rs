//! Step 4: hunting on a checkerboard.

use ex_computer::*;
use harness::{fail, given};

use crate::scene::{Contestant, board_of};

harness::checks![
    hunts_on_one_colour,
    keeps_its_colour_after_a_sinking,
    wins_in_under_55_shots_on_average,
];

/// Plays while a ship of length 2 is afloat, and expects each shot of the hunt on the first one's
/// colour for as long as that has untried cells.
fn expect_one_colour(seed: u64, rules: &Rules, mut board: Board) {
    let colour = |at: Coord| ["even", "odd"][(at.row + at.col) % 2];
    let mut player = Contestant::new(seed, Chart::new(rules));
    let first = player.aim();
    player.fire(first, &mut board);
    while (player.chart.untried().into_iter()).any(|at| colour(at) == colour(first))
        && (player.chart.afloat().iter()).any(|ship| ship.length() == 2)
    {
        let ships = player
            .chart
            .marks()
            .coords()
            .filter_map(|at| board.ship_at(at));
        let mut afloat = ships.filter(|ship| !ship.is_sunk());
        let is_hunting = afloat.all(|ship| ship.get_num_hits() == 0);
        let at = player.aim();
        if is_hunting && colour(at) != colour(first) {
            let expected = format!(
                "a cell whose row + col is {}, like the first shot, {first}",
                colour(first)
            );
            player.fail(&expected, Some(at));
        }
        player.fire(at, &mut board);
    }
}

fn hunts_on_one_colour() {
    let odd_size = Rules::builder().size(7).build().expect("the fleet fits");
    for rules in [Rules::assignment(), Rules::classic(), odd_size] {
        for seed in 0..5 {
            // With no ships on the board, every shot is part of the hunt.
            expect_one_colour(seed, &rules, Board::new(rules.size()));
        }
    }
}

fn keeps_its_colour_after_a_sinking() {
    let rules = Rules::assignment();
    for seed in 0..30 {
        let board = board_of(&rules, &rules.random_layout(100 + seed));
        expect_one_colour(seed, &rules, board);
    }
}

fn wins_in_under_55_shots_on_average() {
    const GAMES: u64 = 300;
    let rules = Rules::classic();
    let mut shots = 0;
    for seed in 0..GAMES {
        let mut board = board_of(&rules, &rules.random_layout(1000 + seed));
        let mut player = Contestant::new(seed, Chart::new(&rules));
        player.play(&mut board);
        shots += player.chart.strikes().len();
    }
    let mean = shots as f64 / GAMES as f64;
    if mean >= 55.0 {
        given!("{GAMES} games on fixed layouts, under Rules::classic()");
        let called = "hunter.choose(&chart), until each fleet had sunk";
        let got = format!("{mean:.1} shots a game");
        fail(called, "under 55 shots a game", &got);
    }
}
