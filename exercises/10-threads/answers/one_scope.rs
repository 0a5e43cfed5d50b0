// A queue that lists its numbers, and a `play_games` with a scope and a channel of its own.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{mpsc, Arc, Mutex};
use std::thread::scope;

pub fn on_threads<T, F>(threads: usize, work: F) -> Vec<T>
where
    T: Send,
    F: Fn(usize) -> T + Sync,
{
    let work = &work;
    scope(|s| {
        let handles: Vec<_> = (0..threads).map(|n| s.spawn(move || work(n))).collect();
        handles.into_iter().map(|h| h.join().unwrap()).collect()
    })
}

pub fn relay<T: Send>(produce: impl FnOnce(mpsc::Sender<T>) + Send, consume: impl FnMut(T)) {
    let (sender, receiver) = mpsc::channel();
    scope(|s| {
        s.spawn(|| produce(sender));
        receiver.iter().for_each(consume);
    })
}

#[derive(Debug, Clone)]
pub struct Queue(Arc<Mutex<VecDeque<u64>>>);

impl Queue {
    pub fn new(games: u64) -> Self {
        Self(Arc::new(Mutex::new((0..games).collect())))
    }

    pub fn take(&self) -> Option<u64> {
        self.0.lock().ok()?.pop_front()
    }

    pub fn close(&self) {
        self.0.lock().unwrap().clear()
    }
}

pub fn play_games<T: Send, E: Send>(
    games: u64,
    threads: usize,
    play: impl Fn(u64) -> Result<T, E> + Sync,
    record: impl FnMut(T),
) -> Result<(), E> {
    let queue = Queue::new(games);
    let errors = Mutex::new(BTreeMap::new());
    let (sender, receiver) = mpsc::channel();
    scope(|s| {
        for _ in 0..threads {
            let (sender, queue, play, errors) = (sender.clone(), queue.clone(), &play, &errors);
            s.spawn(move || {
                while let Some(game) = queue.take() {
                    match play(game) {
                        Ok(result) => sender.send(result).unwrap(),
                        Err(error) => {
                            errors.lock().unwrap().insert(game, error);
                            queue.close();
                        }
                    }
                }
            });
        }
        drop(sender);
        receiver.into_iter().for_each(record);
    });
    let first = errors.into_inner().unwrap().pop_first();
    first.map_or(Ok(()), |(_, error)| Err(error))
}
