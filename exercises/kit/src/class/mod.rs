//! Grading a class, in the order in which it is done:
//!
//! 1. [`download`] sorts a course site's files into hand-ins, and [`assignment`] says which stages
//!    count.
//! 2. [`roster`] works out whose each hand-in is, from the [`gradebook`], the [`groups`] and the
//!    instructor's [`adjustments`].
//! 3. [`batch`] grades them in the [`sandbox`], and saves each grade in the [`store`].
//! 4. [`tally`] adjusts and counts the scores, and [`outputs`] writes them.

pub mod adjustments;
pub mod assignment;
pub mod batch;
pub mod download;
pub mod gradebook;
pub mod groups;
pub mod history;
mod names;
pub mod outputs;
pub mod roster;
pub mod sandbox;
mod sheet;
pub mod store;
pub mod tally;
