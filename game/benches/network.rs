//! What a turn costs on loopback, beside a bare line's round trip measured in the same run.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use game::channel::Channel;
use game::levels::Level;
use game::net::{Autopilot, Captain, Connector, Event, Finish, Listener, NetError, Role, Terms};
use game::net::{play_fair, play_plain};
use game::{Placement, Rules, Shot, View};

const ROUNDS: u64 = 300;
/// About as many as a game between `easy` players has turns.
const ROUND_TRIPS: u32 = 180;
const TARGET: f64 = 5.0;
const TIMEOUT: Duration = Duration::from_secs(10);

type Mode = fn(&mut dyn Channel, &Terms, &mut dyn Captain) -> Result<Finish, NetError>;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut bare, mut plain, mut fair) = (Vec::new(), Vec::new(), Vec::new());
    // Taken in turn, so that a busy moment on the machine falls on all three alike.
    for round in 0..ROUNDS {
        bare.push(bare_round_trip()?);
        plain.push(turn(play_plain, Rules::plain(), round)?);
        fair.push(turn(play_fair, Rules::classic(), round)?);
    }
    let bare = median_micros(bare);
    println!("median of {ROUNDS} rounds; target: a turn at most {TARGET} times a round trip");
    println!("bare round trip {bare:7.1} µs");
    for (name, times) in [("plain turn", plain), ("fair turn", fair)] {
        let turn = median_micros(times);
        let ratio = turn / bare;
        let verdict = if ratio <= TARGET { "met" } else { "MISSED" };
        println!("{name:15} {turn:7.1} µs  {ratio:4.1} times  {verdict}");
    }
    Ok(())
}

fn median_micros(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// The mean time for a line to reach another thread and come back.
fn bare_round_trip() -> io::Result<Duration> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let near = TcpStream::connect(listener.local_addr()?)?;
    let far = listener.accept()?.0;
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    let echo = thread::spawn(move || -> io::Result<()> {
        for line in BufReader::new(&far).lines() {
            (&far).write_all((line? + "\n").as_bytes())?;
        }
        Ok(())
    });

    let mut near = BufReader::new(near);
    let mut trip = || {
        near.get_mut().write_all(b"guess(2 3)\n")?;
        near.read_line(&mut String::new())
    };
    // The first also waits for the thread to start.
    trip()?;
    let start = Instant::now();
    for _ in 0..ROUND_TRIPS {
        trip()?;
    }
    let time = start.elapsed() / ROUND_TRIPS;
    drop(near);
    echo.join().expect("the echo does not panic")?;
    Ok(time)
}

/// The mean time of a turn in one game: choosing a shot, sending it, and hearing the answer.
fn turn(mode: Mode, rules: Rules, seed: u64) -> Result<Duration, NetError> {
    let play = move |channel: &mut dyn Channel, role, seed| {
        let mut terms = Terms::new(role);
        terms.rules = Some(rules.clone());
        let mut captain = Timed {
            pilot: Autopilot::new(Level::Easy.strategy(seed), seed),
            shots: Vec::new(),
        };
        mode(channel, &terms, &mut captain).map(|_| captain.shots)
    };
    let mut listener = Listener::bind("127.0.0.1:0", TIMEOUT)?;
    let mut connector = Connector::new(&listener.address().to_string(), TIMEOUT);
    let shots = thread::scope(|scope| {
        let host = scope.spawn(|| play(&mut listener, Role::Host, 2 * seed));
        let shots = play(&mut connector, Role::Guest, 2 * seed + 1);
        host.join().expect("the host does not panic").and(shots)
    })?;
    let turns = shots.len() - 1;
    Ok((shots[turns] - shots[0]) / turns as u32)
}

/// A captain that notes when each shot of either side was answered.
struct Timed {
    pilot: Autopilot,
    shots: Vec<Instant>,
}

impl Captain for Timed {
    fn layout(&mut self, rules: &Rules) -> io::Result<Option<Vec<Placement>>> {
        self.pilot.layout(rules)
    }

    fn shot(&mut self, view: &View) -> io::Result<Option<Shot>> {
        self.pilot.shot(view)
    }

    fn notice(&mut self, event: Event<'_>) -> io::Result<()> {
        if let Event::Fired(_) = event {
            self.shots.push(Instant::now());
        }
        Ok(())
    }
}
