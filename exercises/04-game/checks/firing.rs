//! Step 3: firing in turn. No check here sinks a whole fleet.

use ex_game::GameError::{NoSuchWeapon, NotYourTurn, WeaponSpent, WrongPhase};
use ex_game::Player::{One, Two};
use ex_game::ShotResult::{AlreadyTried, Hit, Miss};
use ex_game::*;
use harness::expect_eq;

use crate::calls::*;

harness::checks![
    players_take_turns_at_the_opposing_board,
    shot_must_wait_for_the_start_and_its_turn,
    refused_shot_costs_no_turn,
    repeat_costs_what_the_rules_say,
    history_keeps_every_report,
    tanker_sinks_on_one_hit,
    salvo_shrinks_with_the_fleet,
    other_house_rules_work,
];

fn players_take_turns_at_the_opposing_board() {
    let moves = [
        (One, 1, 0, Hit),
        (Two, 1, 0, Miss),
        (One, 0, 1, Miss),
        (Two, 0, 1, Hit),
        (One, 2, 0, sunk("Sloop")),
        (Two, 2, 3, sunk("Raft")),
        (One, 3, 3, Miss),
    ];
    let mut game = started(USUAL);
    play(&mut game, &moves);
    expect_phase(&game, Phase::Play);
}

fn shot_must_wait_for_the_start_and_its_turn() {
    let mut game = placed(USUAL);
    for (player, shot) in [(One, plain(1, 0)), (Two, plain(9, 9))] {
        expect_refusal(&mut game, player, shot, WrongPhase(Phase::Placement));
    }
    expect_start(&mut game, Ok(()));
    expect_refusal(&mut game, Two, plain(0, 0), NotYourTurn);
    expect_refusal(&mut game, Two, plain(9, 9), NotYourTurn);
    play(&mut game, &[(One, 1, 0, Hit)]);
    expect_refusal(&mut game, One, plain(2, 0), NotYourTurn);
    play(&mut game, &[(Two, 0, 0, Hit), (One, 2, 0, sunk("Sloop"))]);
}

fn off_board(row: usize, col: usize) -> GameError {
    GameError::OffBoard(OffBoard(Coord::new(row, col)))
}

fn refused_shot_costs_no_turn() {
    let mut game = started(USUAL);
    for player in Player::BOTH {
        expect_refusal(&mut game, player, plain(0, 4), off_board(0, 4));
        let unknown = NoSuchWeapon("laser".to_string());
        expect_refusal(&mut game, player, special("laser", 3, 1), unknown);
        play(&mut game, &[(player, 3, 1, Miss)]);
    }
}

fn repeat_costs_what_the_rules_say() {
    for (house, next) in [(USUAL, One), (REPEAT_LOSES, Two)] {
        let moves = [
            (One, 1, 0, Hit),
            (Two, 3, 1, Miss),
            (One, 1, 0, AlreadyTried),
            (next, 3, 2, Miss),
        ];
        play(&mut started(house), &moves);
    }
}

fn expect_history(game: &Game, expected: &[Report]) {
    let history: fn(&Game) -> &[Report] = Game::history;
    let got = history(game);
    expect_eq("game.history().len()", got.len(), expected.len());
    for (index, (got, expected)) in got.iter().zip(expected).enumerate() {
        expect_eq(&format!("game.history()[{index}]"), got, expected);
    }
}

fn history_keeps_every_report() {
    expect_history(&small(USUAL), &[]);
    let mut game = started(USUAL);
    let mut reports = play(&mut game, &[(One, 1, 0, Hit), (Two, 3, 1, Miss)]);
    expect_history(&game, &reports);
    expect_refusal(&mut game, Two, plain(0, 0), NotYourTurn);
    expect_refusal(&mut game, One, plain(4, 0), off_board(4, 0));
    let moves = [(One, 1, 0, AlreadyTried), (One, 0, 2, sunk("Raft"))];
    reports.extend(play(&mut game, &moves));
    expect_history(&game, &reports);
}

fn tanker_sinks_on_one_hit() {
    let mut game = new_game(Rules::assignment(), "Rules::assignment()");
    for player in Player::BOTH {
        for (row, ship) in Rules::assignment().fleet().iter().enumerate() {
            put(
                &mut game,
                player,
                ship.name(),
                Placement::across(row, 5 - ship.length()),
            );
        }
    }
    expect_start(&mut game, Ok(()));
    let wreck = ShotResult::Sunk {
        name: "Tanker".to_string(),
        wreck: Placement::across(2, 2).cells(3).collect(),
    };
    let moves = [
        (One, 2, 3, wreck),
        (Two, 1, 3, Hit),
        (One, 2, 4, AlreadyTried),
    ];
    play(&mut game, &moves);
}

fn salvo_shrinks_with_the_fleet() {
    let moves = [
        (One, 3, 0, Miss),
        (One, 3, 1, Miss),
        (Two, 3, 0, Miss),
        (Two, 3, 1, Miss),
        (One, 3, 2, Miss),
        (One, 0, 2, sunk("Raft")),
        (Two, 3, 2, Miss),
        (One, 3, 3, Miss),
        (One, 1, 0, Hit),
        (Two, 3, 3, Miss),
    ];
    play(&mut started(SALVO), &moves);
}

fn other_house_rules_work() {
    let moves = [
        (One, 1, 0, Hit),
        (One, 2, 0, sunk("Sloop")),
        (One, 3, 0, Miss),
        (Two, 3, 0, Miss),
    ];
    play(&mut started(HIT_EARNS_SHOT), &moves);

    let mut game = started(SILENT);
    let reports = play(&mut game, &[(One, 0, 2, Hit), (Two, 2, 3, Hit)]);
    expect_history(&game, &reports);

    let mut game = started(PAIR);
    fire(&mut game, One, special("pair", 0, 0), &[Miss, Hit]);
    fire(&mut game, Two, special("pair", 0, 1), &[Hit, Miss]);
    let spent = WeaponSpent("pair".to_string());
    expect_refusal(&mut game, One, special("pair", 2, 2), spent);
    expect_turn(&game, Some(One));
}
