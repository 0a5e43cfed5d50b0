//! A. Student. I keep no grid: each cell is worked out from the ships and the shots.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::*;

#[derive(Debug)]
pub struct Board {
    size: usize,
    fleet: Vec<(Box<dyn Vessel>, Placement)>,
    owners: HashMap<Coord, usize>,
    shots: HashSet<Coord>,
    afloat: usize,
}

impl Board {
    pub fn new(size: usize) -> Self {
        Self { size, fleet: vec![], owners: HashMap::new(), shots: HashSet::new(), afloat: 0 }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cell(&self, at: Coord) -> Option<Cell> {
        if !at.is_within(self.size) {
            return None;
        }
        Some(match (self.owners.get(&at), self.shots.contains(&at)) {
            (None, false) => Cell::Water,
            (None, true) => Cell::Miss,
            (Some(&id), false) => Cell::Ship(self.fleet[id].0.get_symbol()),
            (Some(_), true) => Cell::Hit,
        })
    }

    pub fn place(&mut self, vessel: Box<dyn Vessel>, at: Placement) -> Result<(), PlaceError> {
        let length = vessel.get_length();
        if at.cells(length).any(|c| self.cell(c).is_none()) {
            Err(PlaceError::OutOfBounds)
        } else if at.cells(length).any(|c| self.ship_at(c).is_some()) {
            Err(PlaceError::Overlap)
        } else {
            let id = self.fleet.len();
            for c in at.cells(length) {
                self.owners.insert(c, id);
            }
            self.fleet.push((vessel, at));
            self.afloat += 1;
            Ok(())
        }
    }

    pub fn ship_at(&self, at: Coord) -> Option<&dyn Vessel> {
        let id = self.owners.get(&at)?;
        Some(&*self.fleet[*id].0)
    }

    pub fn fire(&mut self, at: Coord) -> Result<ShotResult, OffBoard> {
        dbg!(at);
        self.cell(at).ok_or(OffBoard(at))?;
        if !self.shots.insert(at) {
            return Ok(ShotResult::AlreadyTried);
        }
        let Some(&id) = self.owners.get(&at) else {
            return Ok(ShotResult::Miss);
        };
        let (ship, place) = &mut self.fleet[id];
        ship.apply_hit();
        if !ship.is_sunk() {
            return Ok(ShotResult::Hit);
        }
        self.afloat -= 1;
        let wreck: Vec<Coord> = if ship.get_num_hits() == ship.get_length() {
            vec![]
        } else {
            place.cells(ship.get_length()).collect()
        };
        self.shots.extend(wreck.clone());
        Ok(ShotResult::Sunk { name: ship.get_type().into(), wreck })
    }

    pub fn num_afloat(&self) -> usize {
        self.afloat
    }

    pub fn all_sunk(&self) -> bool {
        self.num_afloat() == 0
    }

    pub fn owner_view(&self) -> Grid<Cell> {
        let mut view = Grid::new(self.size, Cell::Water);
        for at in view.coords() {
            view[at] = self.cell(at).unwrap();
        }
        view
    }

    pub fn opponent_view(&self) -> Grid<Mark> {
        self.owner_view().map(|cell| match cell {
            Cell::Hit => Mark::Hit,
            Cell::Miss => Mark::Miss,
            _ => Mark::Unknown,
        })
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.size();
        let w = (n - 1).to_string().len();
        let numbers: Vec<String> = (0..n).map(|col| format!("{col:>w$}")).collect();
        let mut lines = vec![format!("{:w$}  {}", "", numbers.join(" "))];
        for row in 0..n {
            let cells: Vec<String> = (0..n)
                .map(|col| format!("{:>w$}", self[Coord { row, col }].to_string()))
                .collect();
            lines.push(format!("{row:>w$}: {}", cells.join(" ")));
        }
        for line in lines {
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.owner_view().to_string())
    }
}
