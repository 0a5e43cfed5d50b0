/** Name: A. Student */
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results = Mutex::new(Vec::new());
    thread::scope(|s| {
        for i in 0..threads {
            let work = &work;
            let results = &results;
            s.spawn(move || {
                let result = work(i);
                println!("thread {} is done", i);
                results.lock().unwrap().push((i, result));
            });
        }
    });
    let mut results = results.into_inner().unwrap();
    results.sort_by_key(|pair| pair.0);
    let mut answer = Vec::new();
    for pair in results {
        answer.push(pair.1);
    }
    return answer;
}

pub fn relay<T: Send>(produce: impl FnOnce(Sender<T>) + Send, mut consume: impl FnMut(T)) {
    thread::scope(|s| {
        let (tx, rx) = mpsc::channel();
        let handle = s.spawn(|| produce(tx));
        loop {
            match rx.recv() {
                Ok(value) => consume(value),
                Err(_) => break,
            }
        }
        handle.join().unwrap();
    });
}

#[derive(Debug, Clone)]
pub struct Queue {
    next: Arc<Mutex<u64>>,
    games: u64,
}

impl Queue {
    pub fn new(games: u64) -> Queue {
        Queue { next: Arc::new(Mutex::new(0)), games: games }
    }

    pub fn take(&self) -> Option<u64> {
        let mut next = self.next.lock().unwrap();
        if *next >= self.games {
            return None;
        }
        *next += 1;
        Some(*next - 1)
    }

    pub fn close(&self) {
        *self.next.lock().unwrap() = self.games;
    }
}

pub fn play_games<T: Send, E: Send>(
    games: u64,
    threads: usize,
    play: impl Fn(u64) -> Result<T, E> + Sync,
    mut record: impl FnMut(T),
) -> Result<(), E> {
    let queue = Queue::new(games);
    let mut lowest = u64::MAX;
    let mut answer = Ok(());
    relay(
        |sender| {
            on_threads(threads, |_| {
                let queue = queue.clone();
                let sender = sender.clone();
                while let Some(game) = queue.take() {
                    sender.send((game, play(game))).unwrap();
                }
            });
        },
        |(game, outcome)| match outcome {
            Ok(value) => record(value),
            Err(error) => {
                queue.close();
                if game < lowest {
                    lowest = game;
                    answer = Err(error);
                }
            }
        },
    );
    answer
}
