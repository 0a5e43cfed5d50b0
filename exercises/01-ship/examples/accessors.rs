//! For after step 4: `cargo run -p ex-ship --example accessors`

use ex_ship::*;

fn main() {
    print!("{}", report());
}

/// Tries to build two good ships and two invalid ones.
pub fn report() -> String {
    let mut text = String::new();
    for (name, length) in [("Battleship", 4), ("Patrol Boat", 2), ("", 3), ("Raft", 0)] {
        text += &format!("Ship::new({name:?}, {length})\n");
        match Ship::new(name, length) {
            Ok(ship) => {
                text += &format!("  type:   {}\n", ship.get_type());
                text += &format!("  length: {}\n", ship.get_length());
                text += &format!("  hits:   {}\n", ship.get_num_hits());
                text += &format!("  symbol: {}\n", ship.get_symbol());
            }
            Err(error) => text += &format!("  refused: {error}\n"),
        }
    }
    text
}
