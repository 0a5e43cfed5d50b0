// Adapters wherever they fit, and an iterator that holds the slice's own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::error::Error;
use std::{fmt, io, slice};

use crate::shot::Report;
use crate::{Player, ShotResult::Sunk};

fn shots(history: &[Report], player: Player) -> impl Iterator<Item = &Report> {
    history.iter().filter(move |r| r.player == player).filter(|r| !r.is_repeat())
}

pub fn first_hit(history: &[Report], player: Player) -> Option<usize> {
    let (index, _) = shots(history, player).enumerate().find(|(_, r)| r.is_hit())?;
    Some(index + 1)
}

pub fn ships_sunk(history: &[Report], player: Player) -> Vec<String> {
    let strikes = shots(history, player).map(|r| r.strikes.iter()).flatten();
    let name = |s: &crate::Strike| if let Sunk { name, .. } = &s.result { Some(name.to_owned()) } else { None };
    strikes.filter_map(name).collect()
}

pub fn shots_by_row(history: &[Report], player: Player) -> HashMap<usize, usize> {
    shots(history, player).fold(HashMap::new(), |mut map, r| {
        map.entry(r.shot.at.row).and_modify(|n| *n += 1).or_insert(1);
        map
    })
}

pub fn busiest_row(counts: &HashMap<usize, usize>) -> Option<usize> {
    counts.keys().copied().max_by_key(|row| (counts[row], Reverse(*row)))
}

#[derive(Debug, Clone)]
pub struct Streaks<'a>(slice::Iter<'a, Report>, Player);

pub fn streaks(history: &[Report], player: Player) -> Streaks<'_> {
    Streaks(history.iter(), player)
}

impl Iterator for Streaks<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let player = self.1;
        let own = self.0.by_ref().filter(|r| r.player == player && !r.is_repeat());
        let hits = own.skip_while(|r| !r.is_hit()).take_while(|r| r.is_hit()).count();
        (hits > 0).then_some(hits)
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
    Nothing(&'static str),
    Output { cause: io::Error },
}

impl fmt::Display for StatsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nothing(what) => write!(f, "no shot {what}"),
            Self::Output { cause } => write!(f, "cannot write: {cause}"),
        }
    }
}

impl Error for StatsError {}

impl From<io::Error> for StatsError {
    fn from(cause: io::Error) -> Self {
        Self::Output { cause }
    }
}

pub fn write_highlights(h: &Highlights, output: &mut dyn io::Write) -> Result<(), StatsError> {
    let mut text = match (h.busiest_row, h.first_hit) {
        (None, _) => return Err(StatsError::Nothing("was fired")),
        (_, None) => return Err(StatsError::Nothing("hit a ship")),
        (Some(row), Some(shot)) => {
            format!("  First hit on shot {shot}, longest streak {}, busiest row {row}.\n", h.longest_streak)
        }
    };
    if !h.sunk.is_empty() {
        text += &format!("  Sank: {}.\n", h.sunk.join(", "));
    }
    Ok(output.write_all(text.as_bytes())?)
}
