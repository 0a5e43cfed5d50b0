//! The options of `host` and `join`.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use clap::ValueEnum;
use game::Rules;
use game::levels::Level;
use game::net::{Role, Terms, plain_rules};

use crate::missing;
use crate::options::{Place, parse_rules};

const DEFAULT_PORT: u16 = 4747;
const MAX_TIMEOUT_SECONDS: f64 = 7.0 * 24.0 * 60.0 * 60.0;

/// The options of `battleship host`.
#[derive(clap::Args)]
pub struct HostArgs {
    /// Where to listen. 0.0.0.0:4747 lets other machines join, and port 0 picks a free port
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4747")]
    #[arg(value_parser = parse_address, conflicts_with = "console")]
    pub(super) listen: String,
    #[command(flatten)]
    pub(super) side: SideArgs,
}

/// The options of `battleship join`.
#[derive(clap::Args)]
pub struct JoinArgs {
    /// The host's address, such as 192.168.1.20:4747
    #[arg(value_name = "ADDR", value_parser = parse_address)]
    #[arg(required_unless_present = "console", conflicts_with = "console")]
    pub(super) address: Option<String>,
    #[command(flatten)]
    pub(super) side: SideArgs,
}

/// How this side plays, whichever end it is.
#[derive(clap::Args)]
pub(super) struct SideArgs {
    /// Speak the plain protocol, which trusts the peer, instead of fair mode
    #[arg(long)]
    plain: bool,
    /// assignment, classic, plain, or the path of a rules file [default: the peer's, or else
    /// assignment; with --plain, plain]
    #[arg(long, value_name = "PRESET|FILE", value_parser = parse_rules)]
    rules: Option<Rules>,
    /// Let the computer play this side
    #[arg(long, value_enum, value_name = "LEVEL")]
    pub auto: Option<Level>,
    /// Who fires first [default: the side that joins]
    #[arg(long, value_enum)]
    first: Option<First>,
    /// How ships are placed [default: manual, or random with --auto or when the input is piped]
    #[arg(long, value_enum)]
    pub place: Option<Place>,
    /// Make this side repeatable. A peer who knows the seed can work out your layout
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The longest wait for one line from the peer, thinking time included
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = parse_timeout)]
    pub timeout: Duration,
    /// Use no network: read and type the plain protocol's messages yourself
    #[arg(long, conflicts_with = "timeout")]
    pub console: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum First {
    /// This side
    Me,
    /// The other side
    Peer,
}

impl SideArgs {
    /// Nobody could type fair mode's hashes, so the console speaks the plain protocol.
    pub fn is_plain(&self) -> bool {
        self.plain || self.console
    }

    /// What this side asks of the game. Rules that its mode cannot carry are refused here, before
    /// any peer is invited.
    pub fn terms(&self, role: Role) -> anyhow::Result<Terms> {
        if let Some(level) = self.auto {
            missing::need(&level.to_string())?;
        }
        let mut terms = Terms::new(role);
        terms.rules = self.rules.clone();
        terms.first = self.first.map(|first| match first {
            First::Me => role,
            First::Peer => role.other(),
        });
        if self.is_plain() {
            plain_rules(&terms)?;
        }
        Ok(terms)
    }
}

/// Completes an address that gives only a host, or only a port.
fn parse_address(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let port = text.trim_start_matches(':');
    if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(SocketAddr::new(ip, DEFAULT_PORT).to_string())
    } else if port.is_empty() {
        Err("give a host and a port, such as 127.0.0.1:4747")
    } else if port.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(format!("127.0.0.1:{port}"))
    } else if text.contains(':') {
        Ok(text.to_string())
    } else {
        Ok(format!("{text}:{DEFAULT_PORT}"))
    }
}

fn parse_timeout(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=MAX_TIMEOUT_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "give a number of seconds from 0.001 to {MAX_TIMEOUT_SECONDS}"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_an_address_is_completed() {
        for (typed, meant) in [
            ("0.0.0.0", "0.0.0.0:4747"),
            ("laptop.local", "laptop.local:4747"),
            ("5000", "127.0.0.1:5000"),
            (":5000", "127.0.0.1:5000"),
            ("::1", "[::1]:4747"),
            ("[::1]", "[::1]:4747"),
            ("[::1]:80", "[::1]:80"),
            (" laptop:80 ", "laptop:80"),
        ] {
            assert_eq!(parse_address(typed).as_deref(), Ok(meant));
        }
        assert!(parse_address("").is_err());
    }

    #[test]
    fn a_timeout_is_a_sensible_number_of_seconds() {
        assert_eq!(parse_timeout("0.5"), Ok(Duration::from_millis(500)));
        for text in ["0", "-1", "NaN", "inf", "1e30", "soon"] {
            assert!(parse_timeout(text).is_err(), "{text}");
        }
    }
}
