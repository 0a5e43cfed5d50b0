//! The graded checks of stage 7. Their points are in `stage.toml`.

mod defending;
mod guessing;
mod hidden;
mod messages;
mod peer;

harness::main!(ex_protocol; messages, guessing, defending, hidden);
