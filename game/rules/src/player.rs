//! The two sides.

use std::fmt;

/// One of the two sides. Player One fires first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// The side that fires first.
    One,
    /// The side that fires second.
    Two,
}

impl Player {
    /// Both players, in the order of [`Player::index`].
    pub const BOTH: [Player; 2] = [Player::One, Player::Two];

    /// This player's opponent.
    pub const fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }

    /// 0 or 1, for arrays that hold one thing for each player.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.index() + 1)
    }
}
