//! Step 4: the loop that plays a game.

use std::io::{self, BufRead, Write};

use ex_console::Player::{One, Two};
use ex_console::*;
use harness::{expect_eq, expect_snapshot, then};

use crate::room::*;

harness::checks![
    two_people_play_to_the_end,
    computer_is_never_asked,
    game_stops_when_a_player_leaves,
    table_is_called_around_every_shot,
    game_decides_whose_turn_it_is,
    every_strike_of_a_special_shot_is_reported,
    game_that_is_not_in_play_needs_no_shot,
    play_passes_errors_on,
];

const PLAY: &str = "play(&mut game, table, input, output)";

/// Shots with which Ann wins, while Bob hits and misses.
const ANN_WINS: &[u8] = b"1 0\n0 1\n2 0\n3 3\n0 2\n";

fn small_rules() -> RulesBuilder {
    let fleet = vec![ShipSpec::new("Sloop", 2), ShipSpec::new("Raft", 1)];
    let pair = Weapon::new("pair", vec![(0, 0), (1, 0)], 1);
    Rules::builder().size(4).fleet(fleet).weapons(vec![pair])
}

fn started(rules: RulesBuilder) -> Game {
    then!("a game of 4 x 4, in which Ann has a Sloop on (0, 0) and (0, 1) and a Raft on (2, 3),");
    then!("and Bob has a Sloop on (1, 0) and (2, 0) and a Raft on (0, 2)");
    let mut game = Game::new(rules.build().expect("the small rules can be played"));
    for (player, name, at) in [
        (One, "Sloop", Placement::across(0, 0)),
        (One, "Raft", Placement::across(2, 3)),
        (Two, "Sloop", Placement::down(1, 0)),
        (Two, "Raft", Placement::across(0, 2)),
    ] {
        game.place(player, name, at)
            .expect("Game::place accepts it");
    }
    game.start().expect("Game::start accepts two whole fleets");
    game
}

type Played = io::Result<Ending>;

fn play(room: &mut Room, game: &mut Game) -> Played {
    // Going through a pointer means that a `play` with another signature does not compile.
    let play: fn(&mut Game, &mut dyn Table, &mut dyn BufRead, &mut dyn Write) -> Played =
        console::play;
    play(game, &mut room.table, &mut room.input, &mut room.output)
}

fn expect_ending(room: &mut Room, game: &mut Game, ending: Ending) {
    let got = play(room, game).map_err(|error| error.to_string());
    expect_eq(PLAY, got, Ok(ending));
}

fn against_computer(typed: &'static [u8], shots: &[(usize, usize)]) -> Room {
    let mut room = Room::new(PLAY, typed);
    then!("Bob's seat is Seat::Computer for the shots {shots:?}, and then Seat::Empty");
    room.table.computer = Some(shots.iter().map(|&(row, col)| plain(row, col)).collect());
    room
}

fn two_people_play_to_the_end() {
    let mut room = Room::new(PLAY, b"1 0\n0 1\nWho\n2 0\nWho\n4 4\n3 3\n0 2\n");
    expect_ending(&mut room, &mut started(small_rules()), Ending::Won(One));
    expect_snapshot(&room.output_label(), &room.written(), "two_people");
}

fn computer_is_never_asked() {
    let mut room = against_computer(b"3 0\n3 1\n3 2\n", &[(0, 0), (0, 1), (2, 3)]);
    expect_ending(&mut room, &mut started(small_rules()), Ending::Won(Two));
    expect_snapshot(&room.output_label(), &room.written(), "computer");
}

fn game_stops_when_a_player_leaves() {
    let first_shot = "Your shot: Ann fired at (1, 0): hit.\n";
    for typed in [&b"1 0\nstop\n0 0\n"[..], b"1 0\n"] {
        let mut room = Room::new(PLAY, typed);
        expect_ending(&mut room, &mut started(small_rules()), Ending::Quit);
        room.expect_output(&format!("{first_shot}Your shot: "));
    }
    let mut room = against_computer(b"1 0\n0 0\n", &[]);
    expect_ending(&mut room, &mut started(small_rules()), Ending::Quit);
    room.expect_output(first_shot);
}

fn make_chatty(room: &mut Room) {
    then!("the table writes a line in [brackets] whenever `seat` or `after_shot` is called");
    room.table.is_chatty = true;
}

fn table_is_called_around_every_shot() {
    let mut room = against_computer(b"oops\n0 2\n0 2\npair\n", &[(3, 3)]);
    make_chatty(&mut room);
    expect_ending(&mut room, &mut started(small_rules()), Ending::Won(One));
    expect_snapshot(&room.output_label(), &room.written(), "table_calls");

    let mut room = Room::new(PLAY, b"\n1 0\n\n3 3\n");
    then!("`seat` reads one line of the input, and gives Seat::Empty at its end");
    room.table.waits_for_enter = true;
    expect_ending(&mut room, &mut started(small_rules()), Ending::Quit);
    let shots = "Your shot: Ann fired at (1, 0): hit.\nYour shot: Bob fired at (3, 3): miss.\n";
    room.expect_output(shots);
}

fn game_decides_whose_turn_it_is() {
    let mut room = Room::new(PLAY, b"0 0\n0 0\n0 1\n2 3\n");
    let mut game = started(small_rules().hit_earns_shot(true));
    then!("a hit earns another shot, and Ann has already fired at (3, 3) and missed");
    game.fire(One, plain(3, 3)).expect("Game::fire accepts it");
    make_chatty(&mut room);
    expect_ending(&mut room, &mut game, Ending::Won(Two));
    expect_snapshot(&room.output_label(), &room.written(), "extra_shots");
}

fn every_strike_of_a_special_shot_is_reported() {
    let mut room = Room::new(PLAY, b"pair\npair\n");
    expect_ending(&mut room, &mut started(small_rules()), Ending::Quit);
    room.expect_output(
        "Your shot: Ann fired at (1, 0): hit.\n\
         Ann fired at (2, 0): hit and sunk the Sloop.\n\
         Your shot: Bob fired at (1, 0): miss.\n\
         Bob fired at (2, 0): miss.\n\
         Your shot: ",
    );
}

fn game_that_is_not_in_play_needs_no_shot() {
    let mut room = Room::new(PLAY, ANN_WINS);
    then!("a game that has not been started");
    expect_ending(&mut room, &mut Game::new(Rules::classic()), Ending::Quit);
    room.expect_output("");

    let mut room = Room::new(PLAY, ANN_WINS);
    let mut game = started(small_rules());
    then!("Ann has won it already");
    for (player, shot) in [(One, pair()), (Two, plain(3, 3)), (One, plain(0, 2))] {
        game.fire(player, shot).expect("Game::fire accepts it");
    }
    expect_ending(&mut room, &mut game, Ending::Won(One));
    room.expect_output("Game over. Ann won.\n");
}

fn play_passes_errors_on() {
    let mut room = against_computer(b"1 0\n", &[(7, 9)]);
    let got = play(&mut room, &mut started(small_rules())).map_err(|error| error.to_string());
    let refusal = OffBoard(Coord::new(7, 9)).to_string();
    expect_eq(&format!("{PLAY}, and its error's text"), got, Err(refusal));

    expect_errors_passed_on(
        || Room::new(PLAY, ANN_WINS),
        |room| play(room, &mut started(small_rules())).map(|ending| format!("Ok({ending:?})")),
    );
}
