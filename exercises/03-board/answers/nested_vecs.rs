/*
 * Name: A. Student
 */
use std::fmt;

use crate::cell::{Cell, Mark};
use crate::{Coord, Direction, Grid, OffBoard, PlaceError, Placement, ShotResult, Vessel};

#[derive(Debug)]
pub struct Board {
    size: usize,
    cells: Vec<Vec<Cell>>,
    ships: Vec<Box<dyn Vessel>>,
    positions: Vec<Vec<Coord>>,
}

impl Board {
    pub fn new(size: usize) -> Board {
        let cells = vec![vec![Cell::Water; size]; size];
        return Board { size: size, cells: cells, ships: Vec::new(), positions: Vec::new() };
    }

    pub fn size(&self) -> usize {
        return self.size;
    }

    pub fn cell(&self, at: Coord) -> Option<Cell> {
        if at.row >= self.size || at.col >= self.size {
            return None;
        }
        return Some(self.cells[at.row][at.col]);
    }

    pub fn place(&mut self, vessel: Box<dyn Vessel>, at: Placement) -> Result<(), PlaceError> {
        let spots: Vec<Coord> = at.cells(vessel.get_length()).collect();
        for spot in &spots {
            if spot.row >= self.size || spot.col >= self.size {
                return Err(PlaceError::OutOfBounds);
            }
        }
        for spot in &spots {
            if self.find(*spot) != -1 {
                return Err(PlaceError::Overlap);
            }
        }
        for spot in &spots {
            self.cells[spot.row][spot.col] = Cell::Ship(vessel.get_symbol());
        }
        self.ships.push(vessel);
        self.positions.push(spots);
        return Ok(());
    }

    // The number of the ship on a cell, or -1.
    fn find(&self, at: Coord) -> i32 {
        for i in 0..self.positions.len() {
            if self.positions[i].contains(&at) {
                return i as i32;
            }
        }
        return -1;
    }

    pub fn ship_at(&self, at: Coord) -> Option<&dyn Vessel> {
        let i = self.find(at);
        if i == -1 {
            return None;
        }
        return Some(self.ships[i as usize].as_ref());
    }

    pub fn fire(&mut self, at: Coord) -> Result<ShotResult, OffBoard> {
        if !at.is_within(self.size) {
            return Err(OffBoard(at));
        }
        let cell = self.cells[at.row][at.col];
        if cell == Cell::Hit || cell == Cell::Miss {
            return Ok(ShotResult::AlreadyTried);
        }
        if cell == Cell::Water {
            self.cells[at.row][at.col] = Cell::Miss;
            return Ok(ShotResult::Miss);
        }
        let i = self.find(at) as usize;
        self.cells[at.row][at.col] = Cell::Hit;
        self.ships[i].apply_hit();
        if self.ships[i].is_sunk() {
            let mut wreck = Vec::new();
            if self.ships[i].get_num_hits() < self.ships[i].get_length() {
                for spot in &self.positions[i] {
                    self.cells[spot.row][spot.col] = Cell::Hit;
                    wreck.push(*spot);
                }
            }
            let name = self.ships[i].get_type().to_string();
            return Ok(ShotResult::Sunk { name: name, wreck: wreck });
        }
        return Ok(ShotResult::Hit);
    }

    pub fn num_afloat(&self) -> usize {
        let mut count = 0;
        for i in 0..self.ships.len() {
            if !self.ships[i].is_sunk() {
                count += 1;
            }
        }
        return count;
    }

    pub fn all_sunk(&self) -> bool {
        for ship in &self.ships {
            if ship.is_sunk() == false {
                return false;
            }
        }
        return true;
    }

    pub fn owner_view(&self) -> Grid<Cell> {
        let mut grid = Grid::new(self.size, Cell::Water);
        for r in 0..self.size {
            for c in 0..self.size {
                grid[Coord::new(r, c)] = self.cells[r][c];
            }
        }
        return grid;
    }

    pub fn opponent_view(&self) -> Grid<Mark> {
        let mut grid = Grid::new(self.size, Mark::Unknown);
        for r in 0..self.size {
            for c in 0..self.size {
                if self.cells[r][c] == Cell::Hit {
                    grid[Coord::new(r, c)] = Mark::Hit;
                } else if self.cells[r][c] == Cell::Miss {
                    grid[Coord::new(r, c)] = Mark::Miss;
                }
            }
        }
        return grid;
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut width = 1;
        if self.size() > 10 {
            width = 2;
        }
        write!(f, "{}", " ".repeat(width + 1))?;
        for col in 0..self.size() {
            write!(f, " {:>width$}", col)?;
        }
        write!(f, "\n")?;
        for row in 0..self.size() {
            let mut line = format!("{:>width$}:", row);
            for col in 0..self.size() {
                line += &format!(" {:>width$}", self[Coord::new(row, col)]);
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.owner_view())
    }
}
