/**
 * Name: A. Student
 */
use crate::error::{GameError, Phase};
use crate::player::Player;
use crate::{Board, Cell, Grid, Placement, Report, Rules, ShipSpec, Shot, Turns, View};

#[derive(Debug)]
pub struct Game {
    rules: Rules,
    phase: Phase,
    board1: Board,
    board2: Board,
    left1: Vec<ShipSpec>,
    left2: Vec<ShipSpec>,
    turns: Turns,
    history: Vec<Report>,
    winner: Option<Player>,
}

impl Game {
    pub fn new(rules: Rules) -> Game {
        return Game {
            rules: rules.clone(),
            phase: Phase::Placement,
            board1: Board::new(rules.size()),
            board2: Board::new(rules.size()),
            left1: rules.fleet().to_vec(),
            left2: rules.fleet().to_vec(),
            turns: Turns::new(&rules),
            history: Vec::new(),
            winner: None,
        };
    }

    pub fn rules(&self) -> &Rules {
        return &self.rules;
    }

    pub fn phase(&self) -> Phase {
        return self.phase;
    }

    pub fn unplaced(&self, player: Player) -> &[ShipSpec] {
        if player == Player::One {
            return &self.left1;
        }
        return &self.left2;
    }

    pub fn place(&mut self, player: Player, name: &str, at: Placement) -> Result<(), GameError> {
        if self.phase != Phase::Placement {
            return Err(GameError::WrongPhase(self.phase));
        }
        let (left, board) = match player {
            Player::One => (&mut self.left1, &mut self.board1),
            Player::Two => (&mut self.left2, &mut self.board2),
        };
        for i in 0..left.len() {
            if left[i].name() == name {
                self.rules.place(&left[i], at, board)?;
                left.remove(i);
                return Ok(());
            }
        }
        return Err(GameError::NoSuchShip(name.to_string()));
    }

    pub fn start(&mut self) -> Result<(), GameError> {
        if self.phase == Phase::Play || self.phase == Phase::Finished {
            return Err(GameError::WrongPhase(self.phase));
        }
        if self.left1.len() > 0 {
            return Err(GameError::FleetIncomplete(Player::One));
        }
        if self.left2.len() > 0 {
            return Err(GameError::FleetIncomplete(Player::Two));
        }
        self.phase = Phase::Play;
        return Ok(());
    }

    pub fn turn(&self) -> Option<Player> {
        if self.phase == Phase::Play {
            return Some(self.turns.current());
        }
        return None;
    }

    pub fn fire(&mut self, player: Player, shot: Shot) -> Result<Report, GameError> {
        if self.phase != Phase::Play {
            return Err(GameError::WrongPhase(self.phase));
        }
        if self.turns.current() != player {
            return Err(GameError::NotYourTurn);
        }
        let target = if player == Player::One { &mut self.board2 } else { &mut self.board1 };
        let report = self.turns.strike(shot, target)?;
        self.turns.advance(&report, target.num_afloat());
        self.history.push(report.clone());
        if target.all_sunk() {
            self.phase = Phase::Finished;
            self.winner = Some(player);
        }
        return Ok(report);
    }

    pub fn history(&self) -> &[Report] {
        return &self.history;
    }

    pub fn winner(&self) -> Option<Player> {
        return self.winner;
    }

    pub fn view(&self, player: Player) -> View {
        if player == Player::One {
            return View::new(player, &self.board1, &self.turns, &self.history);
        }
        return View::new(player, &self.board2, &self.turns, &self.history);
    }

    pub fn reveal(&self, player: Player) -> Result<Grid<Cell>, GameError> {
        if self.phase != Phase::Finished {
            return Err(GameError::WrongPhase(self.phase));
        }
        match player {
            Player::One => Ok(self.board1.owner_view()),
            Player::Two => Ok(self.board2.owner_view()),
        }
    }
}
