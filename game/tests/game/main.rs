//! The rules and the turn policy, through the library.

#![cfg(feature = "app")]

mod random_games;
mod released_paths;
mod turns;
