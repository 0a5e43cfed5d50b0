//! Every level plays legally, whatever the rules and whatever it is told.

use std::collections::HashSet;

use game::levels::{Level, heat_map};
use game::{
    Chart, Coord, Game, Player, RepeatShot, Rules, ShipSpec, ShotResult, Spacing, Strike, Weapon,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::solo;

/// How many house rules are either on or off.
const SWITCHES: u32 = 7;

/// Rules with the house rules whose bits are set in `switches`, and a random size and fleet.
fn house_rules(switches: u64, rng: &mut Xoshiro256PlusPlus) -> Rules {
    let on = |bit: u32| switches >> bit & 1 == 1;
    let (silent, one_hit) = (on(0), on(1));
    let weapons = vec![
        Weapon::new("cross", vec![(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)], 2),
        Weapon::new("fork", vec![(0, -1), (0, 1)], 1),
        Weapon::new("pair", vec![(1, 1), (0, 0)], 3),
    ];
    loop {
        let size = rng.random_range(2..=7);
        let ship = |_| {
            let length = rng.random_range(1..=size.min(4));
            ShipSpec::new(&format!("Ship {length}"), length)
        };
        let mut fleet: Vec<ShipSpec> = (0..size / 2).map(ship).collect();
        // The rules refuse a one-hit ship where sinkings are silent.
        if one_hit && !silent {
            fleet.push(ShipSpec::new("Tanker", 2).one_hit());
        }
        let rules = (Rules::builder().size(size).fleet(fleet))
            .announce_sinkings(!silent)
            .spacing([Spacing::MayTouch, Spacing::Apart][usize::from(on(2))])
            .repeat_shot([RepeatShot::Retry, RepeatShot::LoseTurn][usize::from(on(3))])
            .hit_earns_shot(on(4))
            .salvo(on(5))
            .weapons(if on(6) { weapons.clone() } else { Vec::new() });
        match rules.build() {
            Ok(rules) => return rules,
            Err(game::RulesError::Layout(_)) => continue,
            Err(error) => panic!("{error}"),
        }
    }
}

#[test]
fn every_level_finishes_a_game_under_every_combination_of_house_rules() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for switches in 0..1 << SWITCHES {
        let rules = house_rules(switches, &mut rng);
        for level in Level::ALL {
            let mut game = Game::new(rules.clone());
            for player in Player::BOTH {
                for (ship, at) in rules.fleet().iter().zip(rules.random_layout(rng.random())) {
                    game.place(player, ship.name(), at).unwrap();
                }
            }
            game.start().unwrap();
            let mut players = Player::BOTH.map(|_| level.strategy(rng.random()));
            while let Some(player) = game.turn() {
                let shot = players[player.index()].shot(&game.view(player));
                let report = game.fire(player, shot.expect("a cell is untried"));
                let is_legal = report.as_ref().is_ok_and(|report| !report.is_repeat());
                assert!(is_legal, "{level} under {rules:?}: {report:?}");
            }
            assert!(game.winner().is_some());
        }
    }
}

/// A reply at random, true of no fleet. `hits` is the chance that it is not a miss.
fn nonsense(rules: &Rules, hits: f64, rng: &mut Xoshiro256PlusPlus) -> ShotResult {
    if !rng.random_bool(hits) {
        return ShotResult::Miss;
    }
    let ship = rules.fleet().get(rng.random_range(0..=rules.fleet().len()));
    let name = ship.map_or("Kraken", ShipSpec::name).to_string();
    let mut wreck = Vec::new();
    match rng.random_range(0..10) {
        0 => return ShotResult::AlreadyTried,
        1 | 2 => {}
        3 => wreck.extend([
            Coord::new(rng.random_range(0..8), rng.random_range(0..8)),
            Coord::new(usize::MAX, 40),
        ]),
        _ => return ShotResult::Hit,
    }
    ShotResult::Sunk { name, wreck }
}

#[test]
fn replies_that_fit_no_fleet_still_get_untried_cells_until_there_are_none() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for switches in 0..8 {
        for hits in [0.0, 0.3, 0.7, 1.0] {
            let rules = house_rules(switches, &mut rng);
            for level in Level::ALL {
                let mut player = level.strategy(rng.random());
                let mut chart = Chart::new(&rules);
                while let Some(at) = player.choose(&chart) {
                    assert!(chart.is_untried(at), "{level}: {at} on\n{}", chart.marks());
                    let result = nonsense(&rules, hits, &mut rng);
                    chart.record(&Strike { at, result });
                    expect_sound_heat(&chart);
                }
                assert_eq!(chart.untried(), [], "{level} gave up");
            }
        }
    }
}

fn expect_sound_heat(chart: &Chart) {
    let heat = heat_map(chart);
    for at in heat.coords() {
        let most = if chart.is_untried(at) { 1.0 } else { 0.0 };
        assert!((0.0..=most).contains(&heat[at]), "{} at {at}", heat[at]);
    }
}

#[test]
#[ignore = "slow: 26 x 26"]
fn every_level_wins_on_the_largest_board_and_on_a_full_one() {
    let longest = vec![ShipSpec::new("Pier", 26), ShipSpec::new("Quay", 25)];
    let largest = Rules::builder().size(26).fleet(longest);
    let full = (Rules::builder().size(6)).fleet(vec![ShipSpec::new("Cruiser", 3); 12]);
    for rules in [largest, full.clone(), full.announce_sinkings(false)] {
        let rules = rules.build().unwrap();
        let ship_cells: usize = rules.fleet().iter().map(ShipSpec::length).sum();
        for level in Level::ALL {
            let chart = solo::play(&rules, 3, &mut *level.strategy(3), |_| {});
            let hits = chart.strikes().iter().filter(|s| s.result.is_hit());
            assert_eq!(hits.count(), ship_cells);
        }
    }
}

#[test]
fn the_seed_decides_the_game() {
    let rules = Rules::assignment();
    for level in Level::ALL {
        let play = || solo::play(&rules, 4, &mut *level.strategy(9), |_| {});
        assert_eq!(play(), play());
    }
}

#[test]
fn no_level_always_opens_the_same_way() {
    // An odd size has one best cell, in the middle.
    let odd = (Rules::builder().size(5)).fleet(vec![ShipSpec::new("Cruiser", 3)]);
    for rules in [Rules::assignment(), Rules::classic(), odd.build().unwrap()] {
        let chart = Chart::new(&rules);
        for level in Level::ALL {
            let open = |seed| level.strategy(seed).choose(&chart);
            let openings: HashSet<_> = (0..30).map(open).collect();
            assert!(openings.len() >= 4, "{level} opens with {openings:?}");
        }
    }
}

#[test]
fn a_level_is_read_as_it_is_printed() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    let error = "best".parse::<Level>().unwrap_err().to_string();
    let expected = "there is no level \"best\"; choose from easy, normal, hard, expert";
    assert_eq!(error, expected);
}
