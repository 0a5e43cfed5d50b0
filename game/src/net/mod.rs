//! Playing one side of a game over a channel.
