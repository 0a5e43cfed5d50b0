//! The graded checks of stage 2. Their points are in `stage.toml`.

mod advice;
mod hidden;
mod steps;

harness::main!(ex_tanker; steps, hidden);
