//! One player's waters: where the ships lie, what shots do to them, and the grid that shows it.
//!
//! ```
//! use board::{Board, Coord, Placement, Ship, ShotResult};
//!
//! let mut board = Board::new(8);
//! board.place(Box::new(Ship::new("Battleship", 4)?), Placement::across(0, 0))?;
//! assert_eq!(board.fire(Coord::new(0, 3))?, ShotResult::Hit);
//! assert_eq!(board.to_string().lines().nth(1), Some("0: B B B X"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod coord;
mod grid;
mod layout;
mod outcome;
mod placement;

pub use ship::{Ship, ShipError, Tanker, Vessel};

pub use crate::board::Board;
pub use crate::cell::{Cell, Mark};
pub use crate::coord::Coord;
pub use crate::grid::Grid;
pub use crate::layout::{LayoutError, MAX_SIZE, Spacing, random_layout};
pub use crate::outcome::{OffBoard, PlaceError, ShotResult};
pub use crate::placement::{Direction, Placement};
