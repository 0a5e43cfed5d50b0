//! A cell as it is sent.

use serde::{Deserialize, Serialize};

use crate::Coord;

/// A cell as `[row, column]`, from 0.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct WireCell(pub usize, pub usize);

impl From<Coord> for WireCell {
    fn from(at: Coord) -> WireCell {
        WireCell(at.row, at.col)
    }
}

impl From<WireCell> for Coord {
    fn from(WireCell(row, col): WireCell) -> Coord {
        Coord::new(row, col)
    }
}
