//! As much of `Rules` as a test of `Turns` needs. It has no faults.

use rules::{RepeatShot, RulesError};

/// A set of rules that can be played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules(pub(crate) rules::Rules);

impl Rules {
    /// The default: 8 x 8, five ships, one shot a turn, and a repeated shot is free.
    pub fn assignment() -> Rules {
        Rules(rules::Rules::assignment())
    }

    /// The same on 10 x 10, with five other ships.
    pub fn classic() -> Rules {
        Rules(rules::Rules::classic())
    }

    /// The classic game, but a repeated shot loses the turn.
    pub fn plain() -> Rules {
        Rules(rules::Rules::plain())
    }

    /// Starts a set of house rules from the `assignment` values.
    pub fn builder() -> RulesBuilder {
        RulesBuilder(rules::Rules::builder())
    }

    /// The number of rows of each board, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// Each player's ships, one entry for each ship.
    pub fn fleet(&self) -> &[rules::ShipSpec] {
        self.0.fleet()
    }
}

/// House rules that have not been checked yet.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder(rules::RulesBuilder);

impl RulesBuilder {
    /// Sets the number of rows and columns, from 2 to 26.
    pub fn size(self, size: usize) -> Self {
        Self(self.0.size(size))
    }

    /// Sets what a shot at a tried cell costs.
    pub fn repeat_shot(self, cost: RepeatShot) -> Self {
        Self(self.0.repeat_shot(cost))
    }

    /// Sets whether a shot that hits earns one more.
    pub fn hit_earns_shot(self, earns: bool) -> Self {
        Self(self.0.hit_earns_shot(earns))
    }

    /// Sets whether a turn has one shot for each of the player's ships afloat.
    pub fn salvo(self, salvo: bool) -> Self {
        Self(self.0.salvo(salvo))
    }

    /// Checks that the rules can be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.0.build().map(Rules)
    }
}
