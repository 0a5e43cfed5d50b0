//! The graded checks of stage 6. Their points are in `stage.toml`.

mod following;
mod hidden;
mod hunting;
mod legal;
mod scene;

harness::main!(ex_computer; legal, following, hunting, hidden);
