//! What is shown of a game that has been played out.

use std::io::{self, Write};

use game::{Game, Player};

use crate::saved::Setup;
use crate::ui::{self, Panel, Screen};

/// Shows the scores and both fleets of a finished game.
pub fn reveal(setup: &Setup, game: &Game, output: &mut dyn Write) -> io::Result<()> {
    let names = Player::BOTH.map(|player| setup.names()[player]);
    let fleets = fleets(setup, game);
    ui::summary(Screen::detect(), names, game.history(), &fleets, output)
}

/// Both boards with their ships, in the places that they have during play.
pub fn fleets(setup: &Setup, game: &Game) -> [Panel; 2] {
    [Player::Two, Player::One].map(|player| {
        let title = match setup.names()[player] {
            "You" => "Your fleet".to_string(),
            name => format!("{name}'s fleet"),
        };
        Panel::own(&title, &game.view(player))
    })
}
