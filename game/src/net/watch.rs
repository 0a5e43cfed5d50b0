//! Noticing that the peer has left, while this side is busy choosing.

use super::error::NetError;
use super::fair;
use super::link::Link;
use crate::channel::ChannelError;

/// Looks at a TCP channel, and takes no line from it. [`Listener::watch`](super::Listener::watch)
/// and [`Connector::watch`](super::Connector::watch) make one.
#[derive(Debug, Clone)]
pub struct PeerWatch(Link);

impl PeerWatch {
    pub(super) fn new(link: &Link) -> PeerWatch {
        PeerWatch(link.clone())
    }

    /// The error that the game must end with, if the peer has left. It does not wait.
    ///
    /// A script that has sent its plain lines ahead, and closed its half of the connection, has
    /// not left while any of them are unread.
    pub fn departure(&self) -> Option<NetError> {
        let unread = self.0.unread_after_hang_up()?;
        match unread.lines().last() {
            Some(line) => fair::departure_after(line),
            None => Some(ChannelError::Closed.into()),
        }
    }
}
