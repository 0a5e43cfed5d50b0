//! Stage 4: your `game.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[path = "../../../game/src/chart.rs"]
mod chart;
#[path = "../../../game/src/error.rs"]
mod error;
#[allow(unused, reason = "a step that is not written yet leaves things unused")]
mod game;
#[path = "../../../game/src/player.rs"]
mod player;
#[allow(unexpected_cfgs, reason = "only the whole game has the feature `app`")]
#[path = "../../../game/src/rules/mod.rs"]
mod rules;
#[path = "../../../game/src/shot.rs"]
mod shot;
#[path = "../../../game/src/turns.rs"]
mod turns;
#[path = "../../../game/src/view.rs"]
mod view;

pub use board::{
    Board, Cell, Coord, Direction, Grid, LayoutError, Mark, OffBoard, PlaceError, Placement, Ship,
    ShotResult, Spacing, Tanker, Vessel,
};

pub use crate::chart::Chart;
pub use crate::error::{GameError, Phase};
pub use crate::game::Game;
pub use crate::player::Player;
pub use crate::rules::*;
pub use crate::shot::{Report, Shot, Strike};
pub use crate::turns::Turns;
pub use crate::view::View;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("game.rs");
