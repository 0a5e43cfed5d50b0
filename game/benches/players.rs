//! How strong and how fast the computer players are.

fn main() {}
