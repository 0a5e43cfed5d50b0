//! Stage 3: your `board.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[cfg(not(test))]
#[macro_use]
#[path = "../../harness/printing.rs"]
mod printing;

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
mod board;
#[path = "../../../board/src/cell.rs"]
mod cell;
#[path = "../../../board/src/coord.rs"]
mod coord;
#[path = "../../../board/src/grid.rs"]
mod grid;
#[path = "../../../board/src/outcome.rs"]
mod outcome;
#[path = "../../../board/src/placement.rs"]
mod placement;

pub use ship::{Ship, ShipError, Tanker, Vessel};

pub use crate::board::Board;
pub use crate::cell::{Cell, Mark};
pub use crate::coord::Coord;
pub use crate::grid::Grid;
pub use crate::outcome::{OffBoard, PlaceError, ShotResult};
pub use crate::placement::{Direction, Placement};

#[doc(hidden)]
pub const SOURCE: &str = include_str!("board.rs");
