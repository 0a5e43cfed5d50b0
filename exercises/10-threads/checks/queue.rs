//! Step 3: a queue that threads share.

use std::sync::Barrier;
use std::{iter, thread};

use ex_threads::threads::Queue;
use harness::{advise_if, expect, fail, given, then};

use crate::waiting::set_alarm;

harness::checks![
    hands_out_the_numbers_in_order,
    a_clone_shares_the_numbers,
    closing_empties_the_queue,
    no_two_threads_get_one_number,
];

const NEVER_RETURNS: &str = "A method of `Queue` never returns. A second `lock` waits for ever \
    while the first guard is alive, even on the same thread.";

/// What `queue` hands out, cut short in case it never ends.
pub fn taken(queue: &Queue, at_most: usize) -> Vec<u64> {
    iter::from_fn(|| queue.take()).take(at_most).collect()
}

fn hands_out_the_numbers_in_order() {
    let _alarm = set_alarm("a method of `Queue`", NEVER_RETURNS);
    given! { let queue = Queue::new(3); }
    expect!(taken(&queue, 6), vec![0, 1, 2], {
        got if got == &[0; 6] =>
            "`take` changes only a copy. Change the value behind the lock's guard.",
        got if got == &[1, 2, 3] =>
            "`take` gives the number after it has moved on. The first game is number 0.",
        got if got == &[0, 1, 2, 3] =>
            "The queue has one number too many. `0..games` stops before `games`.",
        got if got == &[2, 1, 0] =>
            "`take` starts from the highest number. It should give the lowest.",
    });
    expect!(queue.take(), None);

    given! { let queue = Queue::new(0); }
    expect!(queue.take(), None);
}

fn a_clone_shares_the_numbers() {
    let _alarm = set_alarm("a method of `Queue`", NEVER_RETURNS);
    given! {
        let queue = Queue::new(3);
        let clone = queue.clone();
        let first = queue.take();
    }
    expect!(
        clone.take() == first,
        false,
        "A clone of your queue gives a number that is already taken. The clones must point at one \
         value, as those of an `Arc` do."
    );

    given! { let other = Queue::new(3); }
    expect!(other.take(), first);
}

fn closing_empties_the_queue() {
    let _alarm = set_alarm("a method of `Queue`", NEVER_RETURNS);
    given! {
        let queue = Queue::new(5);
        queue.take();
    }
    then! { queue.clone().close(); }
    expect!(queue.take(), None, {
        Some(_) =>
            "`close` leaves numbers in the queue. It must change the value that all the clones \
             share.",
    });
    expect!(queue.take(), None);
}

fn no_two_threads_get_one_number() {
    const GAMES: usize = 20_000;
    // The rest is real work, which a busy machine may be slow at, so it has no alarm.
    let alarm = set_alarm("queue.take()", NEVER_RETURNS);
    taken(&Queue::new(1), 2);
    drop(alarm);

    given!("four threads take from clones of one queue, until it is empty");
    let alone = taken(&Queue::new(GAMES as u64), 2 * GAMES);
    // A right answer always passes. A race shows only by chance, so it gets many chances.
    for _ in 0..5 {
        let (queue, start) = (Queue::new(GAMES as u64), &Barrier::new(4));
        let mut numbers = Vec::new();
        thread::scope(|scope| {
            let takers = [(); 4].map(|()| {
                let clone = queue.clone();
                scope.spawn(move || {
                    start.wait();
                    taken(&clone, 2 * GAMES)
                })
            });
            for taker in takers {
                numbers.extend(taker.join().unwrap());
            }
        });
        let mut is_seen = vec![false; 2 * GAMES];
        let is_new =
            |number: &u64| !std::mem::replace(&mut is_seen[*number as usize % (2 * GAMES)], true);
        if numbers.len() != alone.len() || !numbers.iter().all(is_new) {
            fail_for_a_race();
        }
    }

    // A race for a queue's last number has one chance in each queue, so it gets many queues.
    given!("four threads each take once from the same queues of one game");
    let queues: Vec<Queue> = (0..5 * GAMES).map(|_| Queue::new(1)).collect();
    let total: usize = thread::scope(|scope| {
        let clones = [(); 4].map(|()| queues.clone());
        let takers = clones.map(|clones| scope.spawn(move || count_taken(&clones)));
        takers.map(|taker| taker.join().unwrap()).iter().sum()
    });
    let each = count_taken(&vec![Queue::new(1); 4]);
    if total != each * queues.len() {
        fail_for_a_race();
    }
}

fn count_taken(queues: &[Queue]) -> usize {
    queues.iter().filter_map(Queue::take).count()
}

fn fail_for_a_race() -> ! {
    advise_if(
        true,
        "Another thread gets in between the steps of `take`. Lock once, and keep that guard while \
         you both read and change the value.",
    );
    fail(
        "queue.take()",
        "each number once",
        "a number twice, a number too many, or a number lost",
    )
}
