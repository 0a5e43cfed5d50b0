//! Step 2: asking until there is a shot.

use std::io::{self, BufRead, Write};

use ex_console::*;
use harness::{expect_eq, expect_snapshot, fail, then};

use crate::room::*;

harness::checks![
    prompts_and_returns_the_shot,
    explains_a_bad_line_and_asks_again,
    table_sees_each_line_first,
    end_of_input_gives_no_shot,
    prompt_is_flushed_before_reading,
    ask_passes_errors_on,
];

const ASK: &str = "ask(&view, table, input, output)";

type Asked = io::Result<Option<Shot>>;

fn ask(room: &mut Room, rules: Rules) -> Asked {
    then!("Bob's view of a game of {0} x {0}", rules.size());
    let view = Game::new(rules).view(Player::Two);
    // Going through a pointer means that an `ask` with another signature does not compile.
    let ask: fn(&View, &mut dyn Table, &mut dyn BufRead, &mut dyn Write) -> Asked = console::ask;
    ask(&view, &mut room.table, &mut room.input, &mut room.output)
}

fn asked(rules: Rules, typed: &'static [u8], expected: Option<Shot>) -> Room {
    let mut room = Room::new(ASK, typed);
    let got = ask(&mut room, rules).map_err(|error| error.to_string());
    expect_eq(ASK, got, Ok(expected));
    room
}

fn prompts_and_returns_the_shot() {
    asked(Rules::assignment(), b"3 4\n", Some(plain(3, 4))).expect_output("Your shot: ");
    asked(Rules::classic(), b"(9, 8)\r\n", Some(plain(9, 8))).expect_output("Your shot: ");
    let room = asked(Rules::assignment(), b"0,7\n5 5\n", Some(plain(0, 7)));
    let unread = String::from_utf8_lossy(room.input.unread);
    let called = format!("{ASK}, and the input that it left unread");
    expect_eq(&called, &*unread, "5 5\n");
}

fn explains_a_bad_line_and_asks_again() {
    let typed = b"3\n\nthree four\n8 0\n\xff \xfe\n2 6\n";
    let room = asked(Rules::assignment(), typed, Some(plain(2, 6)));
    expect_snapshot(&room.output_label(), &room.written(), "bad_lines");
}

fn table_sees_each_line_first() {
    let ask = |typed, expected| asked(Rules::assignment(), typed, expected);
    ask(b"stop\n3 4\n", None).expect_output("Your shot: ");
    ask(b"pair\n3 4\n", Some(pair())).expect_output("Your shot: ");
    ask(b"1 1\n", Some(pair())).expect_output("Your shot: ");
    ask(b"Who\n3 4\n", Some(plain(3, 4))).expect_output("Your shot: You are Bob.\nYour shot: ");
}

fn end_of_input_gives_no_shot() {
    let ask = |typed, expected| asked(Rules::assignment(), typed, expected);
    ask(b"", None).expect_output("Your shot: ");
    ask(b"Who\n", None).expect_output("Your shot: You are Bob.\nYour shot: ");
    ask(b"6 2", Some(plain(6, 2)));
}

fn prompt_is_flushed_before_reading() {
    let room = asked(Rules::assignment(), b"oops\nWho\n3 4\n", Some(plain(3, 4)));
    if room.written().is_empty() {
        room.expect_output("Your shot: ");
    }
    if room.record.borrow().read_before_flush {
        let got = "a line was read while the prompt was still held back";
        fail(ASK, "output.flush() after each prompt", got);
    }
}

fn ask_passes_errors_on() {
    expect_errors_passed_on(
        || Room::new(ASK, b"oops\nWho\n3 4\n"),
        |room| ask(room, Rules::assignment()).map(|shot| format!("Ok({shot:?})")),
    );
}
