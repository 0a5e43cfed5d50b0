//! For after step 5: `cargo run -p ex-board --example skirmish`

use std::error::Error;

use ex_board::*;

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", report()?);
    Ok(())
}

/// Places a fleet, fires five shots at it, and shows what each side sees.
pub fn report() -> Result<String, Box<dyn Error>> {
    let mut board = Board::new(8);
    for (name, length, at) in [
        ("Battleship", 4, Placement::across(4, 0)),
        ("Cruiser", 3, Placement::across(3, 1)),
        ("Patrol Boat", 2, Placement::down(1, 6)),
        ("Patrol Boat", 2, Placement::across(6, 6)),
    ] {
        board.place(Box::new(Ship::new(name, length)?), at)?;
    }
    board.place(Box::new(Tanker::new("Tanker", 3)?), Placement::across(6, 1))?;

    let mut text = format!("As placed:\n{board}\n");
    for (row, col) in [(3, 2), (4, 3), (1, 2), (2, 7), (5, 3)] {
        let at = Coord::new(row, col);
        text += &format!("{at}: {:?}\n", board.fire(at)?);
    }
    text += &format!("\nThe owner sees:\n{}", board.owner_view());
    text += &format!("\nThe opponent sees:\n{}", board.opponent_view());
    Ok(text)
}
