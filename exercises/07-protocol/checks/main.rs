//! The graded checks of stage 7. Their points are in `stage.toml`.

mod defending;
mod guessing;
mod hidden;
mod other_side;
mod parsing;
#[allow(dead_code, reason = "for an instructor's hidden checks")]
mod peer;
mod printing;

harness::main!(ex_protocol; printing, parsing, guessing, defending, hidden);
