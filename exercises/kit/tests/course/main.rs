//! The real kit and the real `cargo test`, run on the course as a student or an instructor would.

mod cargo_test;
mod commands;
mod every_stage;
mod faulty_code;
mod handout;
mod released;
mod support;
mod watch;
