//! Steps 1 and 2: printing and parsing the three messages.

use ex_protocol::Coord;
use ex_protocol::channel::ProtocolError;
use ex_protocol::protocol::Message;
use harness::{expect_eq, expect_text, given};

use crate::peer::{CELLS, REPLIES, expect_error};

harness::checks![
    a_guess_prints_row_then_column_from_one,
    a_reply_prints_as_its_digit,
    your_turn_prints_as_two_words,
    replies_and_your_turn_are_read,
    a_guess_is_read_row_then_column_from_one,
    case_spaces_and_a_comma_are_forgiven,
    a_guess_cannot_hold_a_zero,
    anything_else_is_not_a_message,
];

fn a_guess_prints_row_then_column_from_one() {
    for (row, col, line) in CELLS {
        given!("let message = Message::Guess(Coord::new({row}, {col}));");
        let message = Message::Guess(Coord::new(row, col));
        expect_text("message.to_string()", &message.to_string(), line);
    }
}

fn a_reply_prints_as_its_digit() {
    for (reply, line) in REPLIES {
        given!("let message = Message::Reply(Reply::{reply:?});");
        expect_text(
            "message.to_string()",
            &Message::Reply(reply).to_string(),
            line,
        );
    }
}

fn your_turn_prints_as_two_words() {
    given!("let message = Message::YourTurn;");
    let printed = Message::YourTurn.to_string();
    expect_text("message.to_string()", &printed, "Your turn");
}

const PARSE: &str = "line.parse::<Message>()";

fn parse(line: &str) -> Result<Message, ProtocolError> {
    given!("let line = {line:?};");
    line.parse()
}

fn expect_message(line: &str, expected: Message) {
    expect_eq(PARSE, parse(line), Ok(expected));
}

fn guess(row: usize, col: usize) -> Message {
    Message::Guess(Coord::new(row, col))
}

fn replies_and_your_turn_are_read() {
    for (reply, line) in REPLIES {
        expect_message(line, Message::Reply(reply));
    }
    expect_message("Your turn", Message::YourTurn);
}

fn a_guess_is_read_row_then_column_from_one() {
    for (row, col, line) in CELLS {
        expect_message(line, guess(row, col));
    }
}

fn case_spaces_and_a_comma_are_forgiven() {
    for line in [
        "GUESS(2 13)",
        "Guess(2 13)",
        "guess(2    13)",
        "guess(2,13)",
        "guess(2, 13)",
        "guess(2 , 13)",
        "guess( 2 13 )",
        "guess (2 13)",
        "  guess(2 13)  ",
        "guess(2 13)\r",
    ] {
        expect_message(line, guess(1, 12));
    }
    for line in [
        "your turn",
        "YOUR TURN",
        "yOuR tUrN",
        " Your turn ",
        "Your turn\r",
    ] {
        expect_message(line, Message::YourTurn);
    }
    for (reply, digit) in REPLIES {
        expect_message(&format!(" {digit} \r"), Message::Reply(reply));
    }
}

// Each of these also reads one good line, or refusing everything would pass.

fn a_guess_cannot_hold_a_zero() {
    for line in ["guess(0 3)", "guess(3 0)", "guess(0 0)"] {
        expect_eq(PARSE, parse(line), Err(ProtocolError::ZeroInGuess));
    }
    expect_message("guess(10 20)", guess(9, 19));
}

fn anything_else_is_not_a_message() {
    for line in [
        "",
        "hello",
        "1",
        "6",
        "42",
        "é",
        "Your turn now",
        "turn",
        "2 3",
        "(2 3)",
        "guess",
        "guess()",
        "guess(2)",
        "guess(23)",
        "guess(2 3 4)",
        "guess(2,3,4)",
        "guess(2 3",
        "guess 2 3)",
        "guess(2 3) now",
        "shoot(2 3)",
        "guess(a 3)",
        "guess(2 é)",
        "guess(-2 3)",
        "guess(2.5 3)",
        "guess(2 99999999999999999999999)",
    ] {
        expect_error(
            PARSE,
            parse(line),
            ProtocolError::NotAMessage(line.to_string()),
        );
    }
    expect_message("guess(2 3)", guess(1, 2));
}
