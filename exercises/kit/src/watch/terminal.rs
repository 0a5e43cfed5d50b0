//! The terminal while watching: its keys, its screen, and putting it back as it was.

use std::io::{self, BufRead, IsTerminal, Write};
use std::{panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use grading::printable;

use super::page::{Page, Tone};
use crate::output::has_colour;

/// What the user did.
pub(super) enum Input {
    Key(char),
    Resized,
}

/// The whole screen of a terminal or, where there is none, one page after another.
pub(super) enum Terminal {
    Screen,
    Stream { last: String },
}

impl Terminal {
    /// `report` is given the user's input, from another thread.
    pub(super) fn open(report: impl Fn(Input) + Send + 'static) -> io::Result<Terminal> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            thread::spawn(move || {
                for line in io::stdin().lock().lines().map_while(Result::ok) {
                    line.chars().take(1).map(Input::Key).for_each(&report);
                }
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
        let screen = Terminal::Screen;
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

    pub(super) fn show(&mut self, page: &Page) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match self {
            Terminal::Screen => draw(&mut out, page)?,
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
        if matches!(self, Terminal::Screen) {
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
                KeyCode::Char(key) if !control => Some(Input::Key(key.to_ascii_lowercase())),
                _ => None,
            }
        }
        _ => None,
    }
}

fn draw(out: &mut impl Write, page: &Page) -> io::Result<()> {
    let size = terminal::size().ok().filter(|&(w, h)| w > 0 && h > 0);
    let (width, height) = size.unwrap_or((80, 24));
    // Gathered first, so that the screen changes at once.
    let mut frame = Vec::new();
    for (row, (tone, line)) in (0..height).zip(page.fit(width.into(), height.into())) {
        let styled = match tone {
            _ if !has_colour() => line.stylize(),
            Tone::Plain => line.stylize(),
            Tone::Heading => line.bold(),
            Tone::Good => line.green(),
            Tone::Attention => line.yellow(),
        };
        queue!(
            frame,
            cursor::MoveTo(0, row),
            Clear(ClearType::CurrentLine),
            Print(styled)
        )?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown))?;
    out.write_all(&frame)
}
