//! Steps 4 and 5: the winner, and what each player may see.

use ex_game::GameError::WrongPhase;
use ex_game::Player::{One, Two};
use ex_game::ShotResult::{Hit, Miss};
use ex_game::*;
use harness::{expect, expect_eq, expect_snapshot, expect_text, fail, given};

use crate::calls::*;

#[allow(dead_code, reason = "its `main` is for `cargo run`")]
#[path = "../examples/short_game.rs"]
mod short_game;

harness::checks![
    last_sinking_wins_the_game,
    winner_is_right_under_house_rules,
    finished_game_refuses_every_move,
    view_shows_the_players_own_board,
    view_shows_the_shots_and_the_turn,
    boards_are_revealed_only_at_the_end,
    short_game_example_is_played_out,
];

/// The moves of a small game that `winner` wins.
fn won_by(winner: Player) -> Vec<Move> {
    let mut moves = vec![
        (One, 0, 2, sunk("Raft")),
        (Two, 0, 0, Hit),
        (One, 1, 0, Hit),
        (Two, 0, 1, sunk("Sloop")),
    ];
    match winner {
        One => moves.push((One, 2, 0, sunk("Sloop"))),
        Two => moves.extend([(One, 3, 3, Miss), (Two, 2, 3, sunk("Raft"))]),
    }
    moves
}

fn expect_winner(game: &Game, winner: Option<Player>) {
    expect!(game.winner(), winner);
}

fn expect_won(game: &Game, winner: Player) {
    expect_phase(game, Phase::Finished);
    expect_winner(game, Some(winner));
    expect_turn(game, None);
}

fn play_to_win(house: House, moves: &[Move], winner: Player) -> Game {
    let mut game = started(house);
    for next in moves.chunks(1) {
        expect_winner(&game, None);
        play(&mut game, next);
    }
    expect_won(&game, winner);
    game
}

fn last_sinking_wins_the_game() {
    expect_winner(&small(USUAL), None);
    expect_winner(&placed(USUAL), None);
    for winner in Player::BOTH {
        play_to_win(USUAL, &won_by(winner), winner);
    }
}

fn winner_is_right_under_house_rules() {
    let silent = |(player, row, col, _): Move| (player, row, col, Hit);
    let moves: Vec<Move> = won_by(One).into_iter().map(silent).collect();
    play_to_win(SILENT, &moves, One);

    let moves = [
        (One, 3, 3, Miss),
        (Two, 0, 0, Hit),
        (Two, 0, 1, sunk("Sloop")),
        (Two, 2, 3, sunk("Raft")),
    ];
    play_to_win(HIT_EARNS_SHOT, &moves, Two);

    let mut game = started(PAIR);
    play(&mut game, &won_by(One)[..4]);
    fire(
        &mut game,
        One,
        special("pair", 2, 0),
        &[sunk("Sloop"), Miss],
    );
    expect_won(&game, One);
}

fn finished_game_refuses_every_move() {
    let moves = won_by(One);
    let mut game = play_to_win(USUAL, &moves, One);
    let over = WrongPhase(Phase::Finished);
    for player in Player::BOTH {
        expect_refusal(&mut game, player, plain(2, 3), over.clone());
    }
    let at = Placement::across(3, 0);
    expect_place(&mut game, Two, "Raft", at, Err(over.clone()));
    expect_start(&mut game, Err(over));
    expect_won(&game, One);
    expect!(game.history().len(), moves.len());
}

/// A player's view, and the code that gets it.
fn view(game: &Game, player: Player) -> (View, String) {
    let view: fn(&Game, Player) -> View = Game::view;
    (view(game, player), format!("game.view(Player::{player:?})"))
}

fn expect_rows(called: &str, got: &dyn ToString, rows: &str) {
    expect_text(called, &got.to_string(), &format!("   0 1 2 3\n{rows}"));
}

fn expect_own_grid(game: &Game, player: Player, rows: &str) {
    let (view, code) = view(game, player);
    expect_eq(&format!("{code}.player()"), view.player(), player);
    expect_rows(&format!("{code}.own_grid()"), view.own_grid(), rows);
}

const ONE_AT_THE_END: &str = "0: X X\n1:\n2:       R\n3:\n";
const TWO_AT_THE_END: &str = "0:     X\n1: X\n2: X\n3:\n";

fn view_shows_the_players_own_board() {
    let mut game = small(USUAL);
    put(&mut game, Two, "Raft", Placement::across(1, 2));
    expect_own_grid(&game, One, "0:\n1:\n2:\n3:\n");
    expect_own_grid(&game, Two, "0:\n1:     R\n2:\n3:\n");

    let mut game = started(USUAL);
    expect_own_grid(&game, One, "0: S S\n1:\n2:       R\n3:\n");
    expect_own_grid(&game, Two, "0:     R\n1: S\n2: S\n3:\n");
    play(&mut game, &won_by(One));
    expect_own_grid(&game, One, ONE_AT_THE_END);
    expect_own_grid(&game, Two, TWO_AT_THE_END);
}

fn view_shows_the_shots_and_the_turn() {
    let mut game = started(SALVO);
    let moves = [(One, 1, 0, Hit), (One, 3, 2, Miss), (Two, 0, 1, Hit)];
    let reports = play(&mut game, &moves);
    for (player, rows) in [
        (One, "0:\n1: X\n2:\n3:     -\n"),
        (Two, "0:   X\n1:\n2:\n3:\n"),
    ] {
        let (view, code) = view(&game, player);
        let (marks, turns) = (view.chart().marks(), view.turns());
        expect_rows(&format!("{code}.chart().marks()"), marks, rows);
        expect_eq(&format!("{code}.history()"), view.history(), &reports);
        expect_eq(&format!("{code}.turns().current()"), turns.current(), Two);
        let called = format!("{code}.turns().shots_left()");
        expect_eq(&called, turns.shots_left(), 1);
    }

    // `Turns` hears of the winning shot too.
    let mut game = started(USUAL);
    play(&mut game, &won_by(One));
    let (view, code) = view(&game, One);
    let current = view.turns().current();
    expect_eq(&format!("{code}.turns().current()"), current, Two);
}

fn expect_reveal(game: &Game, player: Player, expected: Result<&str, GameError>) {
    let reveal: fn(&Game, Player) -> Result<Grid<Cell>, GameError> = Game::reveal;
    let called = format!("game.reveal(Player::{player:?})");
    match (reveal(game, player), expected) {
        (Ok(grid), Ok(rows)) => expect_rows(&called, &grid, rows),
        (got, expected) => expect_eq(&called, got.map(|_| "a grid"), expected.map(|_| "a grid")),
    }
}

fn boards_are_revealed_only_at_the_end() {
    for player in Player::BOTH {
        expect_reveal(&small(USUAL), player, Err(WrongPhase(Phase::Placement)));
        expect_reveal(&started(USUAL), player, Err(WrongPhase(Phase::Play)));
    }
    let mut game = started(USUAL);
    play(&mut game, &won_by(One));
    expect_reveal(&game, One, Ok(ONE_AT_THE_END));
    expect_reveal(&game, Two, Ok(TWO_AT_THE_END));
}

fn short_game_example_is_played_out() {
    let command = "cargo run -p ex-game --example short_game";
    given!("the program examples/short_game.rs");
    match short_game::report() {
        Ok(text) => expect_snapshot(command, &text, "short_game"),
        Err(error) => fail(command, "a game played to its end", &error.to_string()),
    }
}
