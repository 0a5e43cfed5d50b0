//! The game itself: it owns both boards, and enforces phase, turn and fleet.

use crate::{
    Board, ByPlayer, Cell, GameError, Grid, Phase, Placement, Player, Report, Rules, ShipSpec,
    Shot, Turns, View,
};

/// A game between two players. A call that is refused changes nothing.
#[derive(Debug)]
pub struct Game {
    rules: Rules,
    phase: Phase,
    boards: ByPlayer<Board>,
    unplaced: ByPlayer<Vec<ShipSpec>>,
    turns: Turns,
    history: Vec<Report>,
}

impl Game {
    /// A game in the placement phase, with two empty boards.
    pub fn new(rules: Rules) -> Game {
        Game {
            phase: Phase::Placement,
            boards: ByPlayer::new(Board::new(rules.size()), Board::new(rules.size())),
            unplaced: ByPlayer::new(rules.fleet().to_vec(), rules.fleet().to_vec()),
            turns: Turns::new(&rules),
            history: Vec::new(),
            rules,
        }
    }

    /// The rules of this game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The ships that `player` has yet to place, in the fleet's order.
    pub fn unplaced(&self, player: Player) -> &[ShipSpec] {
        &self.unplaced[player]
    }

    /// Places one of `player`'s ships, by its name.
    pub fn place(&mut self, player: Player, name: &str, at: Placement) -> Result<(), GameError> {
        self.require(Phase::Placement)?;
        let unplaced = &mut self.unplaced[player];
        let Some(index) = unplaced.iter().position(|ship| ship.name() == name) else {
            return Err(GameError::NoSuchShip(name.to_string()));
        };
        let board = &mut self.boards[player];
        self.rules.place(&unplaced[index], at, board)?;
        unplaced.remove(index);
        Ok(())
    }

    /// Ends the placement phase, once both fleets are complete.
    pub fn start(&mut self) -> Result<(), GameError> {
        self.require(Phase::Placement)?;
        for player in Player::BOTH {
            if !self.unplaced(player).is_empty() {
                return Err(GameError::FleetIncomplete(player));
            }
        }
        self.phase = Phase::Play;
        Ok(())
    }

    /// Who fires next, or `None` outside the play phase.
    pub fn turn(&self) -> Option<Player> {
        match self.phase {
            Phase::Play => Some(self.turns.current()),
            Phase::Placement | Phase::Finished => None,
        }
    }

    /// Fires `player`'s shot at the opposing board.
    pub fn fire(&mut self, player: Player, shot: Shot) -> Result<Report, GameError> {
        self.require(Phase::Play)?;
        if player != self.turns.current() {
            return Err(GameError::NotYourTurn);
        }
        let target = &mut self.boards[player.other()];
        let report = self.turns.strike(shot, target)?;
        self.turns.advance(&report, target.num_afloat());
        if target.all_sunk() {
            self.phase = Phase::Finished;
        }
        self.history.push(report.clone());
        Ok(report)
    }

    /// Every shot that was not refused, oldest first. Repeats are included.
    pub fn history(&self) -> &[Report] {
        &self.history
    }

    /// Who sank the whole opposing fleet, once the game is finished.
    pub fn winner(&self) -> Option<Player> {
        match self.phase {
            // The last shot of a finished game is the one that won it.
            Phase::Finished => self.history.last().map(|report| report.player),
            Phase::Placement | Phase::Play => None,
        }
    }

    /// What `player` may see, in any phase.
    pub fn view(&self, player: Player) -> View {
        let own_board = &self.boards[player];
        View::new(player, own_board, &self.turns, &self.history)
    }

    /// `player`'s board with its ships, for both sides to see once the game is finished.
    pub fn reveal(&self, player: Player) -> Result<Grid<Cell>, GameError> {
        self.require(Phase::Finished)?;
        Ok(self.boards[player].owner_view())
    }

    /// Refuses a call that belongs to `phase` if the game is in another.
    fn require(&self, phase: Phase) -> Result<(), GameError> {
        if self.phase == phase {
            Ok(())
        } else {
            Err(GameError::WrongPhase(self.phase))
        }
    }
}
