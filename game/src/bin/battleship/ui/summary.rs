//! What is shown once a game is over.

use std::fmt;
use std::io::{self, Write};

use game::stats::{self, Highlights};
use game::{Player, Report};

use super::{Panel, Screen};
use crate::missing;

/// How well one player has shot. A special shot counts once, and a repeat not at all.
pub struct Score {
    shots: usize,
    hits: usize,
}

impl Score {
    /// The score of `player` in `history`.
    pub fn new(history: &[Report], player: Player) -> Score {
        let is_counted = |report: &&Report| report.player == player && !report.is_repeat();
        let shots = history.iter().filter(is_counted);
        Score {
            shots: shots.clone().count(),
            hits: shots.filter(|report| report.is_hit()).count(),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { shots, hits } = *self;
        let plural = |count| if count == 1 { "" } else { "s" };
        write!(f, "{shots} shot{}", plural(shots))?;
        write!(f, ", {hits} hit{}", plural(hits))?;
        match (100 * hits + shots / 2).checked_div(shots) {
            Some(percent) => write!(f, ", {percent}% accuracy"),
            None => Ok(()),
        }
    }
}

/// Writes what follows the line `Game over`: each player's score and highlights, then `fleets`.
/// `names` is in the order of [`Player::BOTH`].
pub fn summary(
    screen: Screen,
    names: [&str; 2],
    history: &[Report],
    fleets: &[Panel],
    output: &mut dyn Write,
) -> io::Result<()> {
    for (name, player) in names.into_iter().zip(Player::BOTH) {
        writeln!(output, "{name}: {}.", Score::new(history, player))?;
        if missing::has("stats.rs") {
            continue;
        }
        if let Err(error) = stats::write_highlights(&highlights(history, player), output) {
            // If it was the output that failed, this fails too.
            writeln!(output, "  No highlights: {error}.")?;
        }
    }
    screen.draw(fleets, output)
}

fn highlights(history: &[Report], player: Player) -> Highlights {
    Highlights {
        first_hit: stats::first_hit(history, player),
        longest_streak: stats::streaks(history, player).max().unwrap_or(0),
        busiest_row: stats::busiest_row(&stats::shots_by_row(history, player)),
        sunk: stats::ships_sunk(history, player),
    }
}
