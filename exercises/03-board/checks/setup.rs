//! What the checks of several steps share.
//!
//! A mistake should cost points in its own step only. So a check uses a board of 8, keeps ships off
//! the edge and apart, and reads cells on the diagonal, unless that is what it tests.

use std::panic::catch_unwind;

use ex_board::*;

pub fn ship(name: &str, length: usize) -> Box<dyn Vessel> {
    Box::new(Ship::new(name, length).expect("`Ship::new` accepts this ship"))
}

pub fn tanker(name: &str, length: usize) -> Box<dyn Vessel> {
    Box::new(Tanker::new(name, length).expect("`Tanker::new` accepts this tanker"))
}

/// The size 8, and the others that `new` gets right.
pub fn sizes() -> Vec<usize> {
    let mut sizes = vec![8];
    for size in [5, 12, 26] {
        if Board::new(size).size() == size {
            sizes.push(size);
        }
    }
    sizes
}

/// Whether `size` and `cell` have the edge in the right place. If not, step 1 has charged for that,
/// and later steps try only cells that are far from it.
pub fn edge_is_right() -> bool {
    let is_right = || {
        let board = Board::new(8);
        let has = |row, col| board.cell(Coord::new(row, col)).is_some();
        board.size() == 8 && has(0, 0) && has(7, 7) && !has(0, 8) && !has(8, 0)
    };
    catch_unwind(is_right).unwrap_or(false)
}

/// What `cell` gives for each cell of a board of 8, with `.` for water.
pub fn picture(board: &Board) -> String {
    let size = if edge_is_right() { 8 } else { 7 };
    let mut text = String::new();
    for row in 0..8 {
        for col in 0..8 {
            let at = Coord::new(row, col);
            if !at.is_within(size) || board.cell(at) == Some(Cell::Water) {
                text += ".";
            } else if let Some(cell) = board.cell(at) {
                text += &cell.to_string();
            } else {
                text += "?";
            }
        }
        text += "\n";
    }
    text
}

/// The type of the ship that `ship_at` finds on a cell.
pub fn type_at(board: &Board, row: usize, col: usize) -> Option<&str> {
    Some(board.ship_at(Coord::new(row, col))?.get_type())
}

/// The hits of the ship that `ship_at` finds on a cell.
pub fn hits_at(board: &Board, row: usize, col: usize) -> Option<usize> {
    Some(board.ship_at(Coord::new(row, col))?.get_num_hits())
}
