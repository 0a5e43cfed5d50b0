//! Runs a stage's little game on the model answers, for the tests: `little-game board`.
#![allow(clippy::duplicate_mod, reason = "each game brings the keyboard")]

// Each game imports its stage's crate, which holds a student's file. The real game stands in.
extern crate game as ex_board;
extern crate game as ex_game;
extern crate game as ex_ship;
extern crate game as ex_tanker;

#[path = "../../03-board/examples/play_board.rs"]
mod play_board;
#[path = "../../04-game/examples/play_game.rs"]
mod play_game;
#[path = "../../01-ship/examples/play_ship.rs"]
mod play_ship;
#[path = "../../02-tanker/examples/play_tanker.rs"]
mod play_tanker;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("ship") => play_ship::main(),
        Some("tanker") => play_tanker::main(),
        Some("board") => play_board::main()?,
        Some("game") => play_game::main()?,
        _ => return Err("name one of ship, tanker, board and game".into()),
    }
    Ok(())
}
