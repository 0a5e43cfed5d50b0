//! Two channels joined inside one program.

use std::sync::mpsc::{self, Receiver, Sender};

use super::{Channel, ChannelError};

/// One end of a pair of channels in memory. A read waits for as long as the other end is open, so
/// give each end a thread, or write before reading.
#[derive(Debug)]
pub struct Memory {
    ends: Option<(Sender<String>, Receiver<String>)>,
}

impl Memory {
    /// Two open channels, each of which reads what the other writes.
    pub fn pair() -> (Memory, Memory) {
        let (to_right, from_left) = mpsc::channel();
        let (to_left, from_right) = mpsc::channel();
        let end = |ends| Memory { ends: Some(ends) };
        (end((to_right, from_right)), end((to_left, from_left)))
    }

    fn ends(&self) -> Result<&(Sender<String>, Receiver<String>), ChannelError> {
        self.ends.as_ref().ok_or(ChannelError::Closed)
    }
}

impl Channel for Memory {
    fn open(&mut self) -> Result<(), ChannelError> {
        self.ends().map(|_| ())
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        let (_, receiver) = self.ends()?;
        receiver.recv().map_err(|_| ChannelError::Closed)
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        let (sender, _) = self.ends()?;
        sender.send(line.into()).map_err(|_| ChannelError::Closed)
    }

    fn close(&mut self) {
        self.ends = None;
    }
}
