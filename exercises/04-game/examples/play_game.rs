//! A match against the `easy` computer, with your `Game` as the referee:
//! `cargo run -p ex-game --example play_game`

#[path = "../../01-ship/examples/keyboard/mod.rs"]
mod keyboard;

use std::error::Error;

use ex_game::{Coord, Game, Player, RandomPlayer, Report, Rules, Shot, ShotResult, Strategy, View};

const YOU: Player = Player::One;
const COMPUTER: Player = Player::Two;

/// Plays one game.
pub fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::assignment();
    let mut game = Game::new(rules.clone());
    for player in Player::BOTH {
        let layout = rules.random_layout(rand::random());
        for (ship, at) in rules.fleet().iter().zip(layout) {
            game.place(player, ship.name(), at)?;
        }
    }
    game.start()?;
    let mut computer = RandomPlayer::new(rand::random());
    println!("Both fleets have been placed at random. You fire first.");

    while game.turn() == Some(YOU) {
        draw(&game.view(YOU));
        let prompt = "Row and column, such as 3 4: ";
        let Some(digits) = keyboard::ask_digits(prompt, 2, rules.size()) else {
            println!();
            break;
        };
        let at = Coord::new(digits[0], digits[1]);
        announce("You", &game.fire(YOU, Shot::from(at))?);

        if game.turn() == Some(COMPUTER) {
            let shot = computer.shot(&game.view(COMPUTER));
            let shot = shot.ok_or("the computer has tried every cell, and nobody has won")?;
            announce("The computer", &game.fire(COMPUTER, shot)?);
        }
    }

    match game.winner() {
        Some(YOU) => println!("\nYou won!"),
        Some(COMPUTER) => print!("\nThe computer won. Its fleet:\n{}", game.reveal(COMPUTER)?),
        None => {}
    }
    println!("Stage 5 adds the real console, with commands, saved games and two players.");
    println!("Game over.");
    Ok(())
}

/// Prints the player's two grids side by side.
fn draw(view: &View) {
    let theirs = format!("Their waters\n{}", view.chart().marks());
    let yours = format!("Your fleet\n{}", view.own_grid());
    println!();
    for (left, right) in theirs.lines().zip(yours.lines()) {
        println!("{left:24}{right}");
    }
}

fn announce(who: &str, report: &Report) {
    // Without house rules, a shot strikes one cell.
    let strike = &report.strikes[0];
    if let ShotResult::Sunk { name, .. } = &strike.result {
        println!("{who} sank a {name} at {}!", strike.at);
    } else {
        println!("{who} at {}: {:?}", strike.at, strike.result);
    }
}
