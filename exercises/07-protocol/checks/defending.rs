//! Step 4: one turn as the defender, and then whole games.

use ex_protocol::channel::{Channel, ChannelError, ProtocolError, Reply};
use ex_protocol::protocol::your_turn;
use ex_protocol::{Board, Coord, OffBoard, Placement, Ship};
use harness::{expect_eq, expect_snapshot, expect_text, given, then};

use crate::guessing::guess;
use crate::peer::{Peer, STALL, expect_error, wrong_lines};

harness::checks![
    your_turn_replies_miss_hit_or_repeat,
    only_the_last_sinking_is_a_win,
    your_turn_stops_at_a_line_that_is_not_due,
    a_guess_off_the_board_gets_no_reply,
    your_turn_passes_on_a_channels_error,
    the_winner_may_hang_up_without_your_turn,
    a_game_that_you_win_makes_this_transcript,
    a_game_that_you_lose_makes_this_transcript,
];

const CALL: &str = "your_turn(channel, board)";

// The channel and the result are given their types, so that another signature does not compile.
fn defend(channel: &mut dyn Channel, board: &mut Board) -> Result<(Coord, Reply), ProtocolError> {
    your_turn(channel, board)
}

fn board_with(ships: &[(&str, usize, Placement)]) -> Board {
    let mut board = Board::new(4);
    for &(name, length, at) in ships {
        let ship = Ship::new(name, length).expect("this ship is valid");
        board.place(Box::new(ship), at).expect("this ship fits");
    }
    given!("// The board, whose labels count from 0:\n{board}");
    board
}

fn two_ships() -> Board {
    board_with(&[
        ("Boat", 2, Placement::across(0, 1)),
        ("Raft", 1, Placement::across(3, 0)),
    ])
}

/// A board on which `guess(1 2)` wins.
fn last_raft() -> Board {
    board_with(&[("Raft", 1, Placement::across(0, 1))])
}

/// Plays a turn for each cell on one board, and expects the reply and its digit.
fn expect_turns(turns: &[(usize, usize, Reply, &str)]) -> Board {
    let mut board = two_ships();
    for (index, &(row, col, reply, digit)) in turns.iter().enumerate() {
        let line = format!("guess({} {})", row + 1, col + 1);
        then!("// Turn {}", index + 1);
        let mut peer = Peer::sending(&[&line, "Your turn", "2"]);
        expect_eq(
            CALL,
            defend(&mut peer, &mut board),
            Ok((Coord::new(row, col), reply)),
        );
        peer.expect_transcript(&format!("peer: {line}\nyou:  {digit}\npeer: Your turn\n"));
    }
    board
}

fn your_turn_replies_miss_hit_or_repeat() {
    let board = expect_turns(&[
        (1, 0, Reply::Miss, "2"),
        (0, 1, Reply::Hit, "4"),
        (0, 1, Reply::Repeat, "5"),
        (1, 0, Reply::Repeat, "5"),
        (3, 3, Reply::Miss, "2"),
    ]);
    let expected = "   0 1 2 3\n0:   X B\n1: -\n2:\n3: R     -\n";
    expect_text("board.to_string()", &board.to_string(), expected);
}

fn only_the_last_sinking_is_a_win() {
    let (hit, win) = (Reply::Hit, Reply::Win);
    expect_turns(&[(0, 1, hit, "4"), (0, 2, hit, "4"), (3, 0, win, "3")]);
    expect_turns(&[(3, 0, hit, "4"), (0, 2, hit, "4"), (0, 1, win, "3")]);
}

fn your_turn_stops_at_a_line_that_is_not_due() {
    for (line, error) in wrong_lines("guess(1 2)") {
        let mut board = two_ships();
        let mut peer = Peer::sending(&[line, "guess(1 2)"]);
        expect_error(CALL, defend(&mut peer, &mut board), error);
        peer.expect_transcript(&format!("peer: {line}\n"));
    }
    for (new_board, digit) in [(two_ships as fn() -> Board, "4"), (last_raft, "3")] {
        for (line, error) in wrong_lines("Your turn") {
            let mut board = new_board();
            let mut peer = Peer::sending(&["guess(1 2)", line, "Your turn"]);
            expect_error(CALL, defend(&mut peer, &mut board), error);
            peer.expect_transcript(&format!("peer: guess(1 2)\nyou:  {digit}\npeer: {line}\n"));
        }
    }
}

fn a_guess_off_the_board_gets_no_reply() {
    for (line, row, col) in [
        ("guess(5 1)", 4, 0),
        ("guess(4 5)", 3, 4),
        ("guess(30 40)", 29, 39),
    ] {
        let mut board = two_ships();
        let mut peer = Peer::sending(&[line, "Your turn"]);
        let error = OffBoard(Coord::new(row, col)).into();
        expect_error(CALL, defend(&mut peer, &mut board), error);
        peer.expect_transcript(&format!("peer: {line}\n"));
    }
}

fn your_turn_passes_on_a_channels_error() {
    for error in [ChannelError::Closed, STALL] {
        for (lines, line) in [
            (0, "guess(1 2)"),
            (1, "guess(1 2)"),
            (2, "guess(1 2)"),
            (2, "guess(2 2)"),
        ] {
            let mut board = two_ships();
            let mut peer = Peer::sending(&[line, "Your turn"]).failing_after(lines, error.clone());
            expect_error(CALL, defend(&mut peer, &mut board), error.clone().into());
        }
    }
}

fn the_winner_may_hang_up_without_your_turn() {
    let won = Ok((Coord::new(0, 1), Reply::Win));
    for (line, error, expected) in [
        ("guess(1 2)", ChannelError::Closed, won),
        ("guess(1 2)", STALL, Err(STALL.into())),
        (
            "guess(2 2)",
            ChannelError::Closed,
            Err(ChannelError::Closed.into()),
        ),
    ] {
        let mut board = last_raft();
        let mut peer = Peer::sending(&[line]).failing_after(2, error);
        expect_eq(CALL, defend(&mut peer, &mut board), expected);
    }
}

/// The transcript of a game in which you guess `cells`, up to a win or an error.
fn game(you_start: bool, cells: &[(usize, usize)], script: &[&str]) -> String {
    let mut board = two_ships();
    let mut peer = Peer::sending(script);
    let mut cells = cells.iter().map(|&(row, col)| Coord::new(row, col));
    for is_yours in [you_start, !you_start].into_iter().cycle() {
        let (name, reply) = if !is_yours {
            (
                "your_turn",
                defend(&mut peer, &mut board).map(|(_, reply)| reply),
            )
        } else if let Some(at) = cells.next() {
            ("my_turn", guess(&mut peer, at))
        } else {
            break;
        };
        peer.transcript += &format!("=> {name}: {reply:?}\n");
        if matches!(reply, Ok(Reply::Win) | Err(_)) {
            break;
        }
    }
    format!("{}{board}", peer.transcript)
}

fn a_game_that_you_win_makes_this_transcript() {
    let script = [
        ["2", "guess(4 1)", "Your turn"].as_slice(),
        &["4", "guess(2 3)", "Your turn"],
        &["5", "guess(4 1)", "Your turn"],
        &["3"],
    ];
    let transcript = game(true, &[(0, 3), (2, 1), (2, 1), (3, 1)], &script.concat());
    expect_snapshot(
        "the transcript, and then the board",
        &transcript,
        "game_won",
    );
}

fn a_game_that_you_lose_makes_this_transcript() {
    let script = [
        ["GUESS(1,2)", "your turn", "2"].as_slice(),
        &["guess(1  3)", "YOUR TURN", "4"],
        &["Guess(4, 1)"],
    ];
    let transcript = game(false, &[(1, 0), (3, 2), (0, 0)], &script.concat());
    expect_snapshot(
        "the transcript, and then the board",
        &transcript,
        "game_lost",
    );
}
