//! Stage 7: your `protocol.rs`, beside what it is given. There is nothing to change in this file.
#![forbid(unsafe_code)]

#[allow(unused, reason = "a step that is not written yet leaves things unused")]
pub mod protocol;

pub use ::rules::*;

#[doc(hidden)]
pub const SOURCE: &str = include_str!("protocol.rs");
