//! Channels over TCP: one that listens and one that connects.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use crate::channel::{Channel, ChannelError};

/// The longest line that is read, in bytes, with its ending.
const MAX_LINE: usize = 256 * 1024;

/// The longest wait for an address to answer. No person's thinking is involved.
const MAX_CONNECT: Duration = Duration::from_secs(15);

/// The longest wait for the peer to hang up in its turn.
const LINGER: Duration = Duration::from_millis(250);

/// A channel that waits for one peer to connect.
#[derive(Debug)]
pub struct Listener {
    socket: Option<TcpListener>,
    address: SocketAddr,
    link: Link,
}

impl Listener {
    /// Takes `address`, such as `127.0.0.1:4747`; port 0 picks a free port. Opening the channel
    /// waits for as long as it takes, and each line must then cross within `timeout`.
    pub fn bind(address: &str, timeout: Duration) -> Result<Listener, ChannelError> {
        let refused = |error: io::Error| ChannelError::Listen(address.to_string(), error.kind());
        let socket = TcpListener::bind(&resolve(address)?[..]).map_err(refused)?;
        Ok(Listener {
            address: socket.local_addr()?,
            socket: Some(socket),
            link: Link::new(timeout),
        })
    }

    /// The address that was taken, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Channel for Listener {
    fn open(&mut self) -> Result<(), ChannelError> {
        // The listening socket is dropped here, so that a second guest is refused, not left waiting.
        match self.socket.take() {
            Some(socket) => self.link.attach(socket.accept()?.0),
            None => self.link.stream().map(|_| ()),
        }
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        self.link.read()
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        self.link.write(line)
    }

    fn close(&mut self) {
        self.socket = None;
        self.link.close();
    }
}

/// A channel that connects to a listening peer.
#[derive(Debug)]
pub struct Connector {
    address: String,
    link: Link,
}

impl Connector {
    /// A channel to `address`, not yet open, on which each line must cross within `timeout`.
    pub fn new(address: &str, timeout: Duration) -> Connector {
        Connector {
            address: address.to_string(),
            link: Link::new(timeout),
        }
    }
}

impl Channel for Connector {
    fn open(&mut self) -> Result<(), ChannelError> {
        if self.link.stream.is_some() {
            return Ok(());
        }
        let mut failure = ErrorKind::NotFound;
        for address in resolve(&self.address)? {
            match TcpStream::connect_timeout(&address, self.link.timeout.min(MAX_CONNECT)) {
                Ok(stream) => return self.link.attach(stream),
                Err(error) => failure = error.kind(),
            }
        }
        Err(ChannelError::Connect(self.address.clone(), failure))
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        self.link.read()
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        self.link.write(line)
    }

    fn close(&mut self) {
        self.link.close();
    }
}

fn resolve(address: &str) -> Result<Vec<SocketAddr>, ChannelError> {
    match address.to_socket_addrs() {
        Ok(found) => Ok(found.collect()),
        Err(_) => Err(ChannelError::BadAddress(address.to_string())),
    }
}

/// Lines over a connection, whichever side made it.
#[derive(Debug)]
struct Link {
    stream: Option<BufReader<TcpStream>>,
    timeout: Duration,
}

impl Link {
    fn new(timeout: Duration) -> Link {
        let stream = None;
        Link { stream, timeout }
    }

    fn attach(&mut self, stream: TcpStream) -> Result<(), ChannelError> {
        // A side often sends two lines running. Without this, the second would be held back until
        // the first was acknowledged, which the peer's system puts off for 40 ms or more.
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(self.timeout))?;
        self.stream = Some(BufReader::new(stream));
        Ok(())
    }

    fn stream(&mut self) -> Result<&mut BufReader<TcpStream>, ChannelError> {
        self.stream.as_mut().ok_or(ChannelError::Closed)
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        let (start, after) = (Instant::now(), self.timeout);
        let stream = self.stream()?;
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            // The clock covers the whole line, or a peer could keep it going a byte at a time.
            let mut bytes = match receive(stream, after.saturating_sub(start.elapsed())) {
                Ok([]) if line.is_empty() => return Err(ChannelError::Closed),
                Ok([]) => return Err(ChannelError::HalfLine(text(&line))),
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(explain(error, after, &line)),
            };
            let taken = bytes.read_until(b'\n', &mut line)?;
            stream.consume(taken);
            if line.len() > MAX_LINE {
                return Err(ChannelError::LineTooLong { limit: MAX_LINE });
            }
        }
        Ok(text(&line))
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        // One write for the line and its ending, so that they travel in one packet.
        let bytes = [line.as_bytes(), b"\n"].concat();
        let written = self.stream()?.get_mut().write_all(&bytes);
        written.map_err(|error| explain(error, self.timeout, &[]))
    }

    fn close(&mut self) {
        let Some(mut stream) = self.stream.take() else {
            return;
        };
        // A socket that is dropped with input unread is reset, and on some systems the peer then
        // loses our last lines. So say that we have finished, and read on for a moment.
        let _ = stream.get_ref().shutdown(Shutdown::Write);
        let start = Instant::now();
        while let Ok(bytes @ [_, ..]) = receive(&mut stream, LINGER.saturating_sub(start.elapsed()))
        {
            let count = bytes.len();
            stream.consume(count);
        }
    }
}

/// The bytes that have come, waiting up to `patience` for some. Empty once the peer has hung up.
fn receive(stream: &mut BufReader<TcpStream>, patience: Duration) -> io::Result<&[u8]> {
    if patience.is_zero() {
        return Err(ErrorKind::TimedOut.into());
    }
    if stream.buffer().is_empty() {
        // macOS refuses this once the connection has been reset, which the read then reports.
        let _ = stream.get_ref().set_read_timeout(Some(patience));
    }
    stream.fill_buf()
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
