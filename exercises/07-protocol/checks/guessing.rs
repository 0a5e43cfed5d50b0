//! Step 3: one turn as the guesser.

use ex_protocol::Coord;
use ex_protocol::channel::{Channel, ChannelError, ProtocolError, Reply};
use ex_protocol::protocol::my_turn;
use harness::{expect_eq, expect_snapshot, given};

use crate::peer::{CELLS, Peer, REPLIES, STALL, expect_error, wrong_lines};

harness::checks![
    my_turn_guesses_listens_and_hands_over,
    my_turn_stops_at_a_line_that_is_no_reply,
    my_turn_passes_on_a_channels_error,
    the_loser_may_hang_up_before_your_turn,
    several_guesses_make_this_transcript,
];

const CALL: &str = "my_turn(channel, at)";

// The channel and the result are given their types, so that another signature does not compile.
pub fn guess(channel: &mut dyn Channel, at: Coord) -> Result<Reply, ProtocolError> {
    my_turn(channel, at)
}

fn aim(row: usize, col: usize) -> Coord {
    given!("let at = Coord::new({row}, {col});");
    Coord::new(row, col)
}

fn my_turn_guesses_listens_and_hands_over() {
    for ((row, col, line), (reply, digit)) in CELLS.into_iter().zip(REPLIES) {
        let at = aim(row, col);
        let mut peer = Peer::sending(&[digit, "guess(1 1)"]);
        expect_eq(CALL, guess(&mut peer, at), Ok(reply));
        peer.expect_transcript(&format!("you:  {line}\npeer: {digit}\nyou:  Your turn\n"));
    }
}

fn my_turn_stops_at_a_line_that_is_no_reply() {
    for (line, error) in wrong_lines("4") {
        let at = aim(4, 6);
        let mut peer = Peer::sending(&[line, "2"]);
        expect_error(CALL, guess(&mut peer, at), error);
        peer.expect_transcript(&format!("you:  guess(5 7)\npeer: {line}\n"));
    }
}

fn my_turn_passes_on_a_channels_error() {
    for error in [ChannelError::Closed, STALL] {
        for (lines, digit) in [(0, "2"), (1, "2"), (2, "2"), (2, "4"), (2, "5")] {
            let at = aim(4, 6);
            let mut peer = Peer::sending(&[digit]).failing_after(lines, error.clone());
            expect_error(CALL, guess(&mut peer, at), error.clone().into());
        }
    }
}

fn the_loser_may_hang_up_before_your_turn() {
    for (digit, error, expected) in [
        ("3", ChannelError::Closed, Ok(Reply::Win)),
        ("3", STALL, Err(STALL.into())),
        ("4", ChannelError::Closed, Err(ChannelError::Closed.into())),
    ] {
        let at = aim(0, 1);
        let mut peer = Peer::sending(&[digit]).failing_after(2, error);
        expect_eq(CALL, guess(&mut peer, at), expected);
    }
}

fn several_guesses_make_this_transcript() {
    given!("// Five turns in a row.");
    let mut peer = Peer::sending(&["2", "4", "5", " 4 ", "3"]);
    for (row, col) in [(0, 0), (2, 9), (2, 9), (3, 9), (4, 9)] {
        let reply = guess(&mut peer, Coord::new(row, col));
        peer.transcript += &format!("=> my_turn at ({row}, {col}) returned {reply:?}\n");
    }
    expect_snapshot("the transcript", &peer.transcript, "guesses");
}
