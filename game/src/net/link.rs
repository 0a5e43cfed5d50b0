//! Lines over a TCP connection, whichever side made it.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::channel::ChannelError;

/// The longest line that is read, in bytes, with its ending.
const MAX_LINE: usize = 256 * 1024;

/// The longest wait for the peer to hang up in its turn.
const LINGER: Duration = Duration::from_millis(250);

/// A connection that may not be open yet. A clone shares it.
#[derive(Debug, Clone)]
pub(super) struct Link {
    connection: Arc<Mutex<Option<Connection>>>,
    pub timeout: Duration,
}

#[derive(Debug)]
struct Connection {
    stream: TcpStream,
    /// What has come, and has not been taken as a line yet.
    unread: Vec<u8>,
}

impl Link {
    pub fn new(timeout: Duration) -> Link {
        let connection = Arc::default();
        Link {
            connection,
            timeout,
        }
    }

    pub fn attach(&self, stream: TcpStream) -> Result<(), ChannelError> {
        // A side often sends two lines running. Without this, the second would be held back until
        // the first was acknowledged, which the peer's system puts off for 40 ms or more.
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(self.timeout))?;
        let unread = Vec::new();
        *self.lock() = Some(Connection { stream, unread });
        Ok(())
    }

    pub fn is_open(&self) -> bool {
        self.lock().is_some()
    }

    pub fn read(&self) -> Result<String, ChannelError> {
        match self.lock().as_mut() {
            Some(connection) => connection.read_line(self.timeout),
            None => Err(ChannelError::Closed),
        }
    }

    pub fn write(&self, line: &str) -> Result<(), ChannelError> {
        let mut connection = self.lock();
        let stream = &mut connection.as_mut().ok_or(ChannelError::Closed)?.stream;
        // One write for the line and its ending, so that they travel in one packet.
        let written = stream.write_all(format!("{line}\n").as_bytes());
        written.map_err(|error| explain(error, self.timeout, &[]))
    }

    pub fn close(&self) {
        let Some(mut connection) = self.lock().take() else {
            return;
        };
        // A socket that is dropped with input unread is reset, and on some systems the peer then
        // loses our last lines. So say that we have finished, and read on for a moment.
        let _ = connection.stream.shutdown(Shutdown::Write);
        let start = Instant::now();
        while let Ok(1..) = connection.receive_within(LINGER.saturating_sub(start.elapsed())) {
            connection.unread.clear();
        }
    }

    /// If the peer has hung up, the text that it sent and that is still to be read. Does not wait.
    pub fn unread_after_hang_up(&self) -> Option<String> {
        let mut connection = self.lock();
        let connection = connection.as_mut()?;
        connection.stream.set_nonblocking(true).ok()?;
        let has_hung_up = connection.reaches_the_end();
        connection.stream.set_nonblocking(false).ok()?;
        has_hung_up.then(|| text(&connection.unread))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Connection>> {
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Connection {
    fn read_line(&mut self, timeout: Duration) -> Result<String, ChannelError> {
        let start = Instant::now();
        let mut searched = 0;
        loop {
            let allowed = &self.unread[searched..self.unread.len().min(MAX_LINE)];
            if let Some(offset) = allowed.iter().position(|&byte| byte == b'\n') {
                let line = self.unread.drain(..=searched + offset);
                return Ok(text(line.as_slice()));
            }
            if self.unread.len() > MAX_LINE {
                return Err(ChannelError::LineTooLong { limit: MAX_LINE });
            }
            searched = self.unread.len();
            // The clock covers the whole line, or a peer could keep it going a byte at a time.
            match self.receive_within(timeout.saturating_sub(start.elapsed())) {
                Ok(0) if self.unread.is_empty() => return Err(ChannelError::Closed),
                Ok(0) => return Err(ChannelError::HalfLine(text(&self.unread))),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(explain(error, timeout, &self.unread)),
            }
        }
    }

    /// Takes in what has come, up to a line's worth, and says whether the connection ends there.
    fn reaches_the_end(&mut self) -> bool {
        while self.unread.len() <= MAX_LINE {
            match self.receive() {
                Ok(0) => return true,
                Ok(_) => {}
                Err(error) => return ChannelError::from(error) == ChannelError::Closed,
            }
        }
        false
    }

    fn receive_within(&mut self, patience: Duration) -> io::Result<usize> {
        if patience.is_zero() {
            return Err(ErrorKind::TimedOut.into());
        }
        // macOS refuses this once the connection has been reset, which the read then reports.
        let _ = self.stream.set_read_timeout(Some(patience));
        self.receive()
    }

    /// Adds some bytes to those unread, and returns how many: 0 once the peer has hung up.
    fn receive(&mut self) -> io::Result<usize> {
        let mut chunk = [0; 4096];
        let count = self.stream.read(&mut chunk)?;
        self.unread.extend(&chunk[..count]);
        Ok(count)
    }
}

/// What `error` means, given that `line` had come so far.
fn explain(error: io::Error, after: Duration, line: &[u8]) -> ChannelError {
    let partial = text(line);
    match ChannelError::from(error) {
        // Unix reports a timeout as the first of these, and Windows as the second.
        ChannelError::Io(ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
            ChannelError::TimedOut { after, partial }
        }
        ChannelError::Closed if !line.is_empty() => ChannelError::HalfLine(partial),
        error => error,
    }
}

fn text(line: &[u8]) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line)).into_owned()
}
