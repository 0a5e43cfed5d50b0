//! What happens inside the process that runs one check.

pub(crate) mod child;
mod diff;
pub(crate) mod expect;
pub(crate) mod source;
pub(crate) mod story;
