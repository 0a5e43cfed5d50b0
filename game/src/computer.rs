//! The `normal` computer player.
