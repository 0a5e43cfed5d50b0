//! The graded checks of stage 5. Their points are in `stage.toml`.

mod asking;
mod describing;
mod hidden;
mod parsing;
mod playing;
mod room;
mod stopping;

harness::main!(ex_console; parsing, asking, describing, playing, stopping, hidden);
