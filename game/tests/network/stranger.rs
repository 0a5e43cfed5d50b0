//! A program that someone else might write from the plain protocol's description. It uses nothing
//! from this crate, has a fleet unlike ours, and accepts only the exact form of each message.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

#[derive(Debug, Clone, Copy)]
pub struct Stranger {
    pub guesses_first: bool,
    /// Whether it has so many ships that it is sure to outlast a computer's.
    pub strong: bool,
    /// Whether it writes in capitals with commas and `\r\n`, and hangs up as soon as it has won.
    pub sloppy: bool,
}

impl Stranger {
    /// Plays a game on a 10 x 10 board, guessing row by row, and returns whether it won.
    pub fn play(self, stream: TcpStream) -> bool {
        stream.set_nodelay(true).unwrap();
        let mut lines = BufReader::new(&stream).split(b'\n');
        let mut hear = || {
            lines
                .next()
                .map(|line| String::from_utf8(line.unwrap()).unwrap())
        };
        let say = |line: &str| {
            let line = if self.sloppy {
                line.to_uppercase() + "\r\n"
            } else {
                format!("{line}\n")
            };
            (&stream).write_all(line.as_bytes()).unwrap();
        };
        let cells = || (1..=10).flat_map(|row| (1..=10).map(move |col| (row, col)));
        let mut ships: HashSet<(u8, u8)> =
            cells().take(if self.strong { 100 } else { 1 }).collect();
        let mut tried = HashSet::new();
        let mut guesses = cells();

        let mut my_turn = self.guesses_first;
        let won = loop {
            if my_turn {
                let (row, col) = guesses.next().expect("no WIN after every cell");
                let gap = if self.sloppy { " ,  " } else { " " };
                say(&format!("guess({row}{gap}{col})"));
                let reply = hear().unwrap();
                assert!(["2", "3", "4"].contains(&reply.as_str()), "{reply:?}");
                if reply == "3" && self.sloppy {
                    return true;
                }
                say("Your turn");
                if reply == "3" {
                    break true;
                }
            } else {
                let line = hear().unwrap();
                let cell = cells().find(|(row, col)| line == format!("guess({row} {col})"));
                let cell = cell.unwrap_or_else(|| panic!("not a guess: {line:?}"));
                assert!(tried.insert(cell), "{line} came twice");
                say(match (ships.remove(&cell), ships.is_empty()) {
                    (true, true) => "3",
                    (true, false) => "4",
                    (false, _) => "2",
                });
                assert_eq!(hear().unwrap(), "Your turn");
                if ships.is_empty() {
                    break false;
                }
            }
            my_turn = !my_turn;
        };
        assert_eq!(hear(), None, "nothing may follow the last turn");
        won
    }
}
