//! Playing one side of a game over a [`Channel`](crate::channel::Channel).
//!
//! Each side keeps its own board. A [`Captain`] makes its choices, and [`play_fair`] or
//! [`play_plain`] does the rest: it opens the channel, takes turns and hangs up.
//!
//! ```
//! use game::channel::Memory;
//! use game::net::{Autopilot, Role, Terms, play_fair};
//! use game::RandomPlayer;
//!
//! let play = |mut channel: Memory, role, seed| {
//!     let mut captain = Autopilot::new(Box::new(RandomPlayer::new(seed)), seed);
//!     play_fair(&mut channel, &Terms::new(role), &mut captain)
//! };
//! let (left, right) = Memory::pair();
//! let host = std::thread::spawn(move || play(left, Role::Host, 1));
//! let guest = play(right, Role::Guest, 2)?;
//! assert_eq!(host.join().unwrap()?.winner, guest.winner);
//! # Ok::<(), game::net::NetError>(())
//! ```

mod captain;
mod console;
mod driver;
mod error;
mod fair;
mod link;
mod plain;
mod socket;
mod terms;
mod watch;

pub use captain::{Autopilot, Captain, Event};
pub use console::Console;
pub use driver::Finish;
pub use error::{Cheat, NetError};
pub use fair::play_fair;
pub use plain::{plain_rules, play_plain};
pub use socket::{Connector, Listener};
pub use terms::{Role, Terms};
pub use watch::PeerWatch;
