//! One player firing at one board. The benchmark uses it too.

use game::{Board, Chart, Rules, Strategy, Turns};

/// Plays on the layout of `seed` until the fleet has sunk, and returns the player's chart.
/// `watch` is shown the chart before each shot.
pub fn play(
    rules: &Rules,
    seed: u64,
    player: &mut dyn Strategy,
    mut watch: impl FnMut(&Chart),
) -> Chart {
    let mut board = Board::new(rules.size());
    // Dice and layouts use the same generator, so the player's seed would give the layout away.
    for (ship, at) in rules.fleet().iter().zip(rules.random_layout(!seed)) {
        rules.place(ship, at, &mut board).unwrap();
    }
    let turns = Turns::new(rules);
    let mut chart = Chart::new(rules);
    while !board.all_sunk() {
        watch(&chart);
        let at = player.choose(&chart).expect("a cell is untried");
        assert!(chart.is_untried(at), "{at} on\n{}", chart.marks());
        chart.record(&turns.strike(at.into(), &mut board).unwrap().strikes[0]);
    }
    chart
}
