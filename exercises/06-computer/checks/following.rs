//! Steps 2 and 3: following a hit, and a line of hits. Wherever the lesson leaves a choice of
//! cells, any of them passes.

use ex_computer::*;
use harness::{expect_snapshot, fail, then};

use crate::scene::Told::{self, Hit, Miss, Sunk, Wreck};
use crate::scene::{At, CALL, Contestant, SEEDS, board_of, chart_of, coord, show};

harness::checks![
    fires_next_to_a_hit,
    tries_every_side_of_a_hit,
    leaves_sunk_ships_alone,
    returns_to_the_hits_on_a_touching_ship,
    lengthens_a_line,
    turns_back_at_a_miss_or_the_edge,
    tries_the_sides_only_of_a_blocked_line,
    sinks_a_ship_along_its_line,
];

/// Expects every seed to choose one of `cells`, which the lesson calls `what`.
fn expect_one_of(told: &[Told], what: &str, cells: &[Coord]) {
    for seed in 0..SEEDS {
        let mut player = Contestant::new(seed, chart_of(told));
        let choice = player.choose();
        if !choice.is_some_and(|at| cells.contains(&at)) {
            let cells: Vec<String> = cells.iter().map(Coord::to_string).collect();
            player.fail(&format!("{what}: {}", cells.join(" or ")), choice);
        }
    }
}

fn untried_next_to(told: &[Told], hits: &[At]) -> Vec<Coord> {
    let touches = |at: &Coord, (row, col): At| at.row.abs_diff(row) + at.col.abs_diff(col) == 1;
    let mut cells = chart_of(told).untried();
    cells.retain(|at| hits.iter().any(|&hit| touches(at, hit)));
    cells
}

fn expect_next_to(told: &[Told], open_hits: &[At]) {
    let cells = untried_next_to(told, open_hits);
    expect_one_of(told, "a cell next to an open hit", &cells);
}

fn expect_line_end(told: &[Told], ends: &[At]) {
    let cells: Vec<Coord> = ends.iter().copied().map(coord).collect();
    expect_one_of(told, "an end of the line", &cells);
}

fn fires_next_to_a_hit() {
    for hit in [(3, 4), (5, 1), (0, 0), (7, 7), (0, 5), (2, 7), (12, 11)] {
        expect_next_to(&[Hit(hit)], &[hit]);
        expect_next_to(&[Miss((6, 3)), Hit(hit), Miss((1, 2))], &[hit]);
    }
}

fn tries_every_side_of_a_hit() {
    let sides = [(2, 5), (4, 5), (3, 4), (3, 6)];
    for last in sides {
        let mut told = vec![Hit((3, 5))];
        told.extend(sides.into_iter().filter(|&side| side != last).map(Miss));
        expect_next_to(&told, &[(3, 5)]);
    }
}

fn leaves_sunk_ships_alone() {
    let boat = [Hit((3, 3)), Sunk((3, 4), "Patrol Boat")];
    let cruiser = [Hit((5, 1)), Hit((4, 1)), Sunk((6, 1), "Cruiser")];
    let tanker = [Wreck([(4, 4), (4, 3), (4, 5)])];
    let both = [&boat[..], &cruiser].concat();
    let side_by_side = [
        Hit((3, 3)),
        Hit((4, 3)),
        Sunk((3, 4), "Patrol Boat"),
        Sunk((4, 4), "Patrol Boat"),
    ];
    for told in [&boat[..], &cruiser, &tanker, &both, &side_by_side] {
        expect_hunting(told);
        expect_next_to(&[told, &[Hit((1, 6))]].concat(), &[(1, 6)]);
    }
}

/// A hunt may land next to a sunk ship by chance, but not with every seed.
fn expect_hunting(told: &[Told]) {
    let chart = chart_of(told);
    let cells = chart.marks().coords();
    let hits = cells.filter(|&at| chart.marks()[at] == Mark::Hit);
    let hits: Vec<At> = hits.map(|at| (at.row, at.col)).collect();
    let near = untried_next_to(told, &hits);
    if (0..SEEDS).all(|seed| near.contains(&Contestant::new(seed, chart.clone()).aim())) {
        show(0, &chart);
        then!("and the same with every seed in 0..{SEEDS}");
        let expected = "a hunt for a new ship, since no hit is open";
        fail(CALL, expected, "a cell next to a sunk ship, every time");
    }
}

fn returns_to_the_hits_on_a_touching_ship() {
    let told = [Hit((3, 3)), Hit((3, 4)), Sunk((3, 5), "Patrol Boat")];
    expect_next_to(&told, &[(3, 3), (3, 4), (3, 5)]);

    // The ship afloat was hit after the one that sank, and has one side left to try.
    let mut told = vec![Hit((0, 0)), Sunk((0, 1), "Patrol Boat")];
    told.extend([Hit((5, 1)), Hit((5, 2)), Miss((5, 3)), Miss((5, 0))]);
    told.extend([Miss((4, 2)), Hit((6, 1)), Sunk((7, 1), "Cruiser")]);
    expect_next_to(&told, &[(5, 1), (5, 2), (6, 1), (7, 1)]);

    // Two ships sink, and a third is still to be finished.
    let mut told = vec![Hit((2, 2)), Hit((2, 3)), Hit((2, 4))];
    told.extend([Sunk((3, 2), "Patrol Boat"), Sunk((3, 3), "Patrol Boat")]);
    expect_next_to(&told, &[(2, 2), (2, 3), (2, 4), (3, 2), (3, 3)]);

    let told = [Hit((3, 3)), Wreck([(3, 4), (3, 5), (3, 6)])];
    expect_next_to(&told, &[(3, 3)]);
}

fn lengthens_a_line() {
    expect_line_end(&[Hit((3, 3)), Hit((3, 4))], &[(3, 2), (3, 5)]);
    expect_line_end(&[Hit((5, 2)), Hit((4, 2))], &[(3, 2), (6, 2)]);
    expect_line_end(&[Hit((6, 3)), Hit((6, 4)), Hit((6, 2))], &[(6, 1), (6, 5)]);
    expect_line_end(&[Hit((2, 7)), Hit((4, 7)), Hit((3, 7))], &[(1, 7), (5, 7)]);

    // A sunk ship makes no line, and nor does a wreck.
    let boat = [Hit((1, 1)), Sunk((1, 2), "Patrol Boat")];
    for sunk in [&boat[..], &[Wreck([(1, 1), (1, 2), (1, 3)])]] {
        let told = [sunk, &[Hit((4, 5)), Hit((5, 5))]].concat();
        expect_line_end(&told, &[(3, 5), (6, 5)]);
    }
}

fn turns_back_at_a_miss_or_the_edge() {
    expect_line_end(&[Hit((3, 3)), Hit((3, 4)), Miss((3, 5))], &[(3, 2)]);
    expect_line_end(&[Hit((3, 4)), Hit((3, 3)), Miss((3, 2))], &[(3, 5)]);
    expect_line_end(&[Hit((4, 1)), Hit((5, 1)), Miss((6, 1))], &[(3, 1)]);
    expect_line_end(&[Hit((5, 1)), Hit((4, 1)), Miss((3, 1))], &[(6, 1)]);
    expect_line_end(&[Hit((2, 1)), Hit((2, 0))], &[(2, 2)]);
    expect_line_end(&[Hit((5, 4)), Hit((6, 4)), Hit((7, 4))], &[(4, 4)]);
    expect_line_end(&[Hit((11, 11)), Hit((11, 12))], &[(11, 10)]);
}

fn tries_the_sides_only_of_a_blocked_line() {
    for (hits, first_end, last_end) in [
        ([(3, 3), (3, 4)], (3, 5), (3, 2)),
        ([(2, 6), (3, 6)], (1, 6), (4, 6)),
    ] {
        let mut told = vec![Hit(hits[0]), Hit(hits[1]), Miss(first_end)];
        expect_line_end(&told, &[last_end]);
        told.push(Miss(last_end));
        expect_next_to(&told, &hits);
    }
}

fn sinks_a_ship_along_its_line() {
    let rules = Rules::assignment();
    for seed in 0..SEEDS {
        // Only the battleship is placed, so the game ends when it sinks.
        let mut board = board_of(&rules, &[Placement::across(4, 2)]);
        let mut player = Contestant::new(seed, Chart::new(&rules));
        for at in [(4, 1), (4, 6), (4, 3), (4, 4)] {
            player.fire(coord(at), &mut board);
        }
        player.play(&mut board);
        show(
            seed,
            &chart_of(&[Miss((4, 1)), Miss((4, 6)), Hit((4, 3)), Hit((4, 4))]),
        );
        then!("and its shots from there, until the Battleship sinks");
        let marks = player.chart.marks().to_string();
        expect_snapshot("chart.marks()", &marks, "sunk_along_its_line");
    }
}
