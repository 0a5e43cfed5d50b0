//! This side of a network game, as the person at the console sees and commands it.

use std::io::{self, BufRead, Write};

use game::console::{ask, describe};
use game::net::{Captain, Event, Finish, Role};
use game::{Command, Game, Placement, Player, Rules, Seat, Shot, Strategy, Table, View};

use super::args::SideArgs;
use crate::options::{Place, Seeds};
use crate::ui::{self, Panel, Screen};

/// The captain that takes its orders from the keyboard, or from the computer under `--auto`.
pub(super) struct Bridge {
    screen: Screen,
    role: Role,
    place: Place,
    layout_seed: u64,
    computer: Option<Box<dyn Strategy>>,
    /// Whether the peer is across a network, and so may keep this side waiting.
    is_remote: bool,
    /// Which player this side is, once the game has started.
    me: Option<Player>,
    /// Whether the boards on the screen are out of date.
    is_stale: bool,
}

impl Bridge {
    pub fn new(role: Role, side: &SideArgs) -> Bridge {
        let screen = Screen::detect();
        let seeds = Seeds::new(side.seed);
        // Two sides that are given the same seed must not lay out or fire alike.
        let half = match role {
            Role::Guest => Player::One,
            Role::Host => Player::Two,
        };
        let computer_seed = seeds.computer() + half.index() as u64;
        let usual_place = side.auto.map_or(screen.default_place(), |_| Place::Random);
        Bridge {
            screen,
            role,
            place: side.place.unwrap_or(usual_place),
            layout_seed: seeds.layout(half),
            computer: side.auto.map(|level| level.strategy(computer_seed)),
            is_remote: !side.console,
            me: None,
            is_stale: true,
        }
    }

    /// Shows the winner, the scores and the fleets.
    pub fn conclude(&self, finish: &Finish) -> io::Result<()> {
        let output = &mut io::stdout().lock();
        let view = &finish.view;
        writeln!(output, "Game over. {} won.", self.name(finish.winner))?;
        let theirs = match &finish.revealed {
            Some(grid) => {
                writeln!(
                    output,
                    "The peer's fleet is legal, and every reply was true."
                )?;
                Panel::new("The peer's fleet", grid.clone())
            }
            None => Panel::target("Enemy waters", view),
        };
        let [one, two] = Player::BOTH.map(|player| self.name(player));
        let fleets = [theirs, Panel::own("Your fleet", view)];
        ui::summary(self.screen, [&one, &two], view.history(), &fleets, output)
    }

    fn start(&mut self, view: &View, output: &mut dyn Write) -> io::Result<()> {
        self.me = Some(view.player());
        let is_first = view.player() == Player::One;
        let opening = if is_first {
            "You fire"
        } else {
            "The peer fires"
        };
        writeln!(output, "\n{opening} first.")?;
        if self.computer.is_none() {
            writeln!(
                output,
                "Fire by typing a row and a column, such as 1 0. Or type help."
            )?;
            if !is_first {
                self.screen.draw_view(view, output)?;
            }
        }
        Ok(())
    }
}

impl Captain for Bridge {
    fn layout(&mut self, rules: &Rules) -> io::Result<Option<Vec<Placement>>> {
        let (input, output) = (&mut io::stdin().lock(), &mut io::stdout().lock());
        writeln!(
            output,
            "Battleship, {0} x {0}, against a peer.",
            rules.size()
        )?;
        for sentence in ui::house_rules(rules) {
            writeln!(output, "{sentence}")?;
        }
        let (place, seed) = (self.place, self.layout_seed);
        let layout = ui::ask_layout(self.screen, rules, place, seed, input, output)?;
        if layout.is_some() && self.is_remote {
            writeln!(output, "Your fleet is ready.")?;
        }
        Ok(layout)
    }

    fn shot(&mut self, view: &View) -> io::Result<Option<Shot>> {
        let (input, output) = (&mut io::stdin().lock(), &mut io::stdout().lock());
        match self.seat(view, input, output)? {
            Seat::Person => ask(view, self, input, output),
            Seat::Computer(shot) => Ok(Some(shot)),
            Seat::Empty => Ok(None),
        }
    }

    fn notice(&mut self, event: Event<'_>) -> io::Result<()> {
        let output = &mut io::stdout().lock();
        match event {
            Event::Opening if self.is_remote && self.role == Role::Host => {
                writeln!(output, "Waiting for a peer to join...")
            }
            Event::Connected if self.is_remote => writeln!(output, "Connected."),
            Event::Started(view) => self.start(view, output),
            Event::Waiting if self.is_remote && self.computer.is_none() => {
                writeln!(output, "Waiting for the peer's shot...")
            }
            Event::Fired(report) => {
                self.is_stale |= !report.is_repeat();
                let shooter = self.name(report.player);
                let mut strikes = report.strikes.iter();
                strikes.try_for_each(|strike| writeln!(output, "{}", describe(&shooter, strike)))
            }
            _ => Ok(()),
        }
    }
}

impl Table for Bridge {
    fn name(&self, player: Player) -> String {
        let is_me = self.me == Some(player);
        if is_me { "You" } else { "The peer" }.to_string()
    }

    fn seat(
        &mut self,
        view: &View,
        _: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> io::Result<Seat> {
        if let Some(computer) = &mut self.computer {
            let no_shot = || io::Error::other("the computer found no cell to fire at");
            return computer.shot(view).map(Seat::Computer).ok_or_else(no_shot);
        }
        if std::mem::take(&mut self.is_stale) {
            self.screen.draw_view(view, output)?;
        }
        Ok(Seat::Person)
    }

    fn command(&mut self, line: &str, view: &View, output: &mut dyn Write) -> io::Result<Command> {
        if ui::split_command(line).0 == "save" {
            writeln!(
                output,
                "A network game cannot be saved: half of it is the peer's."
            )?;
            return Ok(Command::Done);
        }
        ui::command(self.screen, line, view, &[], output)
    }

    /// Never called: a network game has no [`Game`], and hears of each shot as an [`Event`].
    fn after_shot(&mut self, _: &Game, _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}
