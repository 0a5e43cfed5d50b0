//! All that is needed to play a local game again, move for move.

use game::levels::Level;
use game::{ByPlayer, Game, GameError, Placement, Player, RepeatShot, Report, Rules, Strategy};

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
    pub layouts: ByPlayer<Vec<Placement>>,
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
        for player in Player::BOTH {
            for (ship, &at) in self.rules.fleet().iter().zip(&self.layouts[player]) {
                game.place(player, ship.name(), at)?;
            }
        }
        game.start()?;
        Ok(game)
    }

    /// What the players are called.
    pub fn names(&self) -> ByPlayer<&'static str> {
        match self.opponent {
            Opponent::Person => ByPlayer::new("Player 1", "Player 2"),
            Opponent::Computer { .. } => ByPlayer::new("You", "The computer"),
        }
    }
}

impl Record {
    /// The game that began with `setup`, after the shots of `history`. A repeat that cost nothing
    /// is no move.
    pub fn new(setup: &Setup, history: &[Report]) -> Record {
        let mut moves = history.to_vec();
        if setup.rules.repeat_shot() == RepeatShot::Retry {
            moves.retain(|report| !report.is_repeat());
        }
        let setup = setup.clone();
        Record { setup, moves }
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
