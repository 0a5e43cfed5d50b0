//! The graded checks of stage 4. Their points are in `stage.toml`.

mod calls;
mod ending;
mod firing;
mod hidden;
mod placing;

harness::main!(ex_game; placing, firing, ending, hidden);
