// Stage 8: tests of `Placement` and `Turns`. The lesson is README.md, one folder up from `src`.

use pretty_assertions::assert_eq;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::{
    Coord, GameError, OffBoard, Placement, Player, Report, Rules, Shot, ShotResult, Strike, Turns,
};

/// Tells `turns` that the current player's shot had `result`, and that the player who was fired at
/// has `afloat` ships left.
fn fire(turns: &mut Turns, result: ShotResult, afloat: usize) {
    let at = Coord::new(0, 0);
    let report = Report {
        player: turns.current(),
        shot: Shot::from(at),
        strikes: vec![Strike { at, result }],
    };
    turns.advance(&report, afloat);
}

/// The result of a shot that sinks a ship.
fn sunk() -> ShotResult {
    ShotResult::Sunk {
        name: "Cruiser".to_string(),
        wreck: Vec::new(),
    }
}

// Step 1: examples. This one is finished, but it catches none of the planted faults.

#[test]
fn player_one_fires_first() {
    let turns = Turns::new(&Rules::assignment());
    assert_eq!(turns.current(), Player::One);
}

// Step 2: edge cases.

// Step 3: inline snapshots.

// Step 4: properties, with random cases from a seed.
