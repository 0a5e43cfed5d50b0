//! Saved games: all that is needed to play a local game again, move for move.

mod format;
mod store;

use std::path::Path;

use anyhow::{Context, Result};
use game::levels::Level;
use game::{Game, GameError, Placement, Player, Report, Rules, Strategy};

use crate::text_file::{self, quoted};
pub use store::{Saver, check_destination};

/// The side that the computer plays, so that the person fires first.
pub const COMPUTER: Player = Player::Two;

/// Who plays the second side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// Someone at the same keyboard.
    Person,
    /// The computer, whose choices follow from `seed`.
    Computer { level: Level, seed: u64 },
}

/// How a game began.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    /// Each player's places, in the fleet's order.
    pub layouts: [Vec<Placement>; 2],
}

/// A game so far. Its moves are legal, and have the results that they record.
#[derive(Debug, PartialEq, Eq)]
pub struct Record {
    pub setup: Setup,
    pub moves: Vec<Report>,
}

impl Setup {
    /// The game before its first shot.
    pub fn start(&self) -> Result<Game, GameError> {
        let mut game = Game::new(self.rules.clone());
        for (player, layout) in Player::BOTH.into_iter().zip(&self.layouts) {
            for (ship, &at) in self.rules.fleet().iter().zip(layout) {
                game.place(player, ship.name(), at)?;
            }
        }
        game.start()?;
        Ok(game)
    }

    /// What `player` is called.
    pub fn name(&self, player: Player) -> &'static str {
        match (self.opponent, player) {
            (Opponent::Person, Player::One) => "Player 1",
            (Opponent::Person, Player::Two) => "Player 2",
            (Opponent::Computer { .. }, COMPUTER) => "The computer",
            (Opponent::Computer { .. }, _) => "You",
        }
    }
}

impl Record {
    /// Reads the saved game at `path`, and checks it by playing it through.
    pub fn load(path: &Path) -> Result<Record> {
        let record = text_file::read(path).and_then(|text| format::parse(&text));
        record.with_context(|| format!("cannot open {}", quoted(path)))
    }

    /// The game after its last move, and the computer, if it plays, just as it was then.
    pub fn restore(&self) -> Result<(Game, Option<Box<dyn Strategy>>), GameError> {
        let mut game = self.setup.start()?;
        let mut computer = match self.setup.opponent {
            Opponent::Person => None,
            Opponent::Computer { level, seed } => Some(level.strategy(seed)),
        };
        for report in &self.moves {
            if let (COMPUTER, Some(computer)) = (report.player, &mut computer) {
                // Asked only so that it thinks and rolls its dice as it did before. The saved
                // move stands, even if this release's computer would have chosen another.
                computer.shot(&game.view(COMPUTER));
            }
            game.fire(report.player, report.shot.clone())?;
        }
        Ok((game, computer))
    }
}

/// The sentence that tells a player how to open `file`.
pub fn how_to_resume(file: &Path) -> String {
    format!("To go on: battleship resume {}", quoted(file))
}
