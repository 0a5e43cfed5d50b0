//! Tests of `Placement` and `Turns`: examples, edge cases, snapshots and properties.

use pretty_assertions::assert_eq;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::{
    Coord, GameError, OffBoard, Placement, Player, Report, Rules, Shot, ShotResult, Strike, Turns,
};

/// Tells `turns` that the current player's shot had `result`, and that the player who was fired at
/// has `afloat` ships left.
fn fire(turns: &mut Turns, result: ShotResult, afloat: usize) {
    let at = Coord::new(0, 0);
    let report = Report {
        player: turns.current(),
        shot: Shot::from(at),
        strikes: vec![Strike { at, result }],
    };
    turns.advance(&report, afloat);
}

/// The result of a shot that sinks a ship.
fn sunk() -> ShotResult {
    ShotResult::Sunk {
        name: "Cruiser".to_string(),
        wreck: Vec::new(),
    }
}

#[test]
fn a_ship_across_stays_in_its_row() {
    let cells: Vec<Coord> = Placement::across(2, 5).cells(2).collect();
    assert_eq!(cells, vec![Coord::new(2, 5), Coord::new(2, 6)]);
}

#[test]
fn a_ship_down_stays_in_its_column() {
    let cells: Vec<Coord> = Placement::down(1, 4).cells(2).collect();
    assert_eq!(cells, vec![Coord::new(1, 4), Coord::new(2, 4)]);
}

#[test]
fn the_players_take_turns() {
    let mut turns = Turns::new(&Rules::assignment());
    assert_eq!(turns.current(), Player::One);
    fire(&mut turns, ShotResult::Miss, 5);
    assert_eq!(turns.current(), Player::Two);
    fire(&mut turns, ShotResult::Hit, 5);
    assert_eq!(turns.current(), Player::One);
}

#[test]
fn a_ship_of_no_length_has_no_cells() {
    assert_eq!(Placement::across(3, 3).cells(0).count(), 0);
}

#[test]
fn a_shot_may_go_up_to_the_edge_and_no_further() {
    let turns = Turns::new(&Rules::assignment());
    assert_eq!(turns.check(&Shot::from(Coord::new(7, 7))), Ok(None));
    for at in [Coord::new(8, 0), Coord::new(0, 8)] {
        let refusal = GameError::OffBoard(OffBoard(at));
        assert_eq!(turns.check(&Shot::from(at)), Err(refusal));
    }
}

#[test]
fn the_rules_say_what_a_repeat_costs() {
    let cases = [
        (Rules::assignment(), Player::One),
        (Rules::plain(), Player::Two),
    ];
    for (rules, next) in cases {
        let mut turns = Turns::new(&rules);
        fire(&mut turns, ShotResult::AlreadyTried, 5);
        assert_eq!(turns.current(), next);
    }
}

/// Who is to fire, at the start and after each of `results`.
fn story(rules: &Rules, results: Vec<ShotResult>, afloat: usize) -> String {
    let line = |turns: &Turns| format!("{} has {}\n", turns.current(), turns.shots_left());
    let mut turns = Turns::new(rules);
    let mut text = line(&turns);
    for result in results {
        fire(&mut turns, result, afloat);
        text += &line(&turns);
    }
    text
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let rules = Rules::builder().salvo(true).build().unwrap();
    insta::assert_snapshot!(story(&rules, vec![ShotResult::Miss; 5], 2), @"
    Player 1 has 5
    Player 1 has 4
    Player 1 has 3
    Player 1 has 2
    Player 1 has 1
    Player 2 has 2
    ");
}

#[test]
fn a_hit_or_a_sinking_earns_a_shot() {
    let rules = Rules::builder().hit_earns_shot(true).build().unwrap();
    let results = vec![ShotResult::Hit, sunk(), ShotResult::Miss];
    insta::assert_snapshot!(story(&rules, results, 4), @"
    Player 1 has 1
    Player 1 has 1
    Player 1 has 1
    Player 2 has 1
    ");
}

#[test]
fn any_ship_is_a_straight_line_of_its_length() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..1000 {
        let (row, col) = (rng.random_range(0..26), rng.random_range(0..26));
        let length = rng.random_range(1..=6);
        let (at, down, across) = if rng.random_bool(0.5) {
            (Placement::down(row, col), 1, 0)
        } else {
            (Placement::across(row, col), 0, 1)
        };
        let cells: Vec<Coord> = at.cells(length).collect();
        assert_eq!(cells.len(), length, "{at:?}");
        for pair in cells.windows(2) {
            let next = Coord::new(pair[0].row + down, pair[0].col + across);
            assert_eq!(pair[1], next, "{at:?}, length {length}");
        }
    }
}

#[test]
fn every_shot_but_a_repeat_ends_the_turn() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut turns = Turns::new(&Rules::assignment());
    for shot in 0..1000 {
        let before = turns.current();
        let (result, next) = match rng.random_range(0..3) {
            0 => (ShotResult::Miss, before.other()),
            1 => (ShotResult::Hit, before.other()),
            _ => (ShotResult::AlreadyTried, before),
        };
        fire(&mut turns, result, 5);
        assert_eq!(turns.current(), next, "after shot {shot}");
    }
}
