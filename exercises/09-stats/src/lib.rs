//! Stage 9: your `stats.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[cfg(not(test))]
#[macro_use]
#[path = "../../harness/printing.rs"]
mod printing;

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
pub mod stats;

pub use ::rules::*;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("stats.rs");
