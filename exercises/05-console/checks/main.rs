//! The graded checks of stage 5. Their points are in `stage.toml`.

mod asking;
mod describing;
mod hidden;
mod parsing;
mod playing;
#[allow(dead_code, reason = "for an instructor's hidden checks")]
mod room;
mod stand_ins;
mod stopping;

harness::main!(ex_console; parsing, asking, describing, playing, stopping, hidden);
