//! The turn policy: who fires next, and what a shot may be. Every house rule about shooting is
//! here, so that nothing else needs to know them.

use crate::{
    Board, Coord, GameError, OffBoard, Player, RepeatShot, Report, Rules, Shot, ShotResult, Strike,
    Weapon,
};

/// Whose turn it is, how many shots it has left, and which special shots remain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turns {
    rules: Rules,
    current: Player,
    shots_left: usize,
    /// The name of each special shot that each player has fired.
    spent: [Vec<String>; 2],
}

impl Turns {
    /// The first turn of a game, which is Player One's.
    pub fn new(rules: &Rules) -> Turns {
        Turns {
            rules: rules.clone(),
            current: Player::One,
            shots_left: shots_in_a_turn(rules, rules.fleet().len()),
            spent: Default::default(),
        }
    }

    /// The rules that are being followed.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who fires next.
    pub fn current(&self) -> Player {
        self.current
    }

    /// How many shots the current player has left this turn, not counting any that hits may earn.
    pub fn shots_left(&self) -> usize {
        self.shots_left
    }

    /// How many more times `player` may fire `weapon`.
    pub fn uses_left(&self, player: Player, weapon: &Weapon) -> usize {
        let spent = self.spent[player.index()].iter();
        let used = spent.filter(|name| *name == weapon.name()).count();
        weapon.uses().saturating_sub(used)
    }

    /// Checks that the current player may fire `shot`, and returns its weapon, if it is special.
    pub fn check(&self, shot: &Shot) -> Result<Option<&Weapon>, GameError> {
        if !shot.at.is_within(self.rules.size()) {
            return Err(OffBoard(shot.at).into());
        }
        let Some(name) = &shot.weapon else {
            return Ok(None);
        };
        match self.rules.weapons().iter().find(|w| w.name() == name) {
            None => Err(GameError::NoSuchWeapon(name.clone())),
            Some(weapon) if self.uses_left(self.current, weapon) == 0 => {
                Err(GameError::WeaponSpent(name.clone()))
            }
            weapon => Ok(weapon),
        }
    }

    /// Fires the current player's `shot` at `target`. Follow it with [`Turns::advance`].
    /// A refused shot changes nothing.
    pub fn strike(&self, shot: Shot, target: &mut Board) -> Result<Report, GameError> {
        let cells: &[Coord] = match self.check(&shot)? {
            Some(weapon) => &weapon.cells(shot.at, self.rules.size()),
            None => &[shot.at],
        };
        let mut strikes = Vec::with_capacity(cells.len());
        for &at in cells {
            let result = match target.fire(at)? {
                ShotResult::AlreadyTried => continue,
                ShotResult::Sunk { .. } if !self.rules.announces_sinkings() => ShotResult::Hit,
                result => result,
            };
            strikes.push(Strike { at, result });
        }
        if strikes.is_empty() {
            strikes.push(Strike {
                at: shot.at,
                result: ShotResult::AlreadyTried,
            });
        }
        Ok(Report {
            player: self.current,
            shot,
            strikes,
        })
    }

    /// Settles who fires after `report`. `target_afloat` is how many ships the player who was
    /// fired at has left, which is the size of their salvo.
    pub fn advance(&mut self, report: &Report, target_afloat: usize) {
        if report.is_repeat() {
            if self.rules.repeat_shot() == RepeatShot::LoseTurn {
                self.shots_left = 0;
            }
        } else {
            self.spent[self.current.index()].extend(report.shot.weapon.clone());
            if !(self.rules.hit_earns_shot() && report.is_hit()) {
                self.shots_left -= 1;
            }
        }
        if self.shots_left == 0 {
            self.current = self.current.other();
            self.shots_left = shots_in_a_turn(&self.rules, target_afloat);
        }
    }
}

fn shots_in_a_turn(rules: &Rules, afloat: usize) -> usize {
    if rules.salvo() { afloat.max(1) } else { 1 }
}
