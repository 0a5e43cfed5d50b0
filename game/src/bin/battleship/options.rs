//! The options that several commands share.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use game::{ByPlayer, Player, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::text_file;

/// Reads `--rules`, which is a preset's name or the path of a rules file. A `value_parser`.
pub fn parse_rules(name: &str) -> Result<Rules, String> {
    match name {
        "assignment" => Ok(Rules::assignment()),
        "classic" => Ok(Rules::classic()),
        "plain" => Ok(Rules::plain()),
        path => read_rules(Path::new(path)).map_err(|error| format!("{error:#}")),
    }
}

fn read_rules(path: &Path) -> Result<Rules> {
    if let Ok(false) = path.try_exists() {
        bail!("there is no such file, and the presets are assignment, classic and plain");
    }
    Ok(Rules::from_toml(&text_file::read(path)?)?)
}

/// How a person's ships get onto the board: `--place`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Place {
    /// All at random, with no questions
    Random,
    /// Ask where each ship goes; any of them can still be left to chance
    Manual,
}

/// The seeds of one game. Each use of chance has its own, so that none gives another away.
#[derive(Debug, Clone, Copy)]
pub struct Seeds {
    layouts: ByPlayer<u64>,
    computer: u64,
}

impl Seeds {
    /// The seeds that follow from `--seed`, or new ones for each game if it was not given.
    pub fn new(seed: Option<u64>) -> Seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.unwrap_or_else(rand::random));
        Seeds {
            layouts: ByPlayer::new(rng.random(), rng.random()),
            // A saved game holds this one, and TOML's integers are signed.
            computer: rng.random::<u64>() >> 1,
        }
    }

    /// The seed of `player`'s random layout.
    pub fn layout(self, player: Player) -> u64 {
        self.layouts[player]
    }

    /// The seed of the computer's choice of shots.
    pub fn computer(self) -> u64 {
        self.computer
    }
}
