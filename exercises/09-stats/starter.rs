// Stage 9: the highlights of a game. The lesson is README.md, one folder up from `src`.

use std::collections::HashMap;
use std::error::Error;
use std::fmt;
use std::io::{self, Write};

use crate::{Player, Report, ShotResult};

/// Which of `player`'s shots was the first to hit, counting from 1. A repeat is no shot.
pub fn first_hit(history: &[Report], player: Player) -> Option<usize> {
    todo!("step 1")
}

/// The names of the ships that `player` sank, in the order in which they went down.
pub fn ships_sunk(history: &[Report], player: Player) -> Vec<String> {
    todo!("step 1")
}

/// How many shots `player` aimed at each row. A row that had none is left out.
pub fn shots_by_row(history: &[Report], player: Player) -> HashMap<usize, usize> {
    todo!("step 2")
}

/// The row with the highest count. Of rows that tie, the one with the lowest number.
pub fn busiest_row(counts: &HashMap<usize, usize>) -> Option<usize> {
    todo!("step 2")
}

/// The length of each run of hits by one player, oldest first.
pub struct Streaks {
    // Step 3: its fields go here. One of them borrows the history, so it needs a lifetime.
}

/// The streaks of `player`. They borrow `history`, and read it only as they are asked for.
pub fn streaks(history: &[Report], player: Player) -> Streaks {
    todo!("step 3")
}

impl Iterator for Streaks {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        todo!("step 3")
    }
}

/// What the game tells of one player once it is over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Highlights {
    /// Which shot was the first to hit, or `None` if none did.
    pub first_hit: Option<usize>,
    /// The most hits in a row.
    pub longest_streak: usize,
    /// The row that had the most shots, or `None` if there were no shots.
    pub busiest_row: Option<usize>,
    /// The names of the ships that were sunk.
    pub sunk: Vec<String>,
}

/// Why the highlights were not written.
#[derive(Debug)]
pub enum StatsError {
    /// The player never fired.
    NoShots,
    // Step 4: your other variants go here.
}

impl fmt::Display for StatsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 4")
    }
}

impl Error for StatsError {}

impl From<io::Error> for StatsError {
    fn from(error: io::Error) -> StatsError {
        todo!("step 4")
    }
}

/// Writes `highlights` as one or two lines. If there is no shot or no hit, it writes nothing.
pub fn write_highlights(highlights: &Highlights, output: &mut dyn Write) -> Result<(), StatsError> {
    todo!("step 4")
}
