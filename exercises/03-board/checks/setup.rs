//! What the checks of several steps share.
//!
//! A mistake should cost points in its own step only. So a check uses a board of 8, keeps ships off
//! the edge and apart, and reads cells on the diagonal, unless that is the very thing that it tests.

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

/// What `cell` gives for each cell of a board of 8, with `.` for water.
pub fn picture(board: &Board) -> String {
    let mut text = String::new();
    for row in 0..8 {
        for col in 0..8 {
            match board.cell(Coord::new(row, col)) {
                Some(Cell::Water) => text += ".",
                Some(cell) => text += &cell.to_string(),
                None => text += "?",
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
