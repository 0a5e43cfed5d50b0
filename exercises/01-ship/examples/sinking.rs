//! For after step 5: `cargo run -p ex-ship --example sinking`

use ex_ship::*;

fn main() {
    print!("{}", report());
}

/// Hits a cruiser until it sinks, or gives up after five hits.
pub fn report() -> String {
    let mut ship = Ship::new("Cruiser", 3).expect("a cruiser of length 3 is a valid ship");
    let mut text = format!("Firing at a {ship}\n");
    for shot in 1..=5 {
        ship.apply_hit();
        if ship.is_sunk() {
            text += &format!("Hit {shot}: sunk!\n");
            break;
        }
        text += &format!("Hit {shot}: still afloat\n");
    }
    text
}
