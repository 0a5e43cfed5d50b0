//! The plain wire protocol.
