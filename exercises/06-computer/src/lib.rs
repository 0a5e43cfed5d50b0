//! Stage 6: your `computer.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
pub mod computer;

pub use ::rules::*;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("computer.rs");
