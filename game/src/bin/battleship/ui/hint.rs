//! The `hint` command: where ships are likeliest, from what the player has been told.

use std::io::{self, Write};

use crossterm::style::{Color, ContentStyle, Stylize};
use game::levels::heat_map;
use game::{Chart, Coord, Grid, Mark};

use super::screen::Screen;

/// A terminal's background for each warmth, from dark blue to yellow. It grows lighter at every
/// step, so it reads without colour vision.
const RAMP: [u8; 10] = [233, 17, 54, 90, 126, 162, 167, 209, 215, 227];
const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// The heat map in ten steps.
pub struct Hint {
    /// 0 where no ship can be or the cell was tried, up to 9 for the likeliest cells.
    pub warmth: Grid<u8>,
    /// The first of the likeliest cells, unless every cell has been tried.
    pub best: Option<Coord>,
}

impl Hint {
    /// The hint for the player who keeps `chart`.
    pub fn new(chart: &Chart) -> Hint {
        let heat = heat_map(chart);
        let last_first = chart.untried().into_iter().rev();
        let best = last_first.max_by(|&a, &b| heat[a].total_cmp(&heat[b]));
        let most = best.map_or(1.0, |at| heat[at]).max(f64::MIN_POSITIVE);
        let warmth = heat.map(|heat| (heat / most * 9.0).ceil().min(9.0) as u8);
        Hint { warmth, best }
    }
}

pub(super) fn draw(screen: Screen, chart: &Chart, output: &mut dyn Write) -> io::Result<()> {
    let Hint { warmth, best } = Hint::new(chart);
    let mut grid = chart.marks().map(|mark| match mark {
        Mark::Hit => ('X', ContentStyle::new().dark_red().bold()),
        Mark::Miss | Mark::Unknown => ('-', ContentStyle::new().dark_cyan()),
    });
    for at in chart.untried() {
        let digit = Color::AnsiValue(if warmth[at] < 6 { WHITE } else { BLACK });
        let background = Color::AnsiValue(RAMP[usize::from(warmth[at])]);
        let style = ContentStyle::new().with(digit).on(background);
        grid[at] = (char::from(b'0' + warmth[at]), style);
    }
    writeln!(output, "\nWhere ships are likeliest, from 0 (none) to 9")?;
    for line in screen.grid_lines(&grid, best.as_slice()) {
        writeln!(output, "{line}")?;
    }
    match best {
        Some(at) => writeln!(output, "Try {at}."),
        None => writeln!(output, "Every cell has been tried."),
    }
}
