//! Playing many games on several threads, with the same result for any number of them.
//!
//! `join`, `lock` and `send` fail only if another thread has panicked, so `unwrap` passes that on.

use std::ops::Range;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

/// Calls `work(0)`, `work(1)` and so on, all at once, each on a new thread. Returns the results in
/// the order of those numbers.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    // Each thread takes a copy of this reference, so that they can all call the one closure.
    let work = &work;
    thread::scope(|scope| {
        let mut handles = Vec::new();
        for number in 0..threads {
            handles.push(scope.spawn(move || work(number)));
        }
        let mut results = Vec::new();
        for handle in handles {
            results.push(handle.join().unwrap());
        }
        results
    })
}

/// Calls `produce` on a new thread. Meanwhile, this thread hands each value that it sends to
/// `consume`, as soon as it arrives.
pub fn relay<T: Send>(produce: impl FnOnce(Sender<T>) + Send, mut consume: impl FnMut(T)) {
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || produce(sender));
        // The loop ends once every sender has been dropped.
        for value in receiver {
            consume(value);
        }
    });
}

/// The numbers of the games that no thread has taken yet. A clone shares them with the original.
#[derive(Debug, Clone)]
pub struct Queue {
    waiting: Arc<Mutex<Range<u64>>>,
}

impl Queue {
    /// A queue of the numbers in `0..games`.
    pub fn new(games: u64) -> Queue {
        let waiting = Arc::new(Mutex::new(0..games));
        Queue { waiting }
    }

    /// Takes the lowest number out of the queue, or returns `None` if it is empty.
    pub fn take(&self) -> Option<u64> {
        let mut waiting = self.waiting.lock().unwrap();
        waiting.next()
    }

    /// Empties the queue.
    pub fn close(&self) {
        let mut waiting = self.waiting.lock().unwrap();
        *waiting = 0..0;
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
    let queue = Queue::new(games);
    let mut failures = Vec::new();
    relay(
        |sender| {
            on_threads(threads, |_| {
                while let Some(game) = queue.take() {
                    let outcome = play(game);
                    if outcome.is_err() {
                        queue.close();
                    }
                    sender.send((game, outcome)).unwrap();
                }
            });
        },
        |(game, outcome)| match outcome {
            Ok(result) => record(result),
            Err(error) => failures.push((game, error)),
        },
    );

    // Games are taken in order and always finished, so every game below a failed one was played.
    match failures.into_iter().min_by_key(|(game, _)| *game) {
        Some((_, error)) => Err(error),
        None => Ok(()),
    }
}
