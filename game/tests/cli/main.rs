//! Local play, through the real `battleship` command.

#![cfg(feature = "app")]

mod house_rules;
mod play;
mod saves;
mod support;
#[cfg(unix)]
mod terminal;
mod web;
