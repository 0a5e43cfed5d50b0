//! Coarse guards on strength. The figures in the docs take far more games, in the arena.

use game::levels::Level;
use game::{Dice, Rules, Strategy};

use crate::oracle::Oracle;
use crate::solo;

fn mean(rules: &Rules, games: u64, player: impl Fn(u64) -> Box<dyn Strategy>) -> f64 {
    let shots = |seed| {
        let chart = solo::play(rules, seed, &mut *player(seed), |_| {});
        chart.strikes().len()
    };
    (0..games).map(shots).sum::<usize>() as f64 / games as f64
}

#[test]
#[ignore = "slow: 750 games"]
fn counting_placements_beats_hunting_which_beats_chance() {
    let rules = Rules::assignment();
    let [easy, normal, hard, expert] =
        Level::ALL.map(|level| mean(&rules, 150, |seed| level.strategy(seed)));
    let oracle = mean(&rules, 150, |seed| Box::new(Oracle(Dice::new(seed))));
    assert!(normal < easy - 15.0, "{normal} and {easy}");
    for counter in [oracle, hard, expert] {
        assert!(counter < normal - 2.0, "{counter} and {normal}");
    }
}

#[test]
#[ignore = "slow: expert thinks long where sinkings are silent"]
fn expert_is_far_ahead_where_sinkings_are_silent() {
    let [hard, expert] = [Level::Hard, Level::Expert]
        .map(|level| mean(&Rules::plain(), 20, |seed| level.strategy(seed)));
    assert!(expert < hard - 4.0, "{expert} and {hard}");
}
