//! The table, the histogram and the JSON.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use game::levels::Level;
use serde::Serialize;

use super::contest::Contest;
use super::tally::Tally;

/// About how many rows the histogram has.
const ROWS: usize = 18;

/// The longest bar. Four of them fit beside their labels in 80 columns.
const BAR_WIDTH: usize = 16;

/// How one level did.
pub struct Standing {
    level: Level,
    tally: Tally,
    seconds: f64,
}

impl Standing {
    pub fn new(level: Level, tally: Tally, time: Duration) -> Standing {
        Standing {
            level,
            tally,
            seconds: time.as_secs_f64(),
        }
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Line {
            level: String,
            games: u64,
            mean: f64,
            stderr: Option<f64>,
            median: f64,
            seconds: f64,
        }
        serde_json::to_string(&Line {
            level: self.level.to_string(),
            games: self.tally.games(),
            mean: self.tally.mean(),
            stderr: self.tally.stderr(),
            median: self.tally.median(),
            seconds: self.seconds,
        })
    }
}

/// Writes the table and the histogram, strongest level first.
pub fn write(
    contest: &Contest,
    mut standings: Vec<Standing>,
    output: &mut dyn Write,
) -> io::Result<()> {
    standings.sort_by(|a, b| a.tally.mean().total_cmp(&b.tally.mean()));
    let Contest { games, seed, .. } = contest;
    let size = contest.rules.size();
    let noun = if *games == 1 { "game" } else { "games" };
    writeln!(
        output,
        "Shots to sink the fleet, in {games} {noun} on {size} x {size} (seed {seed})\n"
    )?;
    write_table(&standings, output)?;
    writeln!(output)?;
    write_histogram(&standings, output)
}

fn write_table(standings: &[Standing], output: &mut dyn Write) -> io::Result<()> {
    writeln!(
        output,
        "rank  level     mean  stderr  median  fewest  most  seconds"
    )?;
    for (rank, standing) in (1..).zip(standings) {
        let Standing { level, tally, .. } = standing;
        let stderr = tally.stderr().map_or("-".into(), |e| format!("{e:.2}"));
        writeln!(
            output,
            "{rank:>4}  {level:<6}  {:>6.2}  {stderr:>6}  {:>6}  {:>6}  {:>4}  {:>7.2}",
            tally.mean(),
            tally.median(),
            tally.fewest(),
            tally.most(),
            standing.seconds,
        )?;
    }
    Ok(())
}

/// One column of bars for each level, all to one scale.
fn write_histogram(standings: &[Standing], output: &mut dyn Write) -> io::Result<()> {
    let mut all = Tally::default();
    for standing in standings {
        all += &standing.tally;
    }
    let width = (all.most() - all.fewest()) / ROWS + 1;
    let bins = all.fewest() / width..=all.most() / width;
    let bins: Vec<_> = bins
        .map(|bin| bin * width..=(bin + 1) * width - 1)
        .collect();
    let counts = |bin: &RangeInclusive<usize>| -> Vec<u64> {
        let count = |standing: &Standing| standing.tally.games_within(bin.clone());
        standings.iter().map(count).collect()
    };
    let tallest = bins.iter().flat_map(counts).fold(1, u64::max);

    let mut write_row = |label: &str, cells: Vec<String>| {
        let cells = cells.iter().map(|cell| format!(" {cell:BAR_WIDTH$}"));
        let row = format!("{label:>7} {}", cells.collect::<String>());
        writeln!(output, "{}", row.trim_end())
    };
    let names = standings.iter().map(|standing| standing.level.to_string());
    write_row("shots", names.collect())?;
    for bin in &bins {
        let label = match width {
            1 => bin.start().to_string(),
            _ => format!("{}-{}", bin.start(), bin.end()),
        };
        let bars = counts(bin).into_iter().map(|games| bar(games, tallest));
        write_row(&label, bars.collect())?;
    }
    Ok(())
}

/// A bar drawn in eighths of a character. It is rounded up, so that a single game shows.
fn bar(games: u64, tallest: u64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (games * 8 * BAR_WIDTH as u64).div_ceil(tallest) as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}
