//! Games on this machine alone: `play`, `resume` and `replay`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use game::{Player, Rules};

use crate::options::{Place, Seeds, parse_rules};

/// The options of `battleship play`.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// assignment, classic, plain, or the path of a rules file
    #[arg(long, value_name = "PRESET|FILE", default_value = "assignment", value_parser = parse_rules)]
    rules: Rules,
    /// How your ships are placed
    #[arg(long, value_enum, default_value_t = Place::Manual)]
    place: Place,
    /// Makes the game repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// The options of `battleship resume`.
#[derive(clap::Args)]
pub struct ResumeArgs {
    /// A saved game
    file: PathBuf,
}

/// The options of `battleship replay`.
#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A saved game
    file: PathBuf,
}

/// Plays a new game.
pub fn play(args: PlayArgs) -> Result<()> {
    let seeds = Seeds::new(args.seed);
    let _ = (seeds.layout(Player::One), seeds.computer());
    bail!("play is not written yet")
}

/// Goes on with a saved game.
pub fn resume(_: ResumeArgs) -> Result<()> {
    bail!("resume is not written yet")
}

/// Steps through a saved game.
pub fn replay(_: ReplayArgs) -> Result<()> {
    bail!("replay is not written yet")
}
