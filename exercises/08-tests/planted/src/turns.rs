//! `Turns`, and its faults. Most of them work by telling the real `Turns` something untrue.

use std::fmt;

use rules::{
    Coord, GameError, OffBoard, Player, RepeatShot, Report, Shot, ShotResult, Strike, Weapon,
};

use crate::Fault;
use crate::given::Rules;

/// Whose turn it is, and how many shots it has left.
#[derive(Clone)]
pub struct Turns {
    real: rules::Turns,
    /// How many repeats have come since the last shot that counted.
    repeats: usize,
}

impl Turns {
    /// The first turn of a game, which is Player One's.
    pub fn new(rules: &Rules) -> Turns {
        let mut real = rules::Turns::new(&rules.0);
        if Fault::FirstSalvoIsShort.strikes(real.shots_left() > 1) {
            real.advance(&a_miss(), 0);
        }
        Turns { real, repeats: 0 }
    }

    /// Who fires next.
    pub fn current(&self) -> Player {
        self.real.current()
    }

    /// How many shots the current player has left this turn, not counting any that hits may earn.
    pub fn shots_left(&self) -> usize {
        self.real.shots_left()
    }

    /// Checks that the current player may fire `shot`, and returns its weapon, if it is special.
    pub fn check(&self, shot: &Shot) -> Result<Option<&Weapon>, GameError> {
        let size = self.real.rules().size();
        let Coord { row, col } = shot.at;
        if Fault::LastRowOrColumnRefused.strikes(row.max(col) == size - 1) {
            return Err(OffBoard(shot.at).into());
        }
        if Fault::RowPastTheEdgeAccepted.strikes(row == size && col < size)
            || Fault::ColumnPastTheEdgeAccepted.strikes(col == size && row < size)
        {
            return Ok(None);
        }
        self.real.check(shot)
    }

    /// Settles who fires after `report`. `target_afloat` is how many ships the player who was
    /// fired at has left, which is the size of their salvo.
    pub fn advance(&mut self, report: &Report, mut target_afloat: usize) {
        let rules = self.real.rules();
        let is_repeat = report.is_repeat();
        let is_miss = !is_repeat && !report.is_hit();
        let is_free = rules.repeat_shot() == RepeatShot::Retry;
        let ends_run = !is_repeat && self.repeats >= 3;
        self.repeats = if is_repeat { self.repeats + 1 } else { 0 };

        if Fault::MissKeepsTheTurn.strikes(is_miss)
            || Fault::TurnNeverComesBack.strikes(self.current() == Player::Two && !is_repeat)
            || Fault::RepeatNeverLosesTheTurn.strikes(is_repeat && !is_free)
            || Fault::RareFreeShot.strikes(ends_run)
        {
            return;
        }

        let fleet = rules.fleet().len();
        let ends_salvo = rules.salvo() && self.shots_left() == 1;
        if Fault::SalvoNeverShrinks.strikes(ends_salvo && target_afloat < fleet) {
            target_afloat = fleet;
        }

        let earns = rules.hit_earns_shot() && report.is_hit();
        let is_sinking = |strike: &Strike| matches!(strike.result, ShotResult::Sunk { .. });
        let sinks = report.strikes.iter().any(is_sinking);
        if Fault::RepeatAlwaysLosesTheTurn.strikes(is_repeat && is_free)
            || Fault::HitEarnsNothing.strikes(earns && !sinks)
            || Fault::SinkingEarnsNothing.strikes(earns && sinks)
        {
            self.real.advance(&a_miss(), target_afloat);
        } else {
            self.real.advance(report, target_afloat);
        }
    }
}

// These two leave `repeats` out, so that a test sees just what it would see in the game.
impl fmt::Debug for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.real.fmt(f)
    }
}

impl PartialEq for Turns {
    fn eq(&self, other: &Turns) -> bool {
        self.real == other.real
    }
}

impl Eq for Turns {}

fn a_miss() -> Report {
    let (at, result) = (Coord::new(0, 0), ShotResult::Miss);
    Report {
        player: Player::One,
        shot: Shot::from(at),
        strikes: vec![Strike { at, result }],
    }
}
