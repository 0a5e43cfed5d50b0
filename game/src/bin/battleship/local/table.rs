//! The table of a local game: who sits where, when the boards are drawn, and saving.

use std::env;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use game::console::describe;
use game::{Command, Game, Player, Seat, Strategy, Table, View};

use super::hot_seat::hand_over;
use crate::saved::{COMPUTER, Saver, Setup, how_to_resume};
use crate::ui::{self, Screen};

const SAVE_HELP: (&str, &str) = ("save FILE", "save the game, for battleship resume FILE");

/// One person against the computer, or two people at one keyboard.
pub struct LocalTable<'a> {
    screen: Screen,
    setup: &'a Setup,
    computer: Option<Box<dyn Strategy>>,
    saver: Saver,
    /// The file that `save` alone writes.
    file: Option<PathBuf>,
    /// Who has the keyboard, in a game for two.
    seated: Option<Player>,
    /// Whether the boards on the screen are out of date.
    is_stale: bool,
}

impl<'a> LocalTable<'a> {
    /// A table for the game that began with `setup`. Without a `computer`, two people play.
    pub fn new(
        screen: Screen,
        setup: &'a Setup,
        computer: Option<Box<dyn Strategy>>,
        saver: Saver,
        file: Option<PathBuf>,
    ) -> LocalTable<'a> {
        LocalTable {
            screen,
            setup,
            computer,
            saver,
            file,
            seated: None,
            is_stale: true,
        }
    }

    /// Brings the file of `--save` up to date, if there is one.
    pub fn autosave(&mut self, game: &Game, output: &mut dyn Write) -> io::Result<()> {
        match self.saver.after_move(game.history()) {
            Some(notice) => writeln!(output, "{notice}"),
            None => Ok(()),
        }
    }

    /// Ends a game that was left unfinished.
    pub fn farewell(&self, output: &mut dyn Write) -> io::Result<()> {
        if self.seated.is_some() && self.screen.is_interactive() {
            self.screen.clear(output)?;
        }
        match self.saver.up_to_date() {
            Some(file) => writeln!(output, "\nGoodbye. {}", how_to_resume(file)),
            None => writeln!(output, "\nGoodbye."),
        }
    }

    /// Wipes away the last player's ships, and says again what their shots did.
    fn wipe(&self, view: &View, output: &mut dyn Write) -> io::Result<()> {
        self.screen.clear(output)?;
        let last_player = view.player().other();
        let mut turns = view.history().chunk_by(|a, b| a.player == b.player);
        let turn = turns.next_back().unwrap_or_default();
        for strike in turn.iter().flat_map(|report| &report.strikes) {
            writeln!(output, "{}", describe(&self.name(last_player), strike))?;
        }
        Ok(())
    }

    fn save(&mut self, typed: &str, view: &View, output: &mut dyn Write) -> io::Result<()> {
        let Some(file) = typed_path(typed).or(self.file.clone()) else {
            return writeln!(output, "Give a file's name, as in: save game.toml");
        };
        match self.saver.save(&file, view.history()) {
            Err(error) => writeln!(output, "Not saved: {error:#}."),
            Ok(notice) => {
                if let Some(notice) = notice {
                    writeln!(output, "{notice}")?;
                }
                writeln!(output, "Saved. {}", how_to_resume(&file))?;
                self.file = Some(file);
                Ok(())
            }
        }
    }
}

impl Table for LocalTable<'_> {
    fn name(&self, player: Player) -> String {
        self.setup.name(player).to_string()
    }

    fn seat(
        &mut self,
        view: &View,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> io::Result<Seat> {
        let player = view.player();
        if let (COMPUTER, Some(computer)) = (player, &mut self.computer) {
            let no_shot = || io::Error::other("the computer found no cell to fire at");
            return computer.shot(view).map(Seat::Computer).ok_or_else(no_shot);
        }
        if self.computer.is_none() && self.seated != Some(player) {
            if self.seated.take().is_some() && self.screen.is_interactive() {
                self.wipe(view, output)?;
            }
            if !hand_over(self.screen, player, input, output)? {
                return Ok(Seat::Empty);
            }
            self.seated = Some(player);
            self.is_stale = true;
        }
        if self.is_stale {
            self.screen.draw_view(view, output)?;
            self.is_stale = false;
        }
        Ok(Seat::Person)
    }

    fn command(&mut self, line: &str, view: &View, output: &mut dyn Write) -> io::Result<Command> {
        match ui::split_command(line) {
            (word, rest) if word == "save" => self.save(rest, view, output).map(|()| Command::Done),
            _ => ui::command(self.screen, line, view, &[SAVE_HELP], output),
        }
    }

    fn after_shot(&mut self, game: &Game, output: &mut dyn Write) -> io::Result<()> {
        self.is_stale |= game.history().last().is_some_and(|last| !last.is_repeat());
        self.autosave(game, output)
    }
}

/// The path that `typed` stands for. People type it as they would in a shell: in quotes, or
/// with `~` for their home folder.
fn typed_path(typed: &str) -> Option<PathBuf> {
    let unquote = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let name = unquote('"').or_else(|| unquote('\'')).unwrap_or(typed);
    match (name.strip_prefix("~/"), env::home_dir()) {
        _ if name.is_empty() => None,
        (Some(rest), Some(home)) => Some(home.join(rest)),
        _ => Some(PathBuf::from(name)),
    }
}
