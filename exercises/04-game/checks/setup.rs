//! What the checks of several steps share.
//!
//! A mistake should cost points in its own step only. So a check plays the smallest game that shows
//! its rule: one ship each, and a single shot if that will do.

use std::panic::catch_unwind;

use ex_game::GameError::WrongPhase;
use ex_game::*;
use harness::{advise_on_panic, expect, then};

use crate::advice::{ENDS_EARLY, NAMES_OTHER_PHASE};

/// The default rules, with a fleet of these names and lengths.
pub fn fleet(ships: &[(&str, usize)]) -> RulesBuilder {
    let mut fleet = Vec::new();
    for &(name, length) in ships {
        fleet.push(ShipSpec::new(name, length));
    }
    Rules::builder().fleet(fleet)
}

pub fn new_game(rules: RulesBuilder) -> Game {
    Game::new(rules.build().expect("these rules can be played"))
}

/// A game that has started. Each player's ships lie across from (1, 1), (3, 1) and so on.
pub fn started(rules: RulesBuilder) -> Game {
    then!("// Each player's ships lie across from (1, 1), (3, 1) and so on.");
    advise_on_panic("WrongPhase(Finished)", ENDS_EARLY);
    place_and_start(rules)
}

fn place_and_start(rules: RulesBuilder) -> Game {
    let rules = rules.build().expect("these rules can be played");
    let mut order: Vec<usize> = (0..rules.fleet().len()).collect();
    // A `place` that takes the wrong ship off its list has cost its points in step 1. It may still
    // work from the end of the list.
    if catch_unwind(|| place_fleets(&rules, &order)).is_err() {
        order.reverse();
    }
    let mut game = place_fleets(&rules, &order);
    // What `start` gives is for step 2 to judge.
    let _ = game.start();
    game
}

fn place_fleets(rules: &Rules, order: &[usize]) -> Game {
    let mut game = Game::new(rules.clone());
    for player in Player::BOTH {
        for &index in order {
            let at = Placement::across(2 * index + 1, 1);
            game.place(player, rules.fleet()[index].name(), at).unwrap();
        }
    }
    game
}

pub fn shot(row: usize, col: usize) -> Shot {
    Shot::from(Coord::new(row, col))
}

/// The special shot of this name.
pub fn special(name: &str, row: usize, col: usize) -> Shot {
    Shot {
        at: Coord::new(row, col),
        weapon: Some(name.to_string()),
    }
}

/// Rules with one special shot, "pair", which also strikes the cell to the right.
pub fn with_a_pair(rules: RulesBuilder) -> RulesBuilder {
    rules.weapons(vec![Weapon::new("pair", vec![(0, 0), (0, 1)], 1)])
}

/// What a shot did to the cell that it was aimed at.
pub fn outcome(report: &Result<Report, GameError>) -> Result<ShotResult, GameError> {
    match report {
        Ok(report) => Ok(report.strikes[0].result.clone()),
        Err(error) => Err(error.clone()),
    }
}

/// Expects a call to have been refused with `WrongPhase(phase)`.
pub fn expect_wrong_phase(error: Option<GameError>, phase: Phase, advice: &'static str) {
    if matches!(error, Some(WrongPhase(named)) if named != phase) {
        // If `start` names the wrong phase too, step 2 has charged for that.
        let second_start = place_and_start(fleet(&[("Raft", 1)])).start();
        if second_start == Err(WrongPhase(Phase::Placement)) {
            return;
        }
    }
    expect!(error, Some(WrongPhase(phase)), {
        Some(WrongPhase(_)) => NAMES_OTHER_PHASE,
        _ => advice,
    });
}
