//! `battleship arena`.

/// The options of `battleship arena`.
#[derive(clap::Args)]
pub struct Args {}

/// Measures the levels.
pub fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("arena is not written yet")
}
