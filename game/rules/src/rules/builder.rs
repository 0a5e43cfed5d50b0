//! Putting house rules together.

use super::pieces::{RepeatShot, ShipSpec, Weapon};
use crate::Spacing;

/// House rules that have not been checked yet. [`Rules::builder`](crate::Rules::builder) makes one.
///
/// ```
/// let rules = rules::Rules::builder().size(12).salvo(true).build()?;
/// assert_eq!(rules.fleet().len(), 5);
/// # Ok::<(), rules::RulesError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    pub(super) size: usize,
    pub(super) fleet: Vec<ShipSpec>,
    pub(super) spacing: Spacing,
    pub(super) announce_sinkings: bool,
    pub(super) repeat_shot: RepeatShot,
    pub(super) hit_earns_shot: bool,
    pub(super) salvo: bool,
    pub(super) weapons: Vec<Weapon>,
}

impl RulesBuilder {
    pub(super) fn assignment() -> RulesBuilder {
        RulesBuilder {
            size: 8,
            fleet: vec![
                ShipSpec::new("Battleship", 4),
                ShipSpec::new("Cruiser", 3),
                ShipSpec::new("Tanker", 3).one_hit(),
                ShipSpec::new("Patrol Boat", 2),
                ShipSpec::new("Patrol Boat", 2),
            ],
            spacing: Spacing::MayTouch,
            announce_sinkings: true,
            repeat_shot: RepeatShot::Retry,
            hit_earns_shot: false,
            salvo: false,
            weapons: Vec::new(),
        }
    }

    /// Sets the number of rows and columns, from 2 to 26.
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Sets the fleet, with one entry for each ship. Ships of one name are moved up to the first.
    pub fn fleet(self, fleet: Vec<ShipSpec>) -> Self {
        Self { fleet, ..self }
    }

    /// Sets whether ships may touch.
    pub fn spacing(self, spacing: Spacing) -> Self {
        Self { spacing, ..self }
    }

    /// Sets whether a player is told which ship a shot sank.
    pub fn announce_sinkings(mut self, announce: bool) -> Self {
        self.announce_sinkings = announce;
        self
    }

    /// Sets what a shot at a tried cell costs.
    pub fn repeat_shot(mut self, cost: RepeatShot) -> Self {
        self.repeat_shot = cost;
        self
    }

    /// Sets whether a shot that hits earns one more.
    pub fn hit_earns_shot(mut self, earns: bool) -> Self {
        self.hit_earns_shot = earns;
        self
    }

    /// Sets whether a turn has one shot for each of the player's ships afloat.
    pub fn salvo(self, salvo: bool) -> Self {
        Self { salvo, ..self }
    }

    /// Sets the special shots.
    pub fn weapons(self, weapons: Vec<Weapon>) -> Self {
        Self { weapons, ..self }
    }
}
