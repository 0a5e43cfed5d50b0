/** Name: A. Student */
use std::collections::HashMap;
use std::fmt;
use std::io;
use std::io::Write;

use crate::*;

pub fn first_hit(history: &[Report], player: Player) -> Option<usize> {
    let mut count = 0;
    for i in 0..history.len() {
        if history[i].player == player && history[i].is_repeat() == false {
            count = count + 1;
            if history[i].is_hit() {
                return Some(count);
            }
        }
    }
    return None;
}

pub fn ships_sunk(history: &[Report], player: Player) -> Vec<String> {
    let mut names = Vec::new();
    for report in history {
        for strike in report.strikes.clone() {
            if let ShotResult::Sunk { name, wreck: _ } = strike.result {
                if report.player == player {
                    names.push(name);
                }
            }
        }
    }
    names
}

pub fn shots_by_row(history: &[Report], player: Player) -> HashMap<usize, usize> {
    let mut map: HashMap<usize, usize> = HashMap::new();
    for report in history {
        if report.player != player || report.is_repeat() {
            continue;
        }
        let row = report.shot.at.row;
        if map.contains_key(&row) {
            map.insert(row, map[&row] + 1);
        } else {
            map.insert(row, 1);
        }
    }
    dbg!(&map);
    map
}

pub fn busiest_row(counts: &HashMap<usize, usize>) -> Option<usize> {
    let mut best = None;
    let mut best_count = 0;
    for row in 0..26 {
        if counts.contains_key(&row) && counts[&row] > best_count {
            best = Some(row);
            best_count = counts[&row];
        }
    }
    best
}

pub struct Streaks<'h> {
    history: &'h [Report],
    player: Player,
    position: usize,
}

pub fn streaks<'h>(history: &'h [Report], player: Player) -> Streaks<'h> {
    Streaks { history: history, player: player, position: 0 }
}

impl<'h> Iterator for Streaks<'h> {
    type Item = usize;

    fn next(&mut self) -> Option<Self::Item> {
        let mut length = 0;
        while self.position < self.history.len() {
            let report = &self.history[self.position];
            self.position += 1;
            if report.player == self.player && !report.is_repeat() {
                if report.is_hit() {
                    length += 1;
                } else if length != 0 {
                    return Some(length);
                }
            }
        }
        if length == 0 {
            return None;
        }
        Some(length)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Highlights {
    pub first_hit: Option<usize>,
    pub longest_streak: usize,
    pub busiest_row: Option<usize>,
    pub sunk: Vec<String>,
}

#[derive(Debug)]
pub enum StatsError {
    NoShots,
    NeverHit,
    IoError(String),
}

impl fmt::Display for StatsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            StatsError::NoShots => String::from("no shot was fired"),
            StatsError::NeverHit => String::from("no shot hit a ship"),
            StatsError::IoError(e) => String::from("cannot write: ") + e,
        };
        write!(f, "{}", text)
    }
}

impl std::error::Error for StatsError {}

impl From<io::Error> for StatsError {
    fn from(error: io::Error) -> StatsError {
        StatsError::IoError(error.to_string())
    }
}

pub fn write_highlights(highlights: &Highlights, output: &mut dyn Write) -> Result<(), StatsError> {
    if highlights.busiest_row.is_none() {
        return Err(StatsError::NoShots);
    }
    if highlights.first_hit == None {
        return Err(StatsError::NeverHit);
    }
    write!(output, "  First hit on shot {}, ", highlights.first_hit.unwrap())?;
    write!(output, "longest streak {}, ", highlights.longest_streak)?;
    write!(output, "busiest row {}.\n", highlights.busiest_row.unwrap())?;
    for i in 0..highlights.sunk.len() {
        write!(output, "{}{}", if i == 0 { "  Sank: " } else { ", " }, highlights.sunk[i])?;
    }
    if highlights.sunk.len() > 0 {
        writeln!(output, ".")?;
    }
    Ok(())
}
