//! `battleship host` and `battleship join`.

/// The options of `battleship host`.
#[derive(clap::Args)]
pub struct HostArgs {}

/// The options of `battleship join`.
#[derive(clap::Args)]
pub struct JoinArgs {}

/// Waits for a peer and plays it.
pub fn host(_: HostArgs) -> anyhow::Result<()> {
    anyhow::bail!("host is not written yet")
}

/// Connects to a peer and plays it.
pub fn join(_: JoinArgs) -> anyhow::Result<()> {
    anyhow::bail!("join is not written yet")
}
