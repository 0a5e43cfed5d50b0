// Stage 3: the board. The lesson is README.md, one folder up from `src`.

use std::fmt;

use crate::{Cell, Coord, Grid, Mark, OffBoard, PlaceError, Placement, ShotResult, Vessel};

/// A square board that holds one player's ships.
#[derive(Debug)]
pub struct Board {
    // The fields are yours to choose. Add them as the steps call for them.
}

impl Board {
    /// An empty board of `size` rows and columns.
    pub fn new(size: usize) -> Board {
        todo!("step 1")
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        todo!("step 1")
    }

    /// What the owner sees at `at`, or `None` off the board.
    pub fn cell(&self, at: Coord) -> Option<Cell> {
        todo!("step 1")
    }

    /// Puts a ship on the board. A refused ship leaves the board as it was.
    pub fn place(&mut self, vessel: Box<dyn Vessel>, at: Placement) -> Result<(), PlaceError> {
        todo!("step 2")
    }

    /// The ship that lies on `at`, hit or not.
    pub fn ship_at(&self, at: Coord) -> Option<&dyn Vessel> {
        todo!("step 2")
    }

    /// Fires at a cell. A cell that was tried before changes nothing.
    pub fn fire(&mut self, at: Coord) -> Result<ShotResult, OffBoard> {
        todo!("steps 3 and 4")
    }

    /// How many ships have not sunk.
    pub fn num_afloat(&self) -> usize {
        todo!("step 4")
    }

    /// Whether no ship is afloat, which is also true of an empty board.
    pub fn all_sunk(&self) -> bool {
        todo!("step 4")
    }

    /// The grid as the owner sees it, with every ship.
    pub fn owner_view(&self) -> Grid<Cell> {
        todo!("step 5")
    }

    /// The grid as the opponent sees it: hits and misses only.
    pub fn opponent_view(&self) -> Grid<Mark> {
        todo!("step 5")
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    /// Writes a line of column numbers, and then each row after its number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 5")
    }
}

impl fmt::Display for Board {
    /// Writes the owner's view.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        todo!("step 5")
    }
}
