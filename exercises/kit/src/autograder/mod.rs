//! What runs on Gradescope.

pub mod results;
