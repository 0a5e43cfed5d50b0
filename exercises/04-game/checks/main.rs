//! The graded checks of stage 4. Their points are in `stage.toml`.

mod advice;
#[allow(dead_code, reason = "for an instructor's hidden checks")]
mod calls;
mod ending;
mod firing;
mod hidden;
mod placing;
mod setup;

harness::main!(ex_game; placing, firing, ending, hidden);
