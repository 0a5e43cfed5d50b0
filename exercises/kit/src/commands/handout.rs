//! `cargo kit handout`.

pub use crate::publish::{Args, run};
