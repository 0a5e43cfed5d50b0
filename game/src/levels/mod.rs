//! The computer's levels, and the heat map behind the `hint` command.
//!
//! ```
//! use game::levels::Level;
//! use game::{Chart, Rules};
//!
//! let chart = Chart::new(&Rules::classic());
//! let at = Level::Expert.strategy(7).choose(&chart).unwrap();
//! assert!(chart.is_untried(at));
//! ```

mod aim;
mod density;
mod evidence;
mod expert;
mod hard;
mod hunt;
mod lanes;
mod odds;

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;

use crate::computer::Hunter;
use crate::{Chart, Grid, RandomPlayer, Strategy};
pub use density::Density;
use evidence::Evidence;
use expert::Expert;
use hard::Hard;
use odds::Odds;

/// How well the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, ValueEnum)]
#[non_exhaustive]
pub enum Level {
    /// Fires at random
    Easy,
    /// Hunts on a checkerboard, then follows its hits
    Normal,
    /// Fires where ships fit in the most ways
    Hard,
    /// Weighs the whole fleet at once, and plans its hunt
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert];

    /// A player for one game. Its choices depend only on `seed` and the charts that it is shown.
    pub fn strategy(self, seed: u64) -> Box<dyn Strategy> {
        match self {
            Level::Easy => Box::new(RandomPlayer::new(seed)),
            Level::Normal => Box::new(Hunter::new(seed)),
            Level::Hard => Box::new(Hard::new(seed)),
            Level::Expert => Box::new(Expert::new(seed)),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let level = Level::ALL.into_iter().find(|level| level.name() == name);
        level.ok_or_else(|| UnknownLevel(name.to_string()))
    }
}

/// A name that is not one of the levels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownLevel(String);

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Level::ALL.map(Level::name).join(", ");
        write!(f, "there is no level {:?}; choose from {names}", self.0)
    }
}

impl std::error::Error for UnknownLevel {}

/// The chance that each untried cell holds a ship, from 0 to 1. Tried cells are 0.
///
/// Where the chances cannot be worked out, because the replies contradict the fleet or can be
/// explained in too many ways, it gives each cell's [`Density`] as a share of the highest.
pub fn heat_map(chart: &Chart) -> Grid<f64> {
    let mut evidence = Evidence::new(chart.rules());
    evidence.catch_up(chart);
    let untried = chart.untried();
    let mut heat = Grid::new(chart.size(), 0.0);
    if let Some(odds) = Odds::new(&evidence) {
        untried.iter().for_each(|&at| heat[at] = odds.of_hit(at));
    } else {
        let mut density = Density::new(chart.rules());
        density.catch_up(chart);
        let highest = untried
            .iter()
            .map(|&at| density.count(at))
            .fold(1, u64::max);
        for at in untried {
            heat[at] = density.count(at) as f64 / highest as f64;
        }
    }
    heat
}
