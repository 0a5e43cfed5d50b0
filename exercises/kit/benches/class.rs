//! Grading a class, beside `cargo test`.

fn main() {}
