//! Giving up on work that has stopped moving.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The wait is counted in parts, so that a laptop's sleep or Ctrl-Z uses up only one of them.
const PARTS: u32 = 10;

/// How work shows that it is getting on.
#[derive(Default)]
pub struct Pulse(AtomicBool);

impl Pulse {
    pub fn beat(&self) {
        // Cores can read one flag together, but must take turns to write it.
        if !self.0.load(Ordering::Relaxed) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
}

/// What `work` returns, or `None` once it has gone without a beat for `patience`. A thread cannot
/// be stopped, so the work is then left to run until the program ends.
pub fn watch<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce(&Pulse) -> T + Send + 'static,
) -> Option<T> {
    let pulse = Arc::new(Pulse::default());
    let shared = Arc::clone(&pulse);
    let (sender, finished) = mpsc::channel();
    thread::spawn(move || drop(sender.send(work(&shared))));

    let mut silent_parts = 0;
    while silent_parts < PARTS {
        match finished.recv_timeout(patience / PARTS) {
            Ok(result) => return Some(result),
            Err(RecvTimeoutError::Disconnected) => panic!("the watched work panicked"),
            Err(RecvTimeoutError::Timeout) if pulse.0.swap(false, Ordering::Relaxed) => {
                silent_parts = 0;
            }
            Err(RecvTimeoutError::Timeout) => silent_parts += 1,
        }
    }
    None
}
