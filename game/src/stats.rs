//! The highlights of a game, worked out from its history.

use std::collections::HashMap;
use std::error::Error;
use std::fmt;
use std::io::{self, Write};

use crate::{Player, Report, ShotResult};

/// Which of `player`'s shots was the first to hit, counting from 1. A repeat is no shot.
pub fn first_hit(history: &[Report], player: Player) -> Option<usize> {
    history
        .iter()
        .filter(|report| report.player == player && !report.is_repeat())
        .position(|report| report.is_hit())
        .map(|index| index + 1)
}

/// The names of the ships that `player` sank, in the order in which they went down.
pub fn ships_sunk(history: &[Report], player: Player) -> Vec<String> {
    history
        .iter()
        .filter(|report| report.player == player)
        .flat_map(|report| &report.strikes)
        .filter_map(|strike| match &strike.result {
            ShotResult::Sunk { name, .. } => Some(name.clone()),
            _ => None,
        })
        .collect()
}

/// How many shots `player` aimed at each row. A row that had none is left out.
pub fn shots_by_row(history: &[Report], player: Player) -> HashMap<usize, usize> {
    let mut counts = HashMap::new();
    for report in history {
        if report.player == player && !report.is_repeat() {
            *counts.entry(report.shot.at.row).or_insert(0) += 1;
        }
    }
    counts
}

/// The row with the highest count. Of rows that tie, the one with the lowest number.
pub fn busiest_row(counts: &HashMap<usize, usize>) -> Option<usize> {
    let most = counts.values().max()?;
    counts
        .iter()
        .filter(|(_, count)| *count == most)
        .map(|(row, _)| *row)
        .min()
}

/// The length of each run of hits by one player, oldest first.
pub struct Streaks<'a> {
    /// The part of the history that has not been read yet.
    rest: &'a [Report],
    player: Player,
}

/// The streaks of `player`. They borrow `history`, and read it only as they are asked for.
pub fn streaks(history: &[Report], player: Player) -> Streaks<'_> {
    Streaks {
        rest: history,
        player,
    }
}

impl Iterator for Streaks<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let mut hits = 0;
        while let Some((report, rest)) = self.rest.split_first() {
            self.rest = rest;
            if report.player != self.player || report.is_repeat() {
                continue;
            }
            if report.is_hit() {
                hits += 1;
            } else if hits > 0 {
                break;
            }
        }
        if hits > 0 { Some(hits) } else { None }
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
    /// The player fired, and never hit.
    NoHits,
    /// The output failed, for this reason.
    Write(io::Error),
}

impl fmt::Display for StatsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StatsError::NoShots => write!(f, "no shot was fired"),
            StatsError::NoHits => write!(f, "no shot hit a ship"),
            StatsError::Write(error) => write!(f, "cannot write: {error}"),
        }
    }
}

impl Error for StatsError {}

impl From<io::Error> for StatsError {
    fn from(error: io::Error) -> StatsError {
        StatsError::Write(error)
    }
}

/// Writes `highlights` as one or two lines. If there is no shot or no hit, it writes nothing.
pub fn write_highlights(highlights: &Highlights, output: &mut dyn Write) -> Result<(), StatsError> {
    let row = highlights.busiest_row.ok_or(StatsError::NoShots)?;
    let shot = highlights.first_hit.ok_or(StatsError::NoHits)?;
    let streak = highlights.longest_streak;
    writeln!(
        output,
        "  First hit on shot {shot}, longest streak {streak}, busiest row {row}."
    )?;
    if !highlights.sunk.is_empty() {
        writeln!(output, "  Sank: {}.", highlights.sunk.join(", "))?;
    }
    Ok(())
}
