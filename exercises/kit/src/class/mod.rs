//! Grading a class: a [`download`] is graded as a [`batch`], counted in a [`tally`], and written to
//! the [`outputs`] and the [`gradebook`].

pub mod batch;
pub mod download;
pub mod gradebook;
pub mod outputs;
pub mod sandbox;
mod sheet;
pub mod store;
pub mod tally;
