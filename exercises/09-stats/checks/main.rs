//! The graded checks of stage 9. Their points are in `stage.toml`.

mod adapters;
mod hidden;
mod reports;
mod rows;
mod streaks;
mod writing;

harness::main!(ex_stats; adapters, rows, streaks, writing, hidden);
