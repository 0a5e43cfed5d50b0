//! `hard` against the oracle.

use game::levels::{Density, Level};
use game::{Rules, ShipSpec, Spacing};

use crate::{oracle, solo};

fn rule_sets() -> Vec<Rules> {
    let mixed = [1, 2, 2, 3, 6].map(|length| ShipSpec::new(&format!("Ship {length}"), length));
    vec![
        Rules::assignment(),
        Rules::classic(),
        Rules::plain(),
        Rules::builder().spacing(Spacing::Apart).build().unwrap(),
        // Ships touch all the time here, so many sinkings leave doubt about their cells.
        Rules::builder().size(5).build().unwrap(),
        (Rules::builder().size(6).fleet(mixed.to_vec()).build()).unwrap(),
    ]
}

#[test]
fn counts_equal_the_oracles_however_the_chart_grows() {
    for rules in rule_sets() {
        for seed in 0..12 {
            // `easy` leaves many ships wounded at once, which `hard` never would.
            let level = [Level::Hard, Level::Easy][seed as usize % 2];
            let stride = 1 + seed as usize % 3;
            let mut density = Density::new(&rules);
            solo::play(&rules, seed, &mut *level.strategy(seed), |chart| {
                if chart.strikes().len() % stride != 0 {
                    return;
                }
                density.catch_up(chart);
                let expected = oracle::counts(chart);
                for at in expected.coords() {
                    assert_eq!(
                        density.count(at),
                        expected[at],
                        "{at} on\n{}",
                        chart.marks()
                    );
                }
            });
        }
    }
}

#[test]
fn hard_fires_at_a_highest_count_after_its_opening() {
    for (seed, rules) in (0..).zip(rule_sets()) {
        let mut charts = Vec::new();
        let hard = &mut *Level::Hard.strategy(seed);
        let last = solo::play(&rules, seed, hard, |chart| charts.push(chart.clone()));
        for (chart, strike) in charts.iter().zip(last.strikes()).skip(1) {
            let counts = oracle::counts(chart);
            let highest = chart.untried().into_iter().map(|at| counts[at]).max();
            assert_eq!(Some(counts[strike.at]), highest, "on\n{}", chart.marks());
        }
    }
}
