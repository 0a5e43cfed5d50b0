//! The computer's levels, the heat map and the arena.
#![cfg(feature = "app")]

mod arena;
mod density;
mod heat;
mod legality;
mod oracle;
mod solo;
mod strength;
