//! Stage 4: your `game.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[allow(unused, reason = "a step that is not written yet leaves things unused")]
mod game;

pub use ::rules::*;

pub use crate::game::Game;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("game.rs");
