//! Save to verdict, beside rustlings.

fn main() {}
