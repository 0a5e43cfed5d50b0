//! Drawing: side by side and in colour on a terminal, and as plain grids anywhere else.

use std::env;
use std::io::{self, IsTerminal, Write};

use game::{Cell, Coord, Grid, View};
use terminal::{Alignment, Style, Term, measure_text_width, pad_str};

use super::Panel;
use crate::options::Place;

/// The columns between two boards.
const GAP: usize = 3;
/// The least width of a board's column, so that the list under a small board stays readable.
const MIN_PANEL_WIDTH: usize = 30;

/// Where the output goes, and what can be done there.
#[derive(Debug, Clone, Copy)]
pub struct Screen {
    kind: Kind,
    has_keyboard: bool,
    shows_ships: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Monochrome,
    Colour,
}

impl Screen {
    /// The screen of standard input and standard output.
    pub fn detect() -> Screen {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let kind = if is_dumb || !io::stdout().is_terminal() {
            Kind::Plain
        } else if no_colour || (cfg!(windows) && !Term::stdout().features().colors_supported()) {
            Kind::Monochrome
        } else {
            Kind::Colour
        };
        Screen {
            kind,
            has_keyboard: io::stdin().is_terminal(),
            shows_ships: true,
        }
    }

    /// The same screen, but drawing no ship that has not been hit.
    pub fn without_ships(mut self) -> Screen {
        self.shows_ships = false;
        self
    }

    /// Whether a person is at a terminal, so that the game can wait for them and clear it.
    pub fn is_interactive(self) -> bool {
        self.has_keyboard && self.kind != Kind::Plain
    }

    /// What `--place` is when it is not given: a person is asked, and a script is not.
    pub fn default_place(self) -> Place {
        if self.has_keyboard {
            Place::Manual
        } else {
            Place::Random
        }
    }

    /// Wipes the terminal, and what has scrolled off it too.
    pub fn clear(self, output: &mut dyn Write) -> io::Result<()> {
        output.flush()?;
        Term::stdout().clear_screen()?;
        // On Windows, asking about colour is also what turns escape codes on.
        if !cfg!(windows) || Term::stdout().features().colors_supported() {
            write!(output, "\x1b[3J")?;
        }
        Ok(())
    }

    /// Draws both boards as the owner of `view` knows them, and what they have to fire.
    pub fn draw_view(self, view: &View, output: &mut dyn Write) -> io::Result<()> {
        let own = if self.shows_ships {
            "Your fleet"
        } else {
            "Your waters (ships hidden)"
        };
        let panels = [Panel::target("Enemy waters", view), Panel::own(own, view)];
        self.draw(&panels, output)?;
        if view.rules().salvo() && view.turns().current() == view.player() {
            let shots = view.turns().shots_left();
            writeln!(output, "Shots left in this salvo: {shots}")?;
        }
        let weapons = view.weapons().into_iter();
        let weapons: Vec<_> = weapons
            .map(|(weapon, uses)| format!("{} ({uses} left)", weapon.name()))
            .collect();
        if !weapons.is_empty() {
            writeln!(output, "Special shots: {}", weapons.join(", "))?;
        }
        Ok(())
    }

    /// Draws `panels` side by side where they fit, and otherwise one under the other.
    pub fn draw(self, panels: &[Panel], output: &mut dyn Write) -> io::Result<()> {
        let blocks: Vec<Vec<String>> = panels.iter().map(|panel| self.lines(panel)).collect();
        let widths = blocks.iter().flatten().map(|line| measure_text_width(line));
        let width = widths.fold(MIN_PANEL_WIDTH, usize::max) + GAP;
        let fits = || width * blocks.len() <= usize::from(Term::stdout().size().1) + GAP;
        let abreast = if self.kind != Kind::Plain && fits() {
            blocks.len().max(1)
        } else {
            1
        };
        for row in blocks.chunks(abreast) {
            writeln!(output)?;
            for index in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = row.iter().map(|block| block.get(index).map_or("", |s| s));
                let padded = parts.map(|part| pad_str(part, width, Alignment::Left, None));
                writeln!(output, "{}", padded.collect::<String>().trim_end())?;
            }
        }
        writeln!(output)
    }

    /// The lines of a grid. A terminal gets roomier cells, with the `marked` ones in brackets.
    pub(super) fn grid_lines(self, grid: &Grid<(char, Style)>, marked: &[Coord]) -> Vec<String> {
        if self.kind == Kind::Plain {
            let plain = grid.map(|&(symbol, _)| symbol).to_string();
            return plain.lines().map(String::from).collect();
        }
        let label = |number: usize| self.paint(&format!("{number:>2}"), &Style::new().dim());
        let header: Vec<String> = (0..grid.size()).map(label).collect();
        let mut rows: Vec<String> = (0..grid.size()).map(label).collect();
        for at in grid.coords() {
            let (symbol, style) = &grid[at];
            let symbol = if *symbol == ' ' { '·' } else { *symbol };
            let text = if marked.contains(&at) {
                format!("[{symbol}]")
            } else {
                format!(" {symbol} ")
            };
            // A symbol of double width, such as 船, takes the place of the last character.
            rows[at.row] += &self.paint(&pad_str(&text, 3, Alignment::Left, Some("")), style);
        }
        rows.insert(0, format!("  {}", header.join(" ")));
        rows
    }

    fn lines(self, panel: &Panel) -> Vec<String> {
        let grid = panel.grid.map(|&cell| match cell {
            Cell::Ship(symbol) if self.shows_ships => (symbol, Style::new().green().bold()),
            Cell::Ship(_) | Cell::Water => (' ', Style::new().dim()),
            Cell::Hit => ('X', Style::new().red().bold()),
            Cell::Miss => ('-', Style::new().cyan()),
        });
        let mut lines = vec![self.paint(&panel.title, &Style::new().bold())];
        lines.extend(self.grid_lines(&grid, &panel.marked));
        if self.kind != Kind::Plain && (self.shows_ships || !panel.is_private) {
            let width = MIN_PANEL_WIDTH.max(2 + 3 * grid.size());
            lines.extend(wrap(&panel.caption, width));
        }
        lines
    }

    fn paint(self, text: &str, style: &Style) -> String {
        let style = style.clone().force_styling(self.kind == Kind::Colour);
        style.apply_to(text).to_string()
    }
}

/// Joins `phrases` with spaces into lines of `width`, breaking none of them.
fn wrap(phrases: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if measure_text_width(line) + measure_text_width(phrase) < width => {
                line.push(' ');
                line.push_str(phrase);
            }
            _ => lines.push(phrase.clone()),
        }
    }
    lines
}
