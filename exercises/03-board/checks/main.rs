//! The graded checks of stage 3. Their points are in `stage.toml`.

mod advice;
#[allow(dead_code, reason = "for an instructor's hidden checks")]
mod calls;
mod drawing;
mod empty;
mod firing;
mod hidden;
mod placing;
mod setup;
mod sinking;

harness::main!(ex_board; empty, placing, firing, sinking, drawing, hidden);
