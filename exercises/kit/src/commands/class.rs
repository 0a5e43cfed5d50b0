//! `cargo kit class`.

pub use crate::class::{Args, run};
