//! Waiting for the player to type, with an eye on the peer.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use game::net::PeerWatch;

/// How often the connection is looked at.
const INTERVAL: Duration = Duration::from_millis(100);

/// Standard input, but a read fails as soon as the peer has left.
pub(super) struct Keyboard(pub PeerWatch);

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A read of standard input cannot be called off, so another thread waits on it.
        let (sender, typed) = mpsc::channel();
        let mut bytes = vec![0; buffer.len()];
        thread::Builder::new().spawn(move || {
            let count = io::stdin().read(&mut bytes);
            let _ = sender.send((count, bytes));
        })?;
        loop {
            match typed.recv_timeout(INTERVAL) {
                Ok((count, bytes)) => {
                    buffer.copy_from_slice(&bytes);
                    return count;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(io::Error::other(error)),
            }
            if let Some(departure) = self.0.departure() {
                // The prompt's line is still open.
                writeln!(io::stdout())?;
                return Err(io::Error::other(departure));
            }
        }
    }
}
