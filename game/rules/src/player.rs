//! The two sides, and a pair of values with one for each.

use std::fmt;
use std::ops::{Index, IndexMut};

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

    /// 0 or 1, for an array that holds one thing for each player, as [`ByPlayer`] does.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Player {}", self.index() + 1)
    }
}

/// One `T` for each player. `boards[player]` reads or changes that player's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ByPlayer<T> {
    one: T,
    two: T,
}

impl<T> ByPlayer<T> {
    /// Player One's value, and Player Two's.
    pub const fn new(one: T, two: T) -> ByPlayer<T> {
        ByPlayer { one, two }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::One => &mut self.one,
            Player::Two => &mut self.two,
        }
    }
}
