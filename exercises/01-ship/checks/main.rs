//! The graded checks of stage 1. Their points are in `stage.toml`.

mod advice;
mod building;
mod fields;
mod hidden;
mod methods;

harness::main!(ex_ship; building, methods, hidden);
