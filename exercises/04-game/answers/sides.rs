//! A. Student. The phase and the winner are worked out, and not stored.

use super::*;

#[derive(Debug)]
struct Side {
    board: Board,
    waiting: Vec<ShipSpec>,
}

#[derive(Debug)]
pub struct Game {
    sides: Vec<Side>,
    turns: Turns,
    started: bool,
    log: Vec<Report>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        let mut sides = vec![];
        for _ in Player::BOTH {
            sides.push(Side { board: Board::new(rules.size()), waiting: rules.fleet().into() });
        }
        Self { sides, turns: Turns::new(&rules), started: false, log: vec![] }
    }

    pub fn rules(&self) -> &Rules {
        self.turns.rules()
    }

    pub fn phase(&self) -> Phase {
        if !self.started {
            Phase::Placement
        } else if self.sides.iter().any(|side| side.board.num_afloat() == 0) {
            Phase::Finished
        } else {
            Phase::Play
        }
    }

    fn need(&self, phase: Phase) -> Result<(), GameError> {
        if self.phase() == phase { Ok(()) } else { Err(GameError::WrongPhase(self.phase())) }
    }

    pub fn unplaced(&self, player: Player) -> &[ShipSpec] {
        self.sides[player.index()].waiting.as_slice()
    }

    pub fn place(&mut self, player: Player, name: &str, at: Placement) -> Result<(), GameError> {
        self.need(Phase::Placement)?;
        let side = &mut self.sides[player.index()];
        let found = side.waiting.iter().position(|spec| spec.name() == name);
        let index = found.ok_or(GameError::NoSuchShip(String::from(name)))?;
        let spec = side.waiting[index].clone();
        match self.turns.rules().place(&spec, at, &mut side.board) {
            Ok(()) => {
                side.waiting.remove(index);
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    pub fn start(&mut self) -> Result<(), GameError> {
        self.need(Phase::Placement)?;
        for player in Player::BOTH {
            if !self.unplaced(player).is_empty() {
                return Err(GameError::FleetIncomplete(player));
            }
        }
        self.started = true;
        Ok(())
    }

    pub fn turn(&self) -> Option<Player> {
        match self.phase() {
            Phase::Play => Some(self.turns.current()),
            _ => None,
        }
    }

    pub fn fire(&mut self, player: Player, shot: Shot) -> Result<Report, GameError> {
        self.need(Phase::Play)?;
        if self.turn() != Some(player) {
            return Err(GameError::NotYourTurn);
        }
        let enemy = player.other().index();
        let report = self.turns.strike(dbg!(shot), &mut self.sides[enemy].board)?;
        let afloat = self.sides[enemy].board.num_afloat();
        self.turns.advance(&report, afloat);
        self.log.push(report.clone());
        Ok(report)
    }

    pub fn history(&self) -> &[Report] {
        &self.log[..]
    }

    pub fn winner(&self) -> Option<Player> {
        self.need(Phase::Finished).ok()?;
        self.log.last().map(|report| report.player)
    }

    pub fn view(&self, player: Player) -> View {
        View::new(player, &self.sides[player.index()].board, &self.turns, self.history())
    }

    pub fn reveal(&self, player: Player) -> Result<Grid<Cell>, GameError> {
        self.need(Phase::Finished)?;
        Ok(self.view(player).own_grid().clone())
    }
}
