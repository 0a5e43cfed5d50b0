//! Stage 5: your `console.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[cfg(not(test))]
#[macro_use]
#[path = "../../harness/printing.rs"]
mod printing;

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
pub mod console;
#[allow(warnings, reason = "in a handout, this is your own stage 4")]
#[path = "../../../game/src/game.rs"]
mod game;
#[path = "../../../game/src/table.rs"]
mod table;

pub use ::rules::*;

pub use crate::game::Game;
pub use crate::table::{Command, Ending, InputError, Seat, Table, read_line};

#[doc(hidden)]
pub const SOURCE: &str = include_str!("console.rs");
