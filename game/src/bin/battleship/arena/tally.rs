//! The results of many games.

use std::collections::BTreeMap;
use std::ops::{AddAssign, RangeInclusive};

/// How many games took each number of shots. Whole numbers add up the same in any order, so the
/// figures do not depend on which thread played which game.
#[derive(Debug, Default)]
pub struct Tally(BTreeMap<usize, u64>);

impl Tally {
    pub fn add(&mut self, shots: usize, games: u64) {
        *self.0.entry(shots).or_default() += games;
    }

    pub fn games(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn games_within(&self, shots: RangeInclusive<usize>) -> u64 {
        self.0.range(shots).map(|(_, games)| games).sum()
    }

    pub fn fewest(&self) -> usize {
        self.ranked(0)
    }

    pub fn most(&self) -> usize {
        self.ranked(self.games() - 1)
    }

    pub fn mean(&self) -> f64 {
        self.total(|shots| shots) / self.games() as f64
    }

    /// The standard error of the mean, which a single game does not have.
    pub fn stderr(&self) -> Option<f64> {
        let (mean, games) = (self.mean(), self.games() as f64);
        let squares = self.total(|shots| (shots - mean) * (shots - mean));
        (games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt())
    }

    pub fn median(&self) -> f64 {
        let games = self.games();
        (self.ranked((games - 1) / 2) + self.ranked(games / 2)) as f64 / 2.0
    }

    /// The sum over all games of `value` of their shots.
    fn total(&self, value: impl Fn(f64) -> f64) -> f64 {
        let term = |(&shots, &games): (&usize, &u64)| value(shots as f64) * games as f64;
        self.0.iter().map(term).sum()
    }

    /// The shots of the game that has `rank` others before it, shortest first.
    fn ranked(&self, rank: u64) -> usize {
        let mut seen = 0;
        let found = self.0.iter().find(|&(_, games)| {
            seen += games;
            seen > rank
        });
        found.map_or(0, |(&shots, _)| shots)
    }
}

impl AddAssign<&Tally> for Tally {
    fn add_assign(&mut self, other: &Tally) {
        for (&shots, &games) in &other.0 {
            self.add(shots, games);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_a_worked_example() {
        let mut tally = Tally::default();
        for shots in [20, 30, 20, 50] {
            tally.add(shots, 1);
        }
        assert_eq!((tally.fewest(), tally.most()), (20, 50));
        assert_eq!((tally.mean(), tally.median()), (30.0, 25.0));
        // The squares add up to 600, so the variance is 200.
        assert_eq!(tally.stderr(), Some(50_f64.sqrt()));
        assert_eq!(tally.games_within(20..=30), 3);

        tally.add(60, 1);
        assert_eq!(tally.median(), 30.0);
    }
}
