//! The graded checks of stage 3. Their points are in `stage.toml`.

mod calls;
mod drawing;
mod firing;
mod hidden;
mod placing;

harness::main!(ex_board; placing, firing, drawing, hidden);
