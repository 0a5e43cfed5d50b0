//! What a player has learned of the opposing waters.

use crate::{Coord, Grid, Mark, Report, Rules, ShipSpec, ShotResult, Strike};

/// A player's record of their own shots. It is built from what the player was told and never
/// from a board, so it cannot hold the position of a ship that has not been hit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    marks: Grid<Mark>,
    strikes: Vec<Strike>,
}

impl Chart {
    /// A chart with nothing tried.
    pub fn new(rules: &Rules) -> Chart {
        Chart {
            rules: rules.clone(),
            marks: Grid::new(rules.size(), Mark::Unknown),
            strikes: Vec::new(),
        }
    }

    /// Notes what a shot did. A cell off the board or already marked is left as it is. If the
    /// opponent calls a new cell tried, it is marked as a miss, so that it is not tried for ever.
    pub fn record(&mut self, strike: &Strike) {
        if !self.is_untried(strike.at) {
            return;
        }
        self.marks[strike.at] = if strike.result.is_hit() {
            Mark::Hit
        } else {
            Mark::Miss
        };
        if let ShotResult::Sunk { wreck, .. } = &strike.result {
            for &cell in wreck {
                if self.is_untried(cell) {
                    self.marks[cell] = Mark::Hit;
                }
            }
        }
        self.strikes.push(strike.clone());
    }

    /// Notes what one of the player's own shots did.
    pub fn record_report(&mut self, report: &Report) {
        // A special shot that reached no new cell reports its aim as tried. That need not be true,
        // since a pattern can leave out the aim.
        if report.shot.weapon.is_some() && report.is_repeat() {
            return;
        }
        for strike in &report.strikes {
            self.record(strike);
        }
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.marks.size()
    }

    /// What is known of each cell.
    pub fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    /// Whether `at` is on the board and has not been tried.
    pub fn is_untried(&self, at: Coord) -> bool {
        self.marks.get(at) == Some(&Mark::Unknown)
    }

    /// Every cell that has not been tried, row by row.
    pub fn untried(&self) -> Vec<Coord> {
        let mut cells = Vec::with_capacity(self.size() * self.size());
        for row in 0..self.size() {
            let in_row = (0..self.size()).map(|col| Coord::new(row, col));
            cells.extend(in_row.filter(|&at| self.is_untried(at)));
        }
        cells
    }

    /// Every strike on a new cell, oldest first.
    pub fn strikes(&self) -> &[Strike] {
        &self.strikes
    }

    /// The length of the ship called `name`, or 0 if the fleet has none.
    pub fn length_of(&self, name: &str) -> usize {
        let ship = self.rules.fleet().iter().find(|ship| ship.name() == name);
        ship.map_or(0, ShipSpec::length)
    }

    /// The opposing ships that have not been announced as sunk.
    pub fn afloat(&self) -> Vec<&ShipSpec> {
        let mut afloat: Vec<&ShipSpec> = self.rules.fleet().iter().collect();
        for strike in &self.strikes {
            if let ShotResult::Sunk { name, .. } = &strike.result
                && let Some(index) = afloat.iter().position(|ship| ship.name() == name)
            {
                afloat.remove(index);
            }
        }
        afloat
    }
}
