//! Local play, through the real `battleship` command.

mod house_rules;
mod play;
mod saves;
mod support;
#[cfg(unix)]
mod terminal;
mod web;
