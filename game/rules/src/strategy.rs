//! How a computer chooses its shots.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{Chart, Coord, Shot, View};

/// A way of choosing shots. It sees a [`Chart`], and so only what the rules tell a player.
///
/// One value plays one game: each chart that it is shown continues the one before. The chart may
/// have grown by any number of strikes in between, on cells that the strategy did not choose.
pub trait Strategy {
    /// An untried cell to fire at, or `None` only if every cell has been tried.
    fn choose(&mut self, chart: &Chart) -> Option<Coord>;

    /// The shot to fire in a game: at the chosen cell, with a special shot if one is left that
    /// would reach that cell and waste none of its others.
    fn shot(&mut self, view: &View) -> Option<Shot> {
        let chart = view.chart();
        let at = self.choose(chart)?;
        let weapon = view.weapons().into_iter().find(|(weapon, _)| {
            let cells = weapon.cells(at, chart.size());
            cells.len() == weapon.pattern().len()
                && cells.contains(&at)
                && cells.iter().all(|&cell| chart.is_untried(cell))
        });
        let weapon = weapon.map(|(weapon, _)| weapon.name().to_string());
        Some(Shot { at, weapon })
    }
}

/// A source of chance. The same seed gives the same picks, on every machine.
#[derive(Debug, Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice whose picks follow from `seed`.
    pub fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `choices`, each as likely as the others, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }
}

/// The `easy` level: any untried cell, at random.
#[derive(Debug, Clone)]
pub struct RandomPlayer {
    dice: Dice,
}

impl RandomPlayer {
    /// A player whose choices follow from `seed`.
    pub fn new(seed: u64) -> RandomPlayer {
        let dice = Dice::new(seed);
        RandomPlayer { dice }
    }
}

impl Strategy for RandomPlayer {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        self.dice.pick(&chart.untried())
    }
}
