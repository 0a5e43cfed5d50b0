//! All that a game of Battleship is played by: the [`Rules`], the [`Turns`] that they give, what a
//! player may see, and the traits that players implement.
//!
//! It is what stages 4 and later are given. It holds no student's file, and does no input or
//! output.

pub mod channel;

// These are public because a student's file may import from them, as in `crate::player::Player`.
// Editors offer such paths, and finished files have them.
#[doc(hidden)]
pub mod chart;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod shot;
#[doc(hidden)]
pub mod strategy;
#[doc(hidden)]
pub mod turns;
#[doc(hidden)]
pub mod view;

pub use board::{
    Board, Cell, Coord, Direction, Grid, LayoutError, Mark, OffBoard, PlaceError, Placement, Ship,
    ShotResult, Spacing, Tanker, Vessel,
};

pub use crate::chart::Chart;
pub use crate::error::{GameError, Phase};
pub use crate::player::{ByPlayer, Player};
pub use crate::rules::{
    RepeatShot, Rules, RulesBuilder, RulesError, ShipFault, ShipSpec, Weapon, WeaponFault,
};
pub use crate::shot::{Report, Shot, Strike};
pub use crate::strategy::{Dice, RandomPlayer, Strategy};
pub use crate::turns::Turns;
pub use crate::view::View;
