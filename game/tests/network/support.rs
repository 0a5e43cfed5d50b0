//! Captains and channels that the tests share.

use std::collections::VecDeque;
use std::io;
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use game::channel::{Channel, ChannelError, Memory};
use game::levels::Level;
use game::net::{Autopilot, Captain, Finish, Listener, NetError, Role, Terms, play_fair};
use game::{Placement, Rules, Shot, View};
use serde_json::Value;

/// Long enough for a busy machine. No passing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub type Played = Result<Finish, NetError>;

pub fn pilot(seed: u64) -> Autopilot {
    Autopilot::new(Level::Easy.strategy(seed), seed)
}

pub fn terms(role: Role, rules: Option<&Rules>, first: Option<Role>) -> Terms {
    let mut terms = Terms::new(role);
    terms.rules = rules.cloned();
    terms.first = first;
    terms
}

/// An open listening channel, and the bare socket at its other end.
pub fn socket_pair(timeout: Duration) -> (Listener, TcpStream) {
    let mut listener = Listener::bind("127.0.0.1:0", timeout).unwrap();
    let peer = TcpStream::connect(listener.address()).unwrap();
    peer.set_nodelay(true).unwrap();
    listener.open().unwrap();
    (listener, peer)
}

/// Runs `host` and `guest` at the two ends of a pair of channels.
pub fn duel<T: Send>(
    host: impl FnOnce(Memory) -> T + Send,
    guest: impl FnOnce(Memory) -> T,
) -> (T, T) {
    let (left, right) = Memory::pair();
    thread::scope(|scope| {
        let host = scope.spawn(|| host(left));
        let guest = guest(right);
        (host.join().unwrap(), guest)
    })
}

/// A fair game in which `edit` may change each message that the guest sends. Returns what the
/// honest host makes of it. The host's seed is 1 and the guest's 2.
pub fn against_tampering(rules: &Rules, edit: impl FnMut(&mut Value)) -> Played {
    let host = terms(Role::Host, Some(rules), None);
    let (result, _) = duel(
        |mut channel| play_fair(&mut channel, &host, &mut pilot(1)),
        |inner| {
            let mut channel = Tampered { inner, edit };
            play_fair(&mut channel, &Terms::new(Role::Guest), &mut pilot(2))
        },
    );
    result
}

/// A channel that edits what it sends, and hangs up instead if the edit leaves `null`.
struct Tampered<F> {
    inner: Memory,
    edit: F,
}

impl<F: FnMut(&mut Value)> Channel for Tampered<F> {
    fn open(&mut self) -> Result<(), ChannelError> {
        self.inner.open()
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        self.inner.read()
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        let mut message = serde_json::from_str(line).unwrap();
        (self.edit)(&mut message);
        if message.is_null() {
            self.inner.close();
        }
        self.inner.write(&message.to_string())
    }

    fn close(&mut self) {
        self.inner.close();
    }
}

/// A peer that says what `respond` returns for each line that it hears, and hangs up when it is
/// waited for and has nothing to say.
pub struct Puppet<F> {
    unread: VecDeque<String>,
    respond: F,
    pub heard: Vec<String>,
}

impl<F: FnMut(&str) -> Vec<String>> Puppet<F> {
    pub fn new(opening: &[&str], respond: F) -> Puppet<F> {
        Puppet {
            unread: opening.iter().map(|line| line.to_string()).collect(),
            respond,
            heard: Vec::new(),
        }
    }
}

/// A peer that says these lines, whatever it hears.
pub fn reciting(lines: &[&str]) -> Puppet<impl FnMut(&str) -> Vec<String> + use<>> {
    Puppet::new(lines, |_| Vec::new())
}

impl<F: FnMut(&str) -> Vec<String>> Channel for Puppet<F> {
    fn open(&mut self) -> Result<(), ChannelError> {
        Ok(())
    }

    fn read(&mut self) -> Result<String, ChannelError> {
        self.unread.pop_front().ok_or(ChannelError::Closed)
    }

    fn write(&mut self, line: &str) -> Result<(), ChannelError> {
        self.heard.push(line.to_string());
        self.unread.extend((self.respond)(line));
        Ok(())
    }

    fn close(&mut self) {}
}

/// A captain with a fixed layout, who chooses shots with a closure.
pub struct Orders<F>(pub Vec<Placement>, pub F);

impl<F: FnMut(&View) -> Option<Shot>> Captain for Orders<F> {
    fn layout(&mut self, _: &Rules) -> io::Result<Option<Vec<Placement>>> {
        Ok(Some(self.0.clone()))
    }

    fn shot(&mut self, view: &View) -> io::Result<Option<Shot>> {
        Ok(self.1(view))
    }
}

/// Checks that `error` names `cause`, on one line that is safe to print.
#[track_caller]
pub fn assert_says(error: impl ToString, cause: &str) {
    let text = error.to_string();
    assert!(text.contains(cause), "{cause:?} is not in {text:?}");
    assert!(text.len() < 1500, "{} bytes", text.len());
    let is_unsafe = |c: char| c.is_control() || c == '\u{202e}';
    assert!(!text.contains(is_unsafe), "{text:?}");
}
