//! Steps 1 and 2: placing the fleets, and starting.

use ex_game::GameError::{FleetIncomplete, NoSuchShip, Place, Touching, WrongPhase};
use ex_game::Player::{One, Two};
use ex_game::*;
use harness::{expect, expect_eq};

use crate::calls::*;

harness::checks![
    new_game_has_its_rules_and_whole_fleets,
    placed_ship_leaves_its_owners_list,
    only_a_ship_that_is_left_can_be_placed,
    each_player_has_a_board_of_the_rules_size,
    refused_ship_can_be_placed_again,
    rules_can_keep_ships_apart,
    start_waits_for_both_fleets,
    player_one_has_the_first_turn,
    placing_and_starting_end_with_the_start,
];

const FLEET: [&str; 5] = [
    "Battleship",
    "Cruiser",
    "Tanker",
    "Patrol Boat",
    "Patrol Boat",
];

fn assignment() -> Game {
    new_game(Rules::assignment(), "Rules::assignment()")
}

fn unplaced(game: &Game, player: Player) -> &[ShipSpec] {
    let unplaced: fn(&Game, Player) -> &[ShipSpec] = Game::unplaced;
    unplaced(game, player)
}

fn expect_unplaced(game: &Game, player: Player, expected: &[&str]) {
    let names: Vec<&str> = unplaced(game, player).iter().map(ShipSpec::name).collect();
    let called = format!("game.unplaced(Player::{player:?}), and each one's name()");
    expect_eq(&called, &names[..], expected);
}

fn new_game_has_its_rules_and_whole_fleets() {
    for (rules, code) in [
        (Rules::assignment(), "Rules::assignment()"),
        (Rules::classic(), "Rules::classic()"),
        (Rules::plain(), "Rules::plain()"),
    ] {
        let game: &Game = &new_game(rules.clone(), code);
        expect_eq::<&Rules>("game.rules()", game.rules(), &rules);
        expect!(game.phase(), Phase::Placement);
        for player in Player::BOTH {
            let called = format!("game.unplaced(Player::{player:?})");
            expect_eq(&called, unplaced(game, player), rules.fleet());
        }
        // A game is printed when debugging, and may be moved to another thread.
        let _: &(dyn std::fmt::Debug + Send) = game;
    }
}

fn placed_ship_leaves_its_owners_list() {
    let mut game = assignment();
    put(&mut game, Two, "Battleship", Placement::across(0, 0));
    expect_unplaced(&game, Two, &FLEET[1..]);
    expect_unplaced(&game, One, &FLEET);
    put(&mut game, One, "Patrol Boat", Placement::down(3, 4));
    expect_unplaced(&game, One, &FLEET[..4]);
    put(&mut game, One, "Cruiser", Placement::down(3, 5));
    expect_unplaced(&game, One, &["Battleship", "Tanker", "Patrol Boat"]);
    expect_unplaced(&game, Two, &FLEET[1..]);

    let game = placed(USUAL);
    expect_unplaced(&game, One, &[]);
    expect_phase(&game, Phase::Placement);
}

fn only_a_ship_that_is_left_can_be_placed() {
    let mut game = assignment();
    put(&mut game, One, "Cruiser", Placement::across(0, 0));
    put(&mut game, One, "Patrol Boat", Placement::across(1, 0));
    put(&mut game, One, "Patrol Boat", Placement::across(2, 0));
    for (name, row) in [
        ("Carrier", 5),
        ("Cruiser", 5),
        ("Patrol Boat", 5),
        ("tanker", 5),
        ("Tank", 5),
        ("Carrier", 99),
    ] {
        let refusal = Err(NoSuchShip(name.to_string()));
        expect_place(&mut game, One, name, Placement::across(row, 0), refusal);
    }
    expect_unplaced(&game, One, &["Battleship", "Tanker"]);
    put(&mut game, Two, "Cruiser", Placement::across(5, 0));
}

fn each_player_has_a_board_of_the_rules_size() {
    for (rules, code) in [
        (Rules::assignment(), "Rules::assignment()"),
        (Rules::classic(), "Rules::classic()"),
    ] {
        let size = rules.size();
        let mut game = new_game(rules, code);
        for player in Player::BOTH {
            let refusal = Err(Place(PlaceError::OutOfBounds));
            let too_far = Placement::across(0, size - 2);
            expect_place(&mut game, player, "Cruiser", too_far, refusal);
            put(&mut game, player, "Cruiser", Placement::across(0, size - 3));
        }
    }
}

fn refused_ship_can_be_placed_again() {
    for player in Player::BOTH {
        let mut game = assignment();
        put(&mut game, player, "Battleship", Placement::across(2, 1));
        for (at, error) in [
            (Placement::down(0, 4), PlaceError::Overlap),
            (Placement::down(6, 4), PlaceError::OutOfBounds),
        ] {
            expect_place(&mut game, player, "Tanker", at, Err(Place(error)));
            expect_unplaced(&game, player, &FLEET[1..]);
        }
        put(&mut game, player, "Tanker", Placement::down(0, 5));
    }
}

fn rules_can_keep_ships_apart() {
    for player in Player::BOTH {
        let mut game = small(APART);
        put(&mut game, player, "Sloop", Placement::across(0, 0));
        for at in [Placement::across(1, 0), Placement::across(1, 2)] {
            expect_place(&mut game, player, "Raft", at, Err(Touching));
        }
        put(&mut game, player, "Raft", Placement::across(2, 0));
    }
}

fn start_waits_for_both_fleets() {
    // Each order of placing, with who is still to finish before each ship.
    for steps in [
        [(0, One), (1, One), (2, Two), (3, Two)],
        [(2, One), (3, One), (0, One), (1, One)],
    ] {
        let mut game = small(USUAL);
        for (index, late) in steps {
            expect_start(&mut game, Err(FleetIncomplete(late)));
            expect_phase(&game, Phase::Placement);
            let (player, name, at) = LAYOUT[index];
            put(&mut game, player, name, at);
        }
        expect_start(&mut game, Ok(()));
        expect_phase(&game, Phase::Play);
    }
}

fn player_one_has_the_first_turn() {
    expect_turn(&small(USUAL), None);
    let mut game = placed(USUAL);
    expect_turn(&game, None);
    expect_start(&mut game, Ok(()));
    expect_turn(&game, Some(One));
}

fn placing_and_starting_end_with_the_start() {
    let mut game = started(USUAL);
    let (at, refusal) = (Placement::across(3, 1), Err(WrongPhase(Phase::Play)));
    expect_place(&mut game, One, "Raft", at, refusal.clone());
    expect_place(&mut game, Two, "Carrier", at, refusal.clone());
    expect_start(&mut game, refusal);
    expect_phase(&game, Phase::Play);
}
