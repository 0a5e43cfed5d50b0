//! The graded checks of stage 6. Their points are in `stage.toml`.
//!
//! Wherever the lesson leaves a choice of cells, any of them passes.

mod charts;
mod following;
mod hidden;
mod hunting;
mod legal;
mod lines;
#[allow(dead_code, reason = "for an instructor's hidden checks")]
mod scene;

harness::main!(ex_computer; legal, following, lines, hunting, hidden);
