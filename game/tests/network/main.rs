//! Games over channels. Every socket here is on loopback, on a port that the test was given.
#![cfg(feature = "app")]

mod channels;
mod cheats;
mod commands;
mod fair;
mod plain;
mod stranger;
mod support;
