//! The graded checks of stage 8. Their points are in `stage.toml`.

mod faults;
mod hidden;
mod run;
mod trial;

harness::main!(ex_tests; faults, hidden);
