//! A layout that a person is still working on, at the console or in the browser.

use game::{Board, Cell, Coord, GameError, Grid, LayoutError, Placement, Rules, ShipSpec};

/// Places for the first ships of the fleet, all legal. Unlike a game, it can take one back.
pub struct Draft {
    rules: Rules,
    layout: Vec<Placement>,
    seed: u64,
}

impl Draft {
    /// An empty board, whose random choices follow from `seed`.
    pub fn new(rules: &Rules, seed: u64) -> Draft {
        Draft {
            rules: rules.clone(),
            layout: Vec::new(),
            seed,
        }
    }

    /// The places so far, in the fleet's order.
    pub fn layout(&self) -> &[Placement] {
        &self.layout
    }

    /// The ships that have no place yet. The first is the one to place next.
    pub fn unplaced(&self) -> &[ShipSpec] {
        &self.rules.fleet()[self.layout.len()..]
    }

    /// The board as it stands.
    pub fn grid(&self) -> Grid<Cell> {
        self.board().owner_view()
    }

    /// Places the next ship, if there is one and the rules allow it.
    pub fn place(&mut self, at: Placement) -> Result<(), GameError> {
        if let Some(ship) = self.unplaced().first() {
            self.rules.place(ship, at, &mut self.board())?;
            self.layout.push(at);
        }
        Ok(())
    }

    /// Places up to `count` more ships at random, leaving room for the others.
    pub fn place_at_random(&mut self, count: usize) -> Result<(), LayoutError> {
        let places = if self.layout.is_empty() {
            self.rules.random_layout(self.seed)
        } else {
            let placed = self.rules.fleet().iter().zip(&self.layout);
            let occupied: Vec<Coord> = placed.flat_map(|(s, at)| at.cells(s.length())).collect();
            self.rules
                .place_remaining(self.unplaced(), &occupied, self.seed)?
        };
        self.layout.extend(places.into_iter().take(count));
        // Someone who takes a ship back and asks again wants another answer.
        self.seed = self.seed.wrapping_add(1);
        Ok(())
    }

    /// Takes back the last ship, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.layout.pop().is_some()
    }

    fn board(&self) -> Board {
        let mut board = Board::new(self.rules.size());
        for (ship, &at) in self.rules.fleet().iter().zip(&self.layout) {
            let placed = self.rules.place(ship, at, &mut board);
            placed.expect("a draft holds only places that the rules allow");
        }
        board
    }
}
