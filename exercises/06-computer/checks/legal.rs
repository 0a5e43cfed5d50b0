//! Step 1: untried cells, chosen by the dice.

use ex_computer::*;
use harness::{expect_snapshot, fail, given};

use crate::scene::{CALL, Contestant, SEEDS, board_of, shown};

harness::checks![
    never_fires_at_a_tried_cell,
    stops_only_when_every_cell_is_tried,
    the_seed_decides_the_shots,
];

fn never_fires_at_a_tried_cell() {
    let small = |size, length| {
        let fleet = vec![ShipSpec::new("Raft", 1), ShipSpec::new("Boat", length)];
        let rules = Rules::builder().size(size).fleet(fleet);
        rules.build().expect("the fleet fits")
    };
    let presets = [Rules::assignment(), Rules::classic(), Rules::plain()];
    for rules in presets.into_iter().chain([small(2, 2), small(13, 7)]) {
        for seed in 0..6 {
            let mut board = board_of(&rules, &rules.random_layout(100 + seed));
            let mut player = Contestant::new(seed, Chart::new(&rules));
            // A special shot marks cells that the player did not choose.
            let mut other = RandomPlayer::new(200 + seed);
            while !board.all_sunk() {
                let at = player.aim();
                player.fire(at, &mut board);
                if seed % 2 == 1
                    && let Some(at) = other.choose(&player.chart)
                {
                    player.fire(at, &mut board);
                }
            }
        }
    }
}

fn stops_only_when_every_cell_is_tried() {
    let rules = Rules::assignment();
    let layout = [
        Placement::across(4, 0),
        Placement::across(3, 1),
        Placement::across(6, 1),
        Placement::down(1, 6),
        Placement::across(6, 6),
    ];
    for seed in 0..5 {
        let mut board = board_of(&rules, &layout);
        let mut player = Contestant::new(seed, Chart::new(&rules));
        while !player.chart.untried().is_empty() {
            let at = player.aim();
            player.fire(at, &mut board);
        }
        let last = player.choose();
        if last.is_some() {
            player.fail("None, since every cell has been tried", last);
        }
        let marks = player.chart.marks().to_string();
        expect_snapshot("chart.marks(), at the end", &marks, "every_cell_tried");
    }
}

fn the_seed_decides_the_shots() {
    let rules = Rules::assignment();
    let new_player = |seed| Contestant::new(seed, Chart::new(&rules));
    for seed in 0..5 {
        let mut board = board_of(&rules, &rules.random_layout(100 + seed));
        let (mut first, mut second) = (new_player(seed), new_player(seed));
        while !board.all_sunk() {
            let (at, again) = (first.aim(), second.choose());
            if again != Some(at) {
                let expected = format!("{at}, as another Hunter with this seed chose here");
                second.fail(&expected, again);
            }
            first.fire(at, &mut board);
            second.chart = first.chart.clone();
        }
    }

    let openings: Vec<Coord> = (0..SEEDS).map(|seed| new_player(seed).aim()).collect();
    if openings.iter().all(|&at| at == openings[0]) {
        given!("an empty chart, and Hunter::new(seed) for each seed in 0..{SEEDS}");
        let got = format!("{} for every seed", shown(Some(openings[0])));
        fail(CALL, "a cell that depends on the seed", &got);
    }
}
