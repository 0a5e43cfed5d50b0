//! How fast the computer players are. `battleship arena` measures how strong they are.
//!
//! `cargo bench -p battleship-game --bench players` measures a release build. With
//! `--profile dev` it measures what `cargo run` gives, on fewer games.

#[path = "../tests/players/oracle.rs"]
mod oracle;
#[path = "../tests/players/solo.rs"]
mod solo;

use std::hint::black_box;
use std::time::{Duration, Instant};

use game::levels::{Density, Level};
use game::{Chart, Dice, Rules, ShipSpec, Strategy};

/// Every time is the least of this many, since a busy machine can only add to it.
const ROUNDS: usize = 3;

const SCALE: u64 = if cfg!(debug_assertions) { 1 } else { 20 };

fn main() {
    hard_against_the_oracle();
    println!("\nexpert's moves                        games   mean ms  slowest ms");
    for (name, rules, games) in expert_cases() {
        let times = expert_moves(&rules, games);
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let slowest = times.into_iter().max().unwrap_or_default();
        let [mean, slowest] = [mean, slowest].map(|time| time.as_secs_f64() * 1e3);
        println!("{name:<36} {games:>6} {mean:>9.3} {slowest:>11.2}");
    }
}

fn time(mut work: impl FnMut()) -> Duration {
    let round = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    (0..ROUNDS).map(round).min().unwrap_or_default()
}

/// The chart before each shot of one game.
fn charts(rules: &Rules, level: Level, seed: u64) -> Vec<Chart> {
    let mut charts = Vec::new();
    let player = &mut *level.strategy(seed);
    solo::play(rules, seed, player, |chart| charts.push(chart.clone()));
    charts
}

fn hard_against_the_oracle() {
    let rules = Rules::classic();
    let games = 100 * SCALE;
    let (mut recounting, mut updating) = (Duration::ZERO, Duration::ZERO);
    for seed in 0..games {
        let charts = charts(&rules, Level::Hard, seed);
        let mut density = Density::new(&rules);
        for chart in &charts {
            density.catch_up(chart);
            let counts = oracle::counts(chart);
            assert!(counts.coords().all(|at| counts[at] == density.count(at)));
        }
        recounting += time(|| {
            for chart in &charts {
                black_box(oracle::counts(chart));
            }
        });
        updating += time(|| {
            let mut density = Density::new(&rules);
            for chart in &charts {
                black_box(&mut density).catch_up(chart);
            }
        });
    }

    let play = |player: fn(u64) -> Box<dyn Strategy>| {
        time(|| {
            for seed in 0..games {
                black_box(solo::play(&rules, seed, &mut *player(seed), |_| {}));
            }
        })
    };
    let oracle = play(|seed| Box::new(oracle::Oracle(Dice::new(seed))));
    let hard = play(|seed| Level::Hard.strategy(seed));

    println!("classic games a second, on one core   oracle      hard       ratio");
    for (name, oracle, hard) in [
        ("the same counts for every move", recounting, updating),
        ("whole games, on the real board", oracle, hard),
    ] {
        let [oracle, hard] = [oracle, hard].map(|time| games as f64 / time.as_secs_f64());
        let ratio = hard / oracle;
        println!("{name:<36} {oracle:>7.0} {hard:>9.0} {ratio:>11.1}");
    }
}

fn expert_cases() -> Vec<(&'static str, Rules, u64)> {
    let large = |fleet: Vec<ShipSpec>, announce| {
        let rules = Rules::builder().size(26).announce_sinkings(announce);
        rules.fleet(fleet).build().expect("the fleet fits")
    };
    let five = Rules::classic().fleet().to_vec();
    let ship = |length| ShipSpec::new(&format!("Ship {length}"), length);
    let forty: Vec<ShipSpec> = (0..40).map(|index| ship(1 + index % 8)).collect();
    vec![
        ("assignment", Rules::assignment(), 25 * SCALE),
        ("classic", Rules::classic(), 25 * SCALE),
        ("plain", Rules::plain(), 25 * SCALE),
        ("26 x 26, 5 ships", large(five.clone(), true), SCALE),
        (
            "26 x 26, 5 ships, silent sinkings",
            large(five, false),
            SCALE,
        ),
        ("26 x 26, 40 ships", large(forty.clone(), true), 1),
        ("26 x 26, 40 ships, silent sinkings", large(forty, false), 1),
    ]
}

/// How long `expert` takes over each move of so many games.
fn expert_moves(rules: &Rules, games: u64) -> Vec<Duration> {
    let mut times = Vec::new();
    for seed in 0..games {
        let mut players = [(); ROUNDS].map(|()| Level::Expert.strategy(seed));
        for chart in charts(rules, Level::Expert, seed) {
            // Each round has its own player, so that none finds the work done already.
            let mut players = players.iter_mut();
            times.push(time(|| {
                black_box(players.next().map(|player| player.choose(&chart)));
            }));
        }
    }
    times
}
