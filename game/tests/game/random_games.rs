//! What must hold at every step of any game, checked on seeded random ones.

use game::{
    Cell, Coord, Game, Mark, Phase, Placement, Player, RepeatShot, Report, Rules, ShipSpec, Shot,
    Spacing, View, Weapon,
};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// How many ways the six switches of [`house_rules`] can be set.
const COMBINATIONS: u64 = 64;

fn house_rules(switches: u64) -> Rules {
    let on = |bit: u64| switches >> bit & 1 == 1;
    let announce = !on(0);
    let tanker = ShipSpec::new("Tanker", 3);
    let tanker = if announce { tanker.one_hit() } else { tanker };
    let boat = ShipSpec::new("Boat", 2);
    let weapons = vec![
        Weapon::new("bar", vec![(0, -1), (0, 0), (0, 1)], 2),
        Weapon::new("wide", vec![(-2, 0), (2, 0)], 1),
    ];
    let builder = Rules::builder()
        .size(6)
        .fleet(vec![tanker, boat.clone(), boat, ShipSpec::new("Raft", 1)])
        .announce_sinkings(announce)
        .spacing(if on(1) {
            Spacing::Apart
        } else {
            Spacing::MayTouch
        })
        .repeat_shot(if on(2) {
            RepeatShot::LoseTurn
        } else {
            RepeatShot::Retry
        })
        .hit_earns_shot(on(3))
        .salvo(on(4))
        .weapons(if on(5) { weapons } else { Vec::new() });
    builder.build().unwrap()
}

fn layouts(rules: &Rules, seed: u64) -> [Vec<Placement>; 2] {
    [
        rules.random_layout(2 * seed),
        rules.random_layout(2 * seed + 1),
    ]
}

fn started(rules: &Rules, layouts: &[Vec<Placement>; 2]) -> Game {
    let mut game = Game::new(rules.clone());
    for player in Player::BOTH {
        for (ship, &at) in rules.fleet().iter().zip(&layouts[player.index()]) {
            game.place(player, ship.name(), at).unwrap();
        }
    }
    game.start().unwrap();
    game
}

fn views(game: &Game) -> [View; 2] {
    Player::BOTH.map(|player| game.view(player))
}

/// A shot that may be off the board, a repeat, or with a weapon that is spent or unknown.
fn wild_shot(rng: &mut Rng, size: usize) -> Shot {
    let at = Coord::new(rng.random_range(0..=size), rng.random_range(0..=size));
    let name = ["bar", "wide", "nuke"].choose(rng).unwrap().to_string();
    let weapon = rng.random_bool(0.1).then_some(name);
    Shot { at, weapon }
}

/// One player's waters, worked out anew from the layout and the cells that were struck.
struct Rescan {
    ship_cells: Vec<Coord>,
    tried: Vec<Coord>,
    afloat: Vec<String>,
}

impl Rescan {
    fn new(game: &Game, layouts: &[Vec<Placement>; 2], owner: Player) -> Rescan {
        let taken = game
            .history()
            .iter()
            .filter(|r| r.player != owner && !r.is_repeat());
        let mut tried: Vec<Coord> = taken.flat_map(|r| &r.strikes).map(|s| s.at).collect();
        let (mut ship_cells, mut afloat) = (Vec::new(), Vec::new());
        for (ship, at) in game.rules().fleet().iter().zip(&layouts[owner.index()]) {
            let cells: Vec<Coord> = at.cells(ship.length()).collect();
            let hits = cells.iter().filter(|cell| tried.contains(cell)).count();
            if hits == ship.length() || (hits > 0 && ship.is_one_hit()) {
                tried.extend(&cells);
            } else {
                afloat.push(ship.name().to_string());
            }
            ship_cells.extend(cells);
        }
        Rescan {
            ship_cells,
            tried,
            afloat,
        }
    }

    fn check(&self, own: &View, opposing: &View) {
        assert_eq!(own.own_afloat(), self.afloat);
        for at in own.own_grid().coords() {
            let seen = (own.own_grid()[at], opposing.chart().marks()[at]);
            match (self.tried.contains(&at), self.ship_cells.contains(&at)) {
                (true, true) => assert_eq!(seen, (Cell::Hit, Mark::Hit)),
                (true, false) => assert_eq!(seen, (Cell::Miss, Mark::Miss)),
                (false, true) => assert!(matches!(seen, (Cell::Ship(_), Mark::Unknown))),
                (false, false) => assert_eq!(seen, (Cell::Water, Mark::Unknown)),
            }
        }
        let believed = opposing.chart().afloat().len();
        if own.rules().announces_sinkings() {
            assert_eq!(believed, self.afloat.len());
        } else {
            assert_eq!(believed, own.rules().fleet().len());
        }
    }
}

/// Whether the turn is over, by counting its shots against its allowance.
fn is_turn_over(rules: &Rules, turn: &[Report], own_afloat: usize) -> bool {
    let repeats = turn.iter().filter(|report| report.is_repeat()).count();
    let hits = turn.iter().filter(|report| report.is_hit()).count();
    let allowance = if rules.salvo() { own_afloat } else { 1 };
    let earned = if rules.hit_earns_shot() { hits } else { 0 };
    (repeats > 0 && rules.repeat_shot() == RepeatShot::LoseTurn)
        || turn.len() - repeats == allowance + earned
}

fn play_wildly(rules: &Rules, seed: u64) {
    let mut rng = Rng::seed_from_u64(seed);
    let layouts = layouts(rules, seed);
    let mut game = started(rules, &layouts);
    let mut turn = Vec::new();
    while let Some(player) = game.turn() {
        let before = views(&game);
        let shooter = if rng.random_bool(0.1) {
            player.other()
        } else {
            player
        };
        let Ok(report) = game.fire(shooter, wild_shot(&mut rng, rules.size())) else {
            assert_eq!(views(&game), before, "a refused shot changes nothing");
            continue;
        };
        assert_eq!(shooter, player, "a shot out of turn is refused");
        turn.push(report);

        let [own, target] = [player, player.other()].map(|p| Rescan::new(&game, &layouts, p));
        target.check(&game.view(player.other()), &game.view(player));
        assert_eq!(game.winner(), target.afloat.is_empty().then_some(player));
        if game.winner().is_some() {
            break;
        } else if is_turn_over(rules, &turn, own.afloat.len()) {
            assert_eq!(game.turn(), Some(player.other()));
            turn.clear();
        } else {
            assert_eq!(game.turn(), Some(player));
        }
    }
    assert_eq!(game.phase(), Phase::Finished);
    for player in Player::BOTH {
        assert!(game.fire(player, Coord::new(0, 0).into()).is_err());
    }
}

#[test]
#[ignore = "slow: rescans full-size boards"]
fn the_presets_agree_with_a_rescan_after_every_shot() {
    for seed in 0..3 {
        for rules in [Rules::assignment(), Rules::classic(), Rules::plain()] {
            play_wildly(&rules, seed);
        }
    }
}

#[test]
fn some_house_rules_agree_with_a_rescan_after_every_shot() {
    for switches in (0..COMBINATIONS).step_by(9) {
        play_wildly(&house_rules(switches), switches);
    }
}

#[test]
#[ignore = "slow: every combination"]
fn all_house_rules_agree_with_a_rescan_after_every_shot() {
    for switches in 0..COMBINATIONS {
        play_wildly(&house_rules(switches), switches);
    }
}

/// Two games differ only in where Player Two's ships lie. If a view leaked anything of them, it
/// would differ while all that Player One has been told is still the same.
#[test]
fn no_view_depends_on_an_unhit_ship() {
    let mut compared = 0;
    for seed in 0..200 {
        let rules = house_rules(seed % COMBINATIONS);
        let mut rng = Rng::seed_from_u64(seed);
        let [own, hidden] = layouts(&rules, seed);
        let elsewhere = rules.random_layout(1000 + seed);
        let mut games = [hidden, elsewhere].map(|two| started(&rules, &[own.clone(), two]));
        // A salvo's size tells how many ships are afloat, as the rules mean it to.
        let told = |game: &Game| {
            (
                game.history().to_vec(),
                game.view(Player::Two).own_afloat().len(),
            )
        };
        while let Some(player) = games[0].turn()
            && told(&games[0]) == told(&games[1])
        {
            assert_eq!(games[0].view(Player::One), games[1].view(Player::One));
            compared += 1;
            let shot = wild_shot(&mut rng, rules.size());
            let accepted = games
                .each_mut()
                .map(|game| game.fire(player, shot.clone()).is_ok());
            assert_eq!(accepted[0], accepted[1]);
        }
    }
    assert!(compared > 1000, "only {compared} views were compared");
}
