// Stage 10: games on several threads. The lesson is README.md, one folder up from `src`.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

/// Calls `work(0)`, `work(1)` and so on, all at once, each on a new thread. Returns the results in
/// the order of those numbers.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    todo!("step 1")
}

/// Calls `produce` on a new thread. Meanwhile, this thread hands each value that it sends to
/// `consume`, as soon as it arrives.
pub fn relay<T: Send>(produce: impl FnOnce(Sender<T>) + Send, mut consume: impl FnMut(T)) {
    todo!("step 2")
}

/// The numbers of the games that no thread has taken yet. A clone shares them with the original.
#[derive(Debug, Clone)]
pub struct Queue {
    // Step 3: what the clones share goes here.
}

impl Queue {
    /// A queue of the numbers in `0..games`.
    pub fn new(games: u64) -> Queue {
        todo!("step 3")
    }

    /// Takes the lowest number out of the queue, or returns `None` if it is empty.
    pub fn take(&self) -> Option<u64> {
        todo!("step 3")
    }

    /// Empties the queue.
    pub fn close(&self) {
        todo!("step 3")
    }
}

/// Calls `play` with each number in `0..games`, on `threads` threads, and hands each `Ok` result
/// to `record`. If any game fails, it stops early, with the error of the lowest-numbered one.
pub fn play_games<T: Send, E: Send>(
    games: u64,
    threads: usize,
    play: impl Fn(u64) -> Result<T, E> + Sync,
    mut record: impl FnMut(T),
) -> Result<(), E> {
    todo!("step 4")
}
