//! What carries messages between two sides, and what the plain protocol is written with.
//!
//! ```
//! use rules::channel::{Channel, ChannelError, Memory};
//!
//! let (mut left, mut right) = Memory::pair();
//! left.write("guess(2 3)")?;
//! left.close();
//! assert_eq!(right.read()?, "guess(2 3)");
//! assert_eq!(right.read(), Err(ChannelError::Closed));
//! # Ok::<(), ChannelError>(())
//! ```

mod error;
mod memory;
mod plain;

pub use error::ChannelError;
#[doc(hidden)]
pub use error::Quoted;
pub use memory::Memory;
pub use plain::{ProtocolError, Reply};

/// A way to exchange lines of text with one other side, the peer. It knows nothing of the game.
pub trait Channel {
    /// Reaches the peer, or waits to be reached. Does nothing if the channel is open.
    fn open(&mut self) -> Result<(), ChannelError>;

    /// Waits for the peer's next line, and returns it without its line ending.
    fn read(&mut self) -> Result<String, ChannelError>;

    /// Sends one line at once. The channel adds the line ending.
    fn write(&mut self, line: &str) -> Result<(), ChannelError>;

    /// Hangs up. The peer can still read what was sent, and then gets [`ChannelError::Closed`].
    fn close(&mut self);
}
