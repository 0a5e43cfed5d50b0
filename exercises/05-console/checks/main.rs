//! The graded checks of stage 5. Their points are in `stage.toml`.

mod asking;
mod hidden;
mod playing;
mod room;
mod words;

harness::main!(ex_console; words, asking, playing, hidden);
