//! One player's board: the ships on it, and the shots that it has taken.

use std::fmt;

use crate::{Cell, Coord, Grid, Mark, OffBoard, PlaceError, Placement, ShotResult, Vessel};

/// A square board that holds one player's ships.
#[derive(Debug)]
pub struct Board {
    cells: Grid<Cell>,
    /// Which of `ships` lies on each cell, so that a shot needs no search.
    ship_index: Grid<Option<usize>>,
    ships: Vec<PlacedShip>,
    /// Kept up to date, so that `all_sunk` needs no search either.
    num_afloat: usize,
}

#[derive(Debug)]
struct PlacedShip {
    vessel: Box<dyn Vessel>,
    cells: Vec<Coord>,
}

impl Board {
    /// An empty board of `size` rows and columns.
    pub fn new(size: usize) -> Board {
        Board {
            cells: Grid::new(size, Cell::Water),
            ship_index: Grid::new(size, None),
            ships: Vec::new(),
            num_afloat: 0,
        }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.cells.size()
    }

    /// What the owner sees at `at`, or `None` off the board.
    pub fn cell(&self, at: Coord) -> Option<Cell> {
        self.cells.get(at).copied()
    }

    /// Puts a ship on the board, where it counts as afloat until a shot sinks it.
    /// A refused ship leaves the board as it was.
    pub fn place(&mut self, vessel: Box<dyn Vessel>, at: Placement) -> Result<(), PlaceError> {
        let length = vessel.get_length();
        if at.cells(length).any(|cell| !cell.is_within(self.size())) {
            return Err(PlaceError::OutOfBounds);
        }
        if at.cells(length).any(|cell| self.ship_at(cell).is_some()) {
            return Err(PlaceError::Overlap);
        }

        let cells: Vec<Coord> = at.cells(length).collect();
        for &cell in &cells {
            self.cells[cell] = Cell::Ship(vessel.get_symbol());
            self.ship_index[cell] = Some(self.ships.len());
        }
        self.ships.push(PlacedShip { vessel, cells });
        self.num_afloat += 1;
        Ok(())
    }

    /// The ship that lies on `at`, hit or not.
    pub fn ship_at(&self, at: Coord) -> Option<&dyn Vessel> {
        if !at.is_within(self.size()) {
            return None;
        }
        let index = self.ship_index[at]?;
        Some(self.ships[index].vessel.as_ref())
    }

    /// Fires at a cell. A cell that was tried before changes nothing.
    pub fn fire(&mut self, at: Coord) -> Result<ShotResult, OffBoard> {
        let Some(cell) = self.cell(at) else {
            return Err(OffBoard(at));
        };
        if cell == Cell::Hit || cell == Cell::Miss {
            return Ok(ShotResult::AlreadyTried);
        }
        let Some(index) = self.ship_index[at] else {
            self.cells[at] = Cell::Miss;
            return Ok(ShotResult::Miss);
        };

        self.cells[at] = Cell::Hit;
        let vessel = &mut self.ships[index].vessel;
        vessel.apply_hit();
        if vessel.is_sunk() {
            Ok(self.sink(index))
        } else {
            Ok(ShotResult::Hit)
        }
    }

    /// Takes note that a ship has sunk, and marks its wreck if it leaves one.
    fn sink(&mut self, index: usize) -> ShotResult {
        self.num_afloat -= 1;
        let ship = &self.ships[index];
        let mut wreck = Vec::new();
        if ship.vessel.get_num_hits() < ship.vessel.get_length() {
            wreck = ship.cells.clone();
        }
        for &cell in &wreck {
            self.cells[cell] = Cell::Hit;
        }
        let name = ship.vessel.get_type().to_string();
        ShotResult::Sunk { name, wreck }
    }

    /// How many ships have not sunk.
    pub fn num_afloat(&self) -> usize {
        self.num_afloat
    }

    /// Whether no ship is afloat, which is also true of an empty board.
    pub fn all_sunk(&self) -> bool {
        self.num_afloat == 0
    }

    /// The grid as the owner sees it, with every ship.
    pub fn owner_view(&self) -> Grid<Cell> {
        self.cells.clone()
    }

    /// The grid as the opponent sees it: hits and misses only.
    pub fn opponent_view(&self) -> Grid<Mark> {
        self.cells.map(|cell| match cell {
            Cell::Water | Cell::Ship(_) => Mark::Unknown,
            Cell::Hit => Mark::Hit,
            Cell::Miss => Mark::Miss,
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.cells)
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let largest_number = size.saturating_sub(1);
        let width = largest_number.to_string().len();

        // The top left corner is blank, and as wide as a row's number and its colon.
        write!(f, "{:width$} ", "")?;
        for col in 0..size {
            write!(f, " {col:>width$}")?;
        }
        writeln!(f)?;

        for row in 0..size {
            let mut line = format!("{row:>width$}:");
            for col in 0..size {
                line += &format!(" {:>width$}", self[Coord::new(row, col)]);
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
