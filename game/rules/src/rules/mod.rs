//! The rules of a game: its size, its fleet and its house rules.

mod builder;
mod check;
mod error;
#[cfg(feature = "files")]
mod file;
mod limits;
mod pieces;

use std::sync::Arc;

use board::random_layout;

use crate::{Board, Coord, GameError, LayoutError, Placement, Spacing};
pub use builder::RulesBuilder;
use check::check;
pub use error::{RulesError, ShipFault, WeaponFault};
pub use pieces::{RepeatShot, ShipSpec, Weapon};

/// The seed of the layout that proves that a fleet fits.
const PROVEN_SEED: u64 = 0;

/// A set of rules that can be played: its fleet is known to fit. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules(Arc<RulesBuilder>);

impl Rules {
    /// The default: 8 x 8, with a tanker that sinks on its first hit.
    pub fn assignment() -> Rules {
        Rules(Arc::new(Rules::builder()))
    }

    /// The boxed game: 10 x 10, with five ordinary ships.
    pub fn classic() -> Rules {
        Rules(Arc::new(classic()))
    }

    /// The classic game with silent sinkings, where a repeated shot loses the turn.
    pub fn plain() -> Rules {
        let silent = classic().announce_sinkings(false);
        Rules(Arc::new(silent.repeat_shot(RepeatShot::LoseTurn)))
    }

    /// Starts a set of house rules from the `assignment` values.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::assignment()
    }

    /// The number of rows of each board, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Each player's ships, one entry for each ship. Ships of one name are alike and adjacent.
    pub fn fleet(&self) -> &[ShipSpec] {
        &self.0.fleet
    }

    /// Whether ships may lie next to each other.
    pub fn spacing(&self) -> Spacing {
        self.0.spacing
    }

    /// Whether a player is told which ship a shot sank.
    pub fn announces_sinkings(&self) -> bool {
        self.0.announce_sinkings
    }

    /// What a shot at a tried cell costs.
    pub fn repeat_shot(&self) -> RepeatShot {
        self.0.repeat_shot
    }

    /// Whether a shot that hits earns one more.
    pub fn hit_earns_shot(&self) -> bool {
        self.0.hit_earns_shot
    }

    /// Whether a turn has one shot for each of the player's ships afloat.
    pub fn salvo(&self) -> bool {
        self.0.salvo
    }

    /// The special shots that each player has.
    pub fn weapons(&self) -> &[Weapon] {
        &self.0.weapons
    }

    /// Builds `ship` and puts it on `board`, if both the board and these rules let it lie there.
    /// A refused ship leaves the board as it was.
    pub fn place(
        &self,
        ship: &ShipSpec,
        at: Placement,
        board: &mut Board,
    ) -> Result<(), GameError> {
        if self.spacing() == Spacing::Apart && only_touches(board, at, ship.length()) {
            return Err(GameError::Touching);
        }
        let Some(vessel) = ship.build() else {
            return Err(GameError::NoSuchShip(ship.name().to_string()));
        };
        Ok(board.place(vessel, at)?)
    }

    /// A random place for each ship, in the fleet's order. The same seed gives the same layout.
    pub fn random_layout(&self, seed: u64) -> Vec<Placement> {
        // The search for a very tight fleet can run out on one seed and not on another.
        self.place_remaining(self.fleet(), &[], seed)
            .or_else(|_| self.place_remaining(self.fleet(), &[], PROVEN_SEED))
            .expect("rules are only built if this seed gives a layout")
    }

    /// A random place for each of `ships`, on a board where the `occupied` cells hold ships.
    pub fn place_remaining(
        &self,
        ships: &[ShipSpec],
        occupied: &[Coord],
        seed: u64,
    ) -> Result<Vec<Placement>, LayoutError> {
        let lengths: Vec<usize> = ships.iter().map(ShipSpec::length).collect();
        random_layout(self.size(), &lengths, self.spacing(), occupied, seed)
    }
}

impl RulesBuilder {
    /// Checks that the rules can be played.
    pub fn build(mut self) -> Result<Rules, RulesError> {
        check(&self)?;
        let as_given = self.fleet.clone();
        let first_of_its_kind = |ship: &ShipSpec| as_given.iter().position(|s| s == ship);
        self.fleet.sort_by_key(first_of_its_kind);

        let rules = Rules(Arc::new(self));
        rules
            .place_remaining(rules.fleet(), &[], PROVEN_SEED)
            .map_err(RulesError::Layout)?;
        Ok(rules)
    }
}

fn classic() -> RulesBuilder {
    Rules::builder().size(10).fleet(vec![
        ShipSpec::new("Carrier", 5),
        ShipSpec::new("Battleship", 4),
        ShipSpec::new("Cruiser", 3),
        ShipSpec::new("Submarine", 3),
        ShipSpec::new("Destroyer", 2),
    ])
}

/// Whether a ship would touch another. One that the board itself refuses is left to the board,
/// whose reason says more.
fn only_touches(board: &Board, at: Placement, length: usize) -> bool {
    let size = board.size();
    let has_ship = |cell| board.ship_at(cell).is_some();
    let next_to_ship = |cell: Coord| {
        let around = (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols)));
        let mut around = around.filter_map(|(rows, cols)| cell.offset(rows, cols, size));
        around.any(has_ship)
    };
    let is_free = |cell: Coord| cell.is_within(size) && !has_ship(cell);
    at.cells(length).all(is_free) && at.cells(length).any(next_to_ship)
}
