//! Channels over TCP: one that listens and one that connects.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::link::Link;
use super::watch::PeerWatch;
use crate::channel::{Channel, ChannelError};

/// The longest wait for an address to answer. No person's thinking is involved.
const MAX_CONNECT: Duration = Duration::from_secs(15);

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

    /// A way to learn that the peer has left, without reading from the channel.
    pub fn watch(&self) -> PeerWatch {
        PeerWatch::new(&self.link)
    }
}

impl Channel for Listener {
    fn open(&mut self) -> Result<(), ChannelError> {
        // The listening socket is dropped here, so a second guest is refused, not left waiting.
        match self.socket.take() {
            Some(socket) => self.link.attach(socket.accept()?.0),
            None if self.link.is_open() => Ok(()),
            None => Err(ChannelError::Closed),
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

    /// A way to learn that the peer has left, without reading from the channel.
    pub fn watch(&self) -> PeerWatch {
        PeerWatch::new(&self.link)
    }
}

impl Channel for Connector {
    fn open(&mut self) -> Result<(), ChannelError> {
        if self.link.is_open() {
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
