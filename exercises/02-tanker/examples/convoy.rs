//! For after step 3: `cargo run -p ex-tanker --example convoy`

use ex_tanker::*;

fn main() {
    print!("{}", report());
}

/// Fires at a cruiser and a tanker, through the trait that they share.
pub fn report() -> String {
    let mut cruiser = Ship::new("Cruiser", 3).expect("this is a valid ship");
    let mut tanker = Tanker::new("Tanker", 3).expect("this is a valid tanker");
    shell(&mut cruiser) + &shell(&mut tanker)
}

/// Hits any kind of vessel until it sinks, or gives up after five hits.
fn shell(vessel: &mut dyn Vessel) -> String {
    let mut text = format!("Firing at a {vessel}\n");
    for shot in 1..=5 {
        vessel.apply_hit();
        if vessel.is_sunk() {
            text += &format!("Hit {shot}: sunk!\n");
            break;
        }
        text += &format!("Hit {shot}: still afloat\n");
    }
    text
}
