//! The heat map against exact chances, found by playing a chart's shots on every layout.

use game::levels::{Level, heat_map};
use game::{Board, Chart, Grid, Placement, Rules, ShipSpec, Spacing, Turns};

use crate::{oracle, solo};

/// Places `layout` by the rules, if they allow it.
fn board(rules: &Rules, layout: &[Placement]) -> Option<Board> {
    let mut board = Board::new(rules.size());
    for (ship, &at) in rules.fleet().iter().zip(layout) {
        rules.place(ship, at, &mut board).ok()?;
    }
    Some(board)
}

fn every_layout(rules: &Rules) -> Vec<Vec<Placement>> {
    let mut layouts = vec![Vec::new()];
    for ship in rules.fleet() {
        let extend = |layout: &Vec<Placement>| -> Vec<_> {
            let placements = oracle::placements(rules.size(), ship.length());
            placements.map(|at| [layout, &[at][..]].concat()).collect()
        };
        layouts = layouts.iter().flat_map(extend).collect();
        layouts.retain(|layout| board(rules, layout).is_some());
    }
    layouts
}

/// The greatest error in any cell's heat, over a few games.
fn worst_error(rules: &Rules) -> f64 {
    let every_layout = every_layout(rules);
    let turns = Turns::new(rules);
    let mut worst: f64 = 0.0;
    for seed in 0..6 {
        let boards = every_layout.iter().filter_map(|at| board(rules, at));
        let mut boards: Vec<Board> = boards.collect();
        let compare = |chart: &Chart| {
            if let Some(last) = chart.strikes().last() {
                let replay = |board: &mut Board| turns.strike(last.at.into(), board).unwrap();
                boards.retain_mut(|board| replay(board).strikes[0] == *last);
            }
            let mut exact = Grid::new(rules.size(), 0.0);
            for at in chart.untried() {
                let with_ship = boards.iter().filter(|board| board.ship_at(at).is_some());
                exact[at] = with_ship.count() as f64 / boards.len() as f64;
            }
            let heat = heat_map(chart);
            for at in heat.coords() {
                worst = worst.max((heat[at] - exact[at]).abs());
            }
        };
        let level = [Level::Easy, Level::Expert][seed as usize % 2];
        solo::play(rules, seed, &mut *level.strategy(seed), compare);
    }
    worst
}

#[test]
fn heat_is_exact_for_one_ship() {
    for announce in [true, false] {
        let rules = Rules::builder().size(6).announce_sinkings(announce);
        let rules = rules.fleet(vec![ShipSpec::new("Cruiser", 3)]);
        assert!(worst_error(&rules.build().unwrap()) < 1e-9);
    }
}

#[test]
#[ignore = "slow: plays each shot on every layout"]
fn heat_is_close_to_exact_for_ships_that_compete_for_room() {
    let (cruiser, boat) = (ShipSpec::new("Cruiser", 3), ShipSpec::new("Boat", 2));
    let rules = |first: &ShipSpec| {
        let fleet = vec![first.clone(), boat.clone()];
        Rules::builder().size(5).fleet(fleet)
    };
    for rules in [
        rules(&cruiser),
        rules(&boat),
        rules(&cruiser.clone().one_hit()),
        rules(&cruiser).announce_sinkings(false),
        rules(&boat).announce_sinkings(false),
        rules(&cruiser).spacing(Spacing::Apart),
    ] {
        let rules = rules.build().unwrap();
        let error = worst_error(&rules);
        assert!(error < 0.08, "off by {error} under {rules:?}");
    }
}
