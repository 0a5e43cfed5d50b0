//! What carries messages between two sides.
