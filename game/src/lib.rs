//! A game of Battleship: the [`Rules`], the [`Game`] that enforces them, and those who play it.
//!
//! ```
//! use game::{Coord, Game, Player, Rules};
//!
//! let rules = Rules::assignment();
//! let mut game = Game::new(rules.clone());
//! for (player, seed) in [(Player::One, 1), (Player::Two, 2)] {
//!     for (ship, at) in rules.fleet().iter().zip(rules.random_layout(seed)) {
//!         game.place(player, ship.name(), at)?;
//!     }
//! }
//! game.start()?;
//! game.fire(Player::One, Coord::new(3, 4).into())?;
//! assert_eq!(game.turn(), Some(Player::Two));
//! # Ok::<(), game::GameError>(())
//! ```
//!
//! Without the default feature `app`, the crate holds only the game and the traits that players
//! implement, and builds in moments.

mod chart;
mod error;
mod game;
mod player;
mod rules;
mod shot;
mod strategy;
mod table;
mod turns;
mod view;

pub mod channel;
#[cfg(feature = "app")]
pub mod computer;
#[cfg(feature = "app")]
pub mod console;
#[cfg(feature = "app")]
pub mod levels;
#[cfg(feature = "app")]
pub mod net;
#[cfg(feature = "app")]
pub mod protocol;

pub use board::{
    Board, Cell, Coord, Direction, Grid, LayoutError, Mark, OffBoard, PlaceError, Placement, Ship,
    ShotResult, Spacing, Tanker, Vessel,
};

pub use crate::chart::Chart;
pub use crate::error::{GameError, Phase};
pub use crate::game::Game;
pub use crate::player::Player;
pub use crate::rules::{
    RepeatShot, Rules, RulesBuilder, RulesError, ShipFault, ShipSpec, Weapon, WeaponFault,
};
pub use crate::shot::{Report, Shot, Strike};
pub use crate::strategy::{Dice, RandomPlayer, Strategy};
pub use crate::table::{Command, Ending, InputError, Seat, Table, read_line};
pub use crate::turns::Turns;
pub use crate::view::View;
