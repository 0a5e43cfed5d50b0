//! Who makes one side's choices.

use std::io;

use crate::{Placement, Report, Rules, Shot, Strategy, View};

/// The person or program that commands one side. Returning `None` leaves the game.
pub trait Captain {
    /// A legal place for each ship, in the fleet's order.
    fn layout(&mut self, rules: &Rules) -> io::Result<Option<Vec<Placement>>>;

    /// The next shot, which [`Turns::check`](crate::Turns::check) must allow.
    fn shot(&mut self, view: &View) -> io::Result<Option<Shot>>;

    /// Hears of something that has happened.
    fn notice(&mut self, _event: Event<'_>) -> io::Result<()> {
        Ok(())
    }
}

/// What a [`Captain`] is told as a game goes on.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The channel is about to be opened, which may mean a wait.
    Opening,
    /// The channel is open.
    Connected,
    /// The fleets are placed and the first shot is due.
    Started(&'a View),
    /// The next shot is the peer's.
    Waiting,
    /// A shot by either side has been answered.
    Fired(&'a Report),
}

/// A captain that needs no person: it places at random and fires by a [`Strategy`].
pub struct Autopilot {
    strategy: Box<dyn Strategy>,
    layout_seed: u64,
}

impl Autopilot {
    /// A captain whose layout follows from `layout_seed`.
    pub fn new(strategy: Box<dyn Strategy>, layout_seed: u64) -> Autopilot {
        Autopilot {
            strategy,
            layout_seed,
        }
    }
}

impl Captain for Autopilot {
    fn layout(&mut self, rules: &Rules) -> io::Result<Option<Vec<Placement>>> {
        Ok(Some(rules.random_layout(self.layout_seed)))
    }

    fn shot(&mut self, view: &View) -> io::Result<Option<Shot>> {
        Ok(self.strategy.shot(view))
    }
}
