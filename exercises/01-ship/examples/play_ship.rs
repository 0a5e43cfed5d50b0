//! Target practice against your `Ship`s: `cargo run -p ex-ship --example play_ship`

mod keyboard;

use std::ops::Range;

use ex_ship::Ship;

/// How many cells the row has.
const SIZE: usize = 10;

/// A ship, and the cells of the row that it hides in.
struct Target {
    ship: Ship,
    cells: Range<usize>,
}

/// Plays one game.
pub fn main() {
    let cruiser = Ship::new("Cruiser", 3).expect("this is a valid ship");
    let boat = Ship::new("Patrol Boat", 2).expect("this is a valid ship");
    println!("A {cruiser} and a {boat} hide in this row.");
    let mut targets = hide(cruiser, boat);
    let mut row = ['.'; SIZE];
    let mut shots = 0;

    while targets.iter().any(|target| !target.ship.is_sunk()) {
        draw(&row);
        let Some(digits) = keyboard::ask_digits("Fire at: ", 1, SIZE) else {
            println!();
            break;
        };
        let cell = digits[0];
        if row[cell] != '.' {
            println!("You have tried that cell.");
            continue;
        }
        shots += 1;
        let Some(target) = targets.iter_mut().find(|t| t.cells.contains(&cell)) else {
            row[cell] = '-';
            println!("Splash.");
            continue;
        };
        target.ship.apply_hit();
        if target.ship.is_sunk() {
            row[target.cells.clone()].fill(target.ship.get_symbol());
            println!("You sank the {}!", target.ship.get_type());
        } else {
            row[cell] = 'X';
            println!("A hit!");
        }
    }

    if targets.iter().all(|target| target.ship.is_sunk()) {
        draw(&row);
        println!("You sank both in {shots} shots. The best possible is 5.");
    }
    println!("Stage 2 adds a tanker, which sinks on its first hit.");
    println!("Game over.");
}

/// Puts the two ships anywhere in the row, but not on each other.
fn hide(first: Ship, second: Ship) -> [Target; 2] {
    let mut targets = [first, second].map(|ship| Target { ship, cells: 0..0 });
    loop {
        for target in &mut targets {
            let length = target.ship.get_length();
            let start = rand::random_range(0..=SIZE - length);
            target.cells = start..start + length;
        }
        let [a, b] = &targets;
        if a.cells.end <= b.cells.start || b.cells.end <= a.cells.start {
            return targets;
        }
    }
}

fn draw(row: &[char]) {
    println!("\n0 1 2 3 4 5 6 7 8 9");
    let cells: Vec<String> = row.iter().map(char::to_string).collect();
    println!("{}", cells.join(" "));
}
