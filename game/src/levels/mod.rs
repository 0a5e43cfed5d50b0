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

mod density;

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;

use crate::computer::Hunter;
use crate::{Chart, Grid, RandomPlayer, Strategy};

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
            Level::Hard | Level::Expert => Box::new(density::Density::new(seed)),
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

/// How likely each untried cell is to hold a ship, from 0 to 1. Tried cells are 0.
pub fn heat_map(chart: &Chart) -> Grid<f64> {
    let counts = density::counts(chart);
    let most = counts.coords().map(|at| counts[at]).fold(1.0, f64::max);
    counts.map(|count| count / most)
}
