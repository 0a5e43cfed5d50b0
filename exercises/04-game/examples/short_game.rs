//! For after step 5: `cargo run -p ex-game --example short_game`

use std::error::Error;

use ex_game::*;

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", report()?);
    Ok(())
}

/// Plays a whole game on small boards, and shows what is known at its end.
pub fn report() -> Result<String, Box<dyn Error>> {
    let boat = ShipSpec::new("Patrol Boat", 2);
    let tanker = ShipSpec::new("Tanker", 3).one_hit();
    let mut game = Game::new(Rules::builder().size(4).fleet(vec![boat, tanker]).build()?);
    game.place(Player::One, "Patrol Boat", Placement::across(0, 0))?;
    game.place(Player::One, "Tanker", Placement::down(1, 3))?;
    game.place(Player::Two, "Patrol Boat", Placement::down(2, 0))?;
    game.place(Player::Two, "Tanker", Placement::across(0, 1))?;
    game.start()?;

    let mut text = String::new();
    for (row, col) in [(2, 0), (1, 1), (2, 0), (3, 0), (0, 1), (0, 2)] {
        let player = game.turn().ok_or("it is nobody's turn")?;
        let report = game.fire(player, Shot::from(Coord::new(row, col)))?;
        for Strike { at, result } in report.strikes {
            text += &match result {
                ShotResult::Sunk { name, .. } => format!("{player} at {at}: Sunk, {name}\n"),
                other => format!("{player} at {at}: {other:?}\n"),
            };
        }
    }
    text += &format!("Winner: {:?}\n", game.winner());
    let view = game.view(Player::Two);
    text += &format!("\nWhat Player 2 had found:\n{}", view.chart().marks());
    text += &format!("\nWhat was there:\n{}", game.reveal(Player::One)?);
    Ok(text)
}
