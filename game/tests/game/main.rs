//! The rules and the turn policy, through the library.

mod random_games;
mod rules_file;
mod turns;
