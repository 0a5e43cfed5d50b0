//! Stage 7: your `protocol.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

// A step that is not written yet leaves things unused.
#[allow(dead_code, unused_imports, unused_variables)]
pub mod protocol;

pub use ::rules::*;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("protocol.rs");
