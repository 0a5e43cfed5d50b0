//! Sink a hidden fleet on your `Board`: `cargo run -p ex-board --example play_board`

#[path = "../../01-ship/examples/keyboard/mod.rs"]
mod keyboard;

use std::error::Error;

use ex_board::{Board, Coord, Placement, Ship, ShotResult, Tanker, Vessel};

const SIZE: usize = 8;

const FLEET: [(&str, usize); 5] = [
    ("Battleship", 4),
    ("Cruiser", 3),
    ("Tanker", 3),
    ("Patrol Boat", 2),
    ("Patrol Boat", 2),
];

/// Plays one game.
pub fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new(SIZE);
    println!("These ships hide on your board:");
    for (name, length) in FLEET {
        hide(&mut board, name, length)?;
        println!("  {name} of length {length}");
    }

    let mut shots = 0;
    while !board.all_sunk() {
        print!("\n{}", board.opponent_view());
        let Some(digits) = keyboard::ask_digits("Row and column, such as 3 4: ", 2, SIZE) else {
            print!("\n\nHere is where they were:\n{board}");
            break;
        };
        let result = board.fire(Coord::new(digits[0], digits[1]))?;
        if result == ShotResult::AlreadyTried {
            println!("You have tried that cell.");
            continue;
        }
        shots += 1;
        if let ShotResult::Sunk { name, .. } = &result {
            println!("You sank the {name}! Ships left: {}.", board.num_afloat());
        } else {
            println!("{result:?}.");
        }
    }

    if board.all_sunk() {
        println!("\n{board}You sank the fleet in {shots} shots.");
    }
    println!("Stage 4 adds turns, and an opponent who fires back.");
    println!("Game over.");
    Ok(())
}

/// Tries a ship in one random place after another, until the board accepts it.
fn hide(board: &mut Board, name: &str, length: usize) -> Result<(), Box<dyn Error>> {
    for _ in 0..1000 {
        let vessel: Box<dyn Vessel> = match name {
            "Tanker" => Box::new(Tanker::new(name, length)?),
            _ => Box::new(Ship::new(name, length)?),
        };
        let row = rand::random_range(0..SIZE);
        let col = rand::random_range(0..SIZE);
        let at = if rand::random() {
            Placement::across(row, col)
        } else {
            Placement::down(row, col)
        };
        if board.place(vessel, at).is_ok() {
            return Ok(());
        }
    }
    Err(format!("`place` refused the {name} everywhere; `cargo kit` shows what to fix").into())
}
