//! The terminal while watching: its keys, its screen, and putting it back as it was.

use std::io::{self, BufRead, BufWriter, Write};
use std::{panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{PrintStyledContent, Stylize};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::tty::IsTty;
use crossterm::{cursor, execute, queue};
use grading::printable;

use super::page::{Page, Tone};
use crate::output::has_colour;

/// How many lines Page Up and Page Down scroll.
const PAGE: isize = 8;

/// What the user did.
pub(super) enum Input {
    Key(char),
    /// Down by this many lines, or up if it is negative.
    Scroll(isize),
    Resized,
    /// The input is not a terminal, and has come to its end.
    Ended,
}

/// The whole screen of a terminal or, where there is none, one page after another.
pub(super) enum Terminal {
    /// The body is scrolled to `top`.
    Screen {
        top: usize,
    },
    Stream {
        last: String,
    },
}

impl Terminal {
    /// `report` is given the user's input, from another thread.
    pub(super) fn open(report: impl Fn(Input) + Send + 'static) -> io::Result<Terminal> {
        // Unlike std's `is_terminal`, this says no to Git Bash's pipes, which give no single keys.
        if !io::stdin().is_tty() || !io::stdout().is_tty() {
            thread::spawn(move || {
                for line in io::stdin().lock().lines().map_while(Result::ok) {
                    line.chars().take(1).map(Input::Key).for_each(&report);
                }
                report(Input::Ended);
            });
            let last = String::new();
            return Ok(Terminal::Stream { last });
        }

        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            print_panic(info);
            std::process::exit(2);
        }));
        let screen = Terminal::Screen { top: 0 };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                input(event).into_iter().for_each(&report);
            }
            report(Input::Key('q'));
        });
        Ok(screen)
    }

    /// How many of the body's lines lie above the screen.
    pub(super) fn top(&self) -> usize {
        match self {
            Terminal::Screen { top } => *top,
            Terminal::Stream { .. } => 0,
        }
    }

    pub(super) fn show(&mut self, page: &Page, wanted_top: Option<usize>) -> io::Result<()> {
        // Buffered, so that the screen changes at once.
        let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        match self {
            Terminal::Screen { top } => *top = draw(&mut out, page, wanted_top)?,
            Terminal::Stream { last } => {
                let text = printable(&page.to_string());
                if text != *last {
                    writeln!(out, "{text}\n")?;
                }
                *last = text;
            }
        }
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self, Terminal::Screen { .. }) {
            restore();
        }
    }
}

fn restore() {
    // If the terminal has gone, there is nothing to restore.
    let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

fn input(event: Event) -> Option<Input> {
    match event {
        Event::Resize(..) => Some(Input::Resized),
        Event::Key(key) if key.kind == KeyEventKind::Press => {
            let control = key.modifiers.contains(KeyModifiers::CONTROL);
            match key.code {
                KeyCode::Char('c' | 'd') if control => Some(Input::Key('q')),
                KeyCode::Up | KeyCode::Char('k') => Some(Input::Scroll(-1)),
                KeyCode::Down | KeyCode::Char('j') => Some(Input::Scroll(1)),
                KeyCode::PageUp => Some(Input::Scroll(-PAGE)),
                KeyCode::PageDown | KeyCode::Char(' ') => Some(Input::Scroll(PAGE)),
                KeyCode::Char(key) if !control => Some(Input::Key(key.to_ascii_lowercase())),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Draws `page`, and says how far its body is scrolled.
fn draw(out: &mut impl Write, page: &Page, top: Option<usize>) -> io::Result<usize> {
    let size = terminal::size().ok().filter(|&(w, h)| w > 0 && h > 0);
    let (width, height) = size.unwrap_or((80, 24));
    let fitted = page.fit(width.into(), height.into(), top);
    let mut lines = fitted.lines.into_iter();
    for row in 0..height {
        // Straight to `out`: on an older Windows console, crossterm flushes it and then moves.
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        let Some((tone, line)) = lines.next() else {
            continue;
        };
        let styled = match tone {
            _ if !has_colour() => line.stylize(),
            Tone::Plain => line.stylize(),
            Tone::Title | Tone::Score => line.bold(),
            Tone::Good => line.green(),
            Tone::Attention => line.yellow(),
        };
        queue!(out, PrintStyledContent(styled))?;
    }
    Ok(fitted.top)
}
