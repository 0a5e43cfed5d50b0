//! Drawing: side by side and in colour on a terminal, and as plain grids anywhere else.

use std::env;
use std::io::{self, IsTerminal, Write};

use crossterm::style::{ContentStyle, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute};
use game::{ByPlayer, Cell, Coord, Grid, View};
use unicode_width::UnicodeWidthChar;

use super::line::{Line, wrap};
use super::news::Latest;
use super::panel::Panel;
use crate::options::Place;

/// The columns between two boards.
const GAP: usize = 3;
/// The least width of a board's column, so that the list under a small board stays readable.
const MIN_PANEL_WIDTH: usize = 30;

/// About how many lines the list of ships, the news and the prompt take up.
const LINES_UNDER_A_BOARD: usize = 8;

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
        } else if no_colour || !has_escape_codes() {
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
    pub fn clear(self, mut output: &mut dyn Write) -> io::Result<()> {
        let home = cursor::MoveTo(0, 0);
        execute!(
            &mut output,
            Clear(ClearType::All),
            home,
            Clear(ClearType::Purge)
        )
    }

    /// Draws both boards as the owner of `view` knows them, and what they have to fire.
    pub fn draw_view(self, view: &View, output: &mut dyn Write) -> io::Result<()> {
        write_lines(&self.view_lines(view), output)
    }

    /// Draws `view` for a player who is about to fire. If that pushes the latest results off the
    /// top of a terminal, they are given again under the boards.
    pub fn draw_turn(
        self,
        view: &View,
        names: ByPlayer<&str>,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let mut lines = self.view_lines(view);
        let latest = Latest::new(view, names);
        let size = terminal_size();
        // Each strike has had a sentence, and a summary may have followed.
        if self.kind != Kind::Plain && latest.num_strikes + 1 + lines.len() >= size.rows {
            for sentence in [latest.own_shot, latest.their_turn].into_iter().flatten() {
                let words: Vec<String> = sentence.split(' ').map(String::from).collect();
                lines.extend(wrap(&words, size.columns));
            }
        }
        write_lines(&lines, output)
    }

    /// Draws `panels` side by side where they fit, and otherwise one under the other.
    pub fn draw(self, panels: &[Panel], output: &mut dyn Write) -> io::Result<()> {
        write_lines(&self.arrange(panels), output)
    }

    /// The lines of a grid. A terminal gets roomier cells, with the `marked` ones in brackets.
    pub(super) fn grid_lines(
        self,
        grid: &Grid<(char, ContentStyle)>,
        marked: &[Coord],
    ) -> Vec<Line> {
        if self.kind == Kind::Plain {
            let plain = grid.map(|&(symbol, _)| symbol).to_string();
            return plain.lines().map(Line::plain).collect();
        }
        let label = |number: usize| self.paint(&format!("{number:>2}"), ContentStyle::new().dim());
        let mut header = Line::plain(" ");
        for col in 0..grid.size() {
            header.push(&Line::plain(" "));
            header.push(&label(col));
        }
        let mut rows: Vec<Line> = (0..grid.size()).map(label).collect();
        for at in grid.coords() {
            let (symbol, style) = grid[at];
            let text = roomy_cell(symbol, marked.contains(&at));
            rows[at.row].push(&self.paint(&text, style));
        }
        if grid.size() + LINES_UNDER_A_BOARD >= terminal_size().rows {
            // The numbers at the top will scroll away.
            rows.push(header.clone());
        }
        rows.insert(0, header);
        rows
    }

    fn view_lines(self, view: &View) -> Vec<Line> {
        let own = if self.shows_ships {
            "Your fleet"
        } else {
            "Your waters (ships hidden)"
        };
        let mut lines = self.arrange(&[Panel::target("Enemy waters", view), Panel::own(own, view)]);
        if view.rules().salvo() && view.turns().current() == view.player() {
            let shots = view.turns().shots_left();
            lines.push(Line::plain(&format!("Shots left in this salvo: {shots}")));
        }
        let mut weapons = Vec::new();
        for (weapon, uses) in view.weapons() {
            weapons.push(format!("{} ({uses} left)", weapon.name()));
        }
        if !weapons.is_empty() {
            lines.push(Line::plain(&format!(
                "Special shots: {}",
                weapons.join(", ")
            )));
        }
        lines
    }

    /// The lines of `panels`, with a blank one before and after.
    fn arrange(self, panels: &[Panel]) -> Vec<Line> {
        let mut blocks: Vec<Vec<Line>> = panels.iter().map(|panel| self.lines(panel)).collect();
        if self.kind != Kind::Plain {
            let widths = blocks.iter().flatten().map(Line::width);
            let width = widths.fold(MIN_PANEL_WIDTH, usize::max) + GAP;
            if width * blocks.len() <= terminal_size().columns + GAP {
                blocks = vec![side_by_side(&blocks, width)];
            } else {
                // The first is the one to aim at, so it goes nearest to the prompt.
                blocks.reverse();
            }
        }
        let mut lines = vec![Line::default()];
        for block in blocks {
            lines.extend(block);
            lines.push(Line::default());
        }
        lines
    }

    fn lines(self, panel: &Panel) -> Vec<Line> {
        let style = ContentStyle::new();
        let grid = panel.grid.map(|&cell| match cell {
            Cell::Ship(symbol) if self.shows_ships => (symbol, style.dark_green().bold()),
            Cell::Ship(_) | Cell::Water => (' ', style.dim()),
            Cell::Hit => ('X', style.dark_red().bold()),
            Cell::Miss => ('-', style.dark_cyan()),
        });
        let mut lines = vec![self.paint(&panel.title, style.bold())];
        lines.extend(self.grid_lines(&grid, &panel.marked));
        if self.kind != Kind::Plain && (self.shows_ships || !panel.is_private) {
            let width = MIN_PANEL_WIDTH.max(2 + 3 * grid.size());
            lines.extend(wrap(&panel.caption, width));
        }
        lines
    }

    fn paint(self, text: &str, style: ContentStyle) -> Line {
        match self.kind {
            Kind::Colour => Line::styled(text, style),
            Kind::Monochrome | Kind::Plain => Line::plain(text),
        }
    }
}

struct Size {
    columns: usize,
    rows: usize,
}

/// The terminal's size, unless `COLUMNS` and `LINES` give another.
fn terminal_size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    let given = |name| env::var(name).ok()?.parse().ok();
    Size {
        columns: given("COLUMNS").unwrap_or(columns.into()),
        rows: given("LINES").unwrap_or(rows.into()),
    }
}

/// On Windows, asking is also what turns them on.
fn has_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// A cell as three columns of text.
fn roomy_cell(symbol: char, is_marked: bool) -> String {
    let symbol = if symbol == ' ' { '·' } else { symbol };
    let (left, right) = if is_marked { ('[', ']') } else { (' ', ' ') };
    match symbol.width() {
        // Such as 船.
        Some(2) => format!("{left}{symbol}"),
        _ => format!("{left}{symbol}{right}"),
    }
}

fn side_by_side(blocks: &[Vec<Line>], width: usize) -> Vec<Line> {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![Line::default(); height];
    for (index, block) in blocks.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(block) {
            line.pad_to(index * width);
            line.push(part);
        }
    }
    lines
}

fn write_lines(lines: &[Line], output: &mut dyn Write) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(output, "{line}"))
}
