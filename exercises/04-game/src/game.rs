// Stage 4: the game. The lesson is README.md, one folder up from `src`.

use crate::{
    Board, ByPlayer, Cell, GameError, Grid, Phase, Placement, Player, Report, Rules, ShipSpec,
    Shot, Turns, View,
};

/// A game between two players. A call that is refused changes nothing.
#[derive(Debug)]
pub struct Game {
    // The fields are yours to choose. Add them as the steps call for them.
}

impl Game {
    /// A game in the placement phase, with two empty boards.
    pub fn new(rules: Rules) -> Game {
        todo!("step 1")
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        todo!("step 1")
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        todo!("step 1")
    }

    /// The ships that `player` has yet to place, in the fleet's order.
    pub fn unplaced(&self, player: Player) -> &[ShipSpec] {
        todo!("step 1")
    }

    /// Places one of `player`'s ships, by its name.
    pub fn place(&mut self, player: Player, name: &str, at: Placement) -> Result<(), GameError> {
        todo!("step 1")
    }

    /// Ends the placement phase, once both fleets are complete.
    pub fn start(&mut self) -> Result<(), GameError> {
        todo!("step 2")
    }

    /// Who fires next, or `None` outside the play phase.
    pub fn turn(&self) -> Option<Player> {
        todo!("step 2")
    }

    /// Fires `player`'s shot at the opposing board.
    pub fn fire(&mut self, player: Player, shot: Shot) -> Result<Report, GameError> {
        todo!("steps 3 and 4")
    }

    /// Every shot that was not refused, oldest first. Repeats are included.
    pub fn history(&self) -> &[Report] {
        todo!("step 3")
    }

    /// Who sank the whole opposing fleet, once the game is finished.
    pub fn winner(&self) -> Option<Player> {
        todo!("step 4")
    }

    /// What `player` may see, in any phase.
    pub fn view(&self, player: Player) -> View {
        todo!("step 5")
    }

    /// `player`'s board with its ships, for both sides to see once the game is finished.
    pub fn reveal(&self, player: Player) -> Result<Grid<Cell>, GameError> {
        todo!("step 5")
    }
}
