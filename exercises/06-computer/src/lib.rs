//! Stage 6: your `computer.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[cfg(not(test))]
#[macro_use]
#[path = "../../harness/printing.rs"]
mod printing;

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
pub mod computer;

// The stage needs no whole game, but an instructor's own checks may play one.
#[allow(warnings, reason = "in a handout, this is the starter of stage 4")]
#[path = "../../../game/src/game.rs"] // for hidden checks only
mod game;
#[path = "../../../game/src/table.rs"]
mod table;

pub use ::rules::*;

pub use crate::game::Game;
pub use crate::table::{Command, Ending, InputError, Seat, Table, read_line};

#[doc(hidden)]
pub const SOURCE: &str = include_str!("computer.rs");
