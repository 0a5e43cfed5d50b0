//! Why a game over a channel ended without a result.

use std::{fmt, io};

use super::terms::{FAIR_VERSION, MAX_REPEATS};
use crate::channel::{ChannelError, ProtocolError, Quoted};
use crate::{Coord, GameError};

/// Why a game over a channel ended without a result. It prints as one line, in which any text
/// that came from the peer is escaped.
#[derive(Debug)]
#[non_exhaustive]
pub enum NetError {
    /// This side's captain left the game.
    Quit,
    /// This side's captain could not be asked or told.
    Io(io::Error),
    /// This side's captain chose a layout or a shot that the rules refuse.
    OwnMove(GameError),
    /// The plain protocol cannot express the rules. It would need each of these settings.
    NotPlain(Vec<&'static str>),
    /// The channel failed.
    Channel(ChannelError),
    /// The peer broke the plain protocol.
    Plain(ProtocolError),
    /// The peer speaks fair mode, and this side the plain protocol.
    PeerIsFair,
    /// The peer speaks the plain protocol, and this side fair mode.
    PeerIsPlain,
    /// The channel failed before the peer's greeting had come.
    NoGreeting(ChannelError),
    /// The peer speaks this other version of fair mode.
    Version(u64),
    /// Both sides claim to be the host, or both the guest.
    SameRole,
    /// The peer's rules cannot be played, for this reason.
    BadRules(String),
    /// Each side insists on its own rules.
    RulesDiffer,
    /// The two sides name different first players.
    FirstDiffers,
    /// The peer sent a line that is no message of fair mode.
    NotAMessage {
        /// The line.
        line: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The peer sent a message of fair mode when another was due.
    OutOfTurn {
        /// The type of the message that was due.
        expected: &'static str,
        /// The type of the one that came.
        got: &'static str,
    },
    /// The peer fired a shot that the rules refuse.
    IllegalShot(GameError),
    /// The peer ended the game, giving this reason.
    Goodbye(String),
    /// The peer keeps firing at cells that it has tried.
    EndlessRepeats,
    /// Every cell has been tried, and the peer has not admitted defeat.
    Unsinkable,
    /// The peer did not play fair.
    Cheat(Cheat),
}

impl fmt::Display for NetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SAME_MODE: &str = "give `--plain` to both sides or to neither";
        match self {
            NetError::Quit => write!(f, "the player quit"),
            NetError::Io(error) => error.fmt(f),
            NetError::OwnMove(error) => write!(f, "this side's own move was refused: {error}"),
            NetError::NotPlain(needs) => write!(
                f,
                "the plain protocol cannot express these rules: it needs {}. Use a rules file \
                 that says so, or leave out `--rules` or `--plain`",
                needs.join(", ")
            ),
            NetError::Channel(error) => error.fmt(f),
            NetError::Plain(error) => error.fmt(f),
            NetError::PeerIsFair => write!(f, "the peer speaks fair mode; {SAME_MODE}"),
            NetError::PeerIsPlain => write!(f, "the peer speaks the plain protocol; {SAME_MODE}"),
            NetError::NoGreeting(error) => write!(
                f,
                "{error}. It sent no greeting, so it may speak the plain protocol; {SAME_MODE}"
            ),
            NetError::Version(version) => write!(
                f,
                "the peer speaks version {version} of fair mode and this side version \
                 {FAIR_VERSION}; update the older program"
            ),
            NetError::SameRole => write!(f, "one side must be the host and the other the guest"),
            NetError::BadRules(reason) => {
                write!(f, "the peer's rules cannot be played: {}", Quoted(reason))
            }
            NetError::RulesDiffer => write!(
                f,
                "the two sides ask for different rules; give `--rules` to one side only, and the \
                 other will follow"
            ),
            NetError::FirstDiffers => write!(
                f,
                "the two sides disagree on who fires first; give `--first` to one side only"
            ),
            NetError::NotAMessage { line, reason } => write!(
                f,
                "the peer sent {}, which is not a message of fair mode: {}",
                Quoted(line),
                Quoted(reason)
            ),
            NetError::OutOfTurn { expected, got } => write!(
                f,
                "the peer sent a `{got}` message out of turn, when `{expected}` was due"
            ),
            NetError::IllegalShot(GameError::NoSuchWeapon(name)) => write!(
                f,
                "the peer fired {}, which is no special shot in these rules",
                Quoted(name)
            ),
            NetError::IllegalShot(error) => write!(f, "the peer's shot is not allowed: {error}"),
            NetError::Goodbye(reason) => write!(f, "the peer left, saying {}", Quoted(reason)),
            NetError::EndlessRepeats => write!(
                f,
                "the peer has repeated over {MAX_REPEATS} shots, so the game would never end"
            ),
            NetError::Unsinkable => write!(
                f,
                "every cell has been tried and the peer admits no defeat, so it has lied or its \
                 board is larger. The game has no winner"
            ),
            NetError::Cheat(cheat) => write!(f, "{cheat}. The game has no winner"),
        }
    }
}

impl std::error::Error for NetError {}

impl From<io::Error> for NetError {
    fn from(error: io::Error) -> NetError {
        NetError::Io(error)
    }
}

impl From<ChannelError> for NetError {
    fn from(error: ChannelError) -> NetError {
        NetError::Channel(error)
    }
}

impl From<Cheat> for NetError {
    fn from(cheat: Cheat) -> NetError {
        NetError::Cheat(cheat)
    }
}

/// How a peer failed to play fair. Shots are this side's own, counted from 1 with repeats.
#[derive(Debug)]
#[non_exhaustive]
pub enum Cheat {
    /// It gave an answer that no layout could make true.
    Impossible {
        /// Which shot it answered.
        number: usize,
        /// Where that shot was aimed.
        at: Coord,
        /// What is wrong with the answer.
        why: &'static str,
    },
    /// It gave an answer that its own layout contradicts. This is the first such answer.
    Lie {
        /// Which shot it answered.
        number: usize,
        /// Where that shot was aimed.
        at: Coord,
        /// The answer that it gave, in words.
        said: String,
        /// The true answer, in words.
        truth: String,
    },
    /// The layout that it revealed is not the one that it committed to.
    Moved {
        /// How many shots it had answered.
        shots: usize,
    },
    /// The layout that it committed to breaks the rules.
    IllegalFleet(GameError),
    /// It did not reveal its layout.
    NoReveal {
        /// How many shots it had answered.
        shots: usize,
        /// What happened instead.
        cause: Box<NetError>,
    },
}

impl fmt::Display for Cheat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cheat::Impossible { number, at, why } => write!(
                f,
                "the peer lied about shot {number} at {at}, with an impossible answer: {why}"
            ),
            Cheat::Lie {
                number,
                at,
                said,
                truth,
            } => write!(
                f,
                "the peer lied about shot {number} at {at}: it reported {said}, but its layout \
                 gives {truth}"
            ),
            Cheat::Moved { shots } => write!(
                f,
                "the peer moved a ship: the layout that it revealed after shot {shots} is not \
                 the one that it committed to before shot 1"
            ),
            Cheat::IllegalFleet(GameError::FleetIncomplete(_) | GameError::NoSuchShip(_)) => {
                write!(
                    f,
                    "the peer's fleet is illegal: it has the wrong number of ships"
                )
            }
            Cheat::IllegalFleet(error) => write!(f, "the peer's fleet is illegal: {error}"),
            Cheat::NoReveal { shots, cause } => write!(
                f,
                "the peer refused to reveal its layout after shot {shots}, so its answers cannot \
                 be checked ({cause})"
            ),
        }
    }
}

impl std::error::Error for Cheat {}
