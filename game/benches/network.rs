//! What a turn costs on loopback.

fn main() {}
