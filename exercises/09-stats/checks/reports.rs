//! Short ways to write the reports of a history.

use ex_stats::{Coord, Player, Report, Shot, ShotResult, Strike};

pub fn miss(player: Player) -> Report {
    ordinary(player, Coord::new(0, 0), ShotResult::Miss)
}

pub fn miss_at(player: Player, row: usize, col: usize) -> Report {
    ordinary(player, Coord::new(row, col), ShotResult::Miss)
}

pub fn hit(player: Player) -> Report {
    ordinary(player, Coord::new(0, 0), ShotResult::Hit)
}

pub fn repeat(player: Player) -> Report {
    ordinary(player, Coord::new(0, 0), ShotResult::AlreadyTried)
}

pub fn sinking(player: Player, name: &str) -> Report {
    ordinary(player, Coord::new(0, 0), sunk(name))
}

/// A special shot that is aimed at row 3, and strikes rows 2, 3 and 4 with these results.
pub fn special(player: Player, results: [ShotResult; 3]) -> Report {
    let mut report = miss_at(player, 3, 0);
    report.shot.weapon = Some("column".to_string());
    report.strikes.clear();
    for (row, result) in (2..).zip(results) {
        let at = Coord::new(row, 0);
        report.strikes.push(Strike { at, result });
    }
    report
}

pub fn sunk(name: &str) -> ShotResult {
    ShotResult::Sunk {
        name: name.to_string(),
        wreck: Vec::new(),
    }
}

fn ordinary(player: Player, at: Coord, result: ShotResult) -> Report {
    Report {
        player,
        shot: Shot::from(at),
        strikes: vec![Strike { at, result }],
    }
}
