//! Why a set of rules cannot be played. Messages use the keys of a rules file.

use std::fmt;

use board::MAX_SIZE;

use super::limits::{FILE_VERSION, MAX_NAME, MAX_PATTERN, MAX_SHIPS, MAX_USES, MAX_WEAPONS};
use crate::LayoutError;

/// Why a set of rules cannot be played. It prints as one line that is safe for a terminal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The size is not from 2 to 26.
    Size(usize),
    /// The fleet has this many ships, which is none or too many.
    ShipCount(usize),
    /// There are this many kinds of special shot, which is too many.
    WeaponCount(usize),
    /// The ship of this name is at fault.
    Ship(String, ShipFault),
    /// The special shot of this name is at fault.
    Weapon(String, WeaponFault),
    /// No layout was found for the fleet.
    Layout(LayoutError),
    /// The text is longer than this many bytes.
    TooLong(usize),
    /// The text names this format version, which this release does not read.
    Version(usize),
    /// The text is not TOML, or has an unknown key or a value of the wrong kind.
    Syntax {
        /// The line's number, from 1.
        line: usize,
        /// What stands on that line.
        text: String,
        /// What is wrong with it.
        reason: String,
    },
}

/// What is wrong with one ship of a fleet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShipFault {
    /// Its name is empty or too long.
    NameLength,
    /// Its name holds a control character or an invisible one.
    Unprintable,
    /// Its symbol would read as a hit.
    SymbolLikeHit,
    /// Its symbol would read as a miss.
    SymbolLikeMiss,
    /// Its symbol would read as open water.
    SymbolLikeWater,
    /// It has no cells, or is longer than the board.
    Length {
        /// The ship's length.
        length: usize,
        /// The board's size.
        size: usize,
    },
    /// A rules file asks for none of it.
    ZeroCount,
    /// Another ship has the same name, but is not alike.
    Ambiguous,
    /// It sinks on one hit, while sinkings are silent.
    WreckWouldTell,
}

/// What is wrong with one special shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeaponFault {
    /// Its name is not one short word that starts with a letter.
    NotAWord,
    /// Its name is a command, such as `help`.
    IsACommand,
    /// Another special shot has the same name.
    Ambiguous,
    /// It has this many uses, which is none or too many.
    Uses(usize),
    /// It has this many cells, which is none or too many.
    CellCount(usize),
    /// This cell is too far from the aim to be on any board.
    CellTooFar(isize, isize),
    /// This cell is listed twice.
    CellTwice(isize, isize),
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "size is {size}, but must be from 2 to {MAX_SIZE}"),
            Self::ShipCount(count) => write!(
                f,
                "the fleet's count of ships is {count}, but must be from 1 to {MAX_SHIPS}"
            ),
            Self::WeaponCount(count) => write!(
                f,
                "there are {count} kinds of weapon, but the limit is {MAX_WEAPONS}"
            ),
            Self::Ship(name, fault) => write!(f, "ship \"{}\": {fault}", excerpt(name, 40)),
            Self::Weapon(name, fault) => write!(f, "weapon \"{}\": {fault}", excerpt(name, 40)),
            Self::Layout(error) => write!(f, "{error}; use fewer ships or a larger size"),
            Self::TooLong(limit) => write!(f, "the rules are longer than {} KiB", limit / 1024),
            Self::Version(version) => write!(
                f,
                "version is {version}, but this release reads rules of format {FILE_VERSION}; \
                 update the game, or write version = {FILE_VERSION}"
            ),
            Self::Syntax { line, text, reason } => {
                let (text, reason) = (excerpt(text, 60), excerpt(reason, 240));
                write!(f, "line {line} ({text}): {reason}")
            }
        }
    }
}

impl std::error::Error for RulesError {}

impl fmt::Display for ShipFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reads_as = |f: &mut fmt::Formatter<'_>, what| {
            write!(
                f,
                "its symbol would read as {what}; start its type with another letter"
            )
        };
        match self {
            Self::NameLength => write!(f, "its type must have 1 to {MAX_NAME} characters"),
            Self::Unprintable => write!(f, "its type has a character that does not print"),
            Self::SymbolLikeHit => reads_as(f, "a hit (X)"),
            Self::SymbolLikeMiss => reads_as(f, "a miss (-)"),
            Self::SymbolLikeWater => reads_as(f, "open water"),
            Self::Length { length, size } => write!(
                f,
                "length is {length}, but must be from 1 to {size} to fit a board of size {size}"
            ),
            Self::ZeroCount => write!(f, "count is 0; give at least 1, or remove the ship"),
            Self::Ambiguous => write!(
                f,
                "two ships of this type differ in length or one_hit; rename one of them"
            ),
            Self::WreckWouldTell => write!(
                f,
                "one_hit cannot go with announce_sinkings = false, since the wreck would tell; \
                 announce sinkings, or list a fleet without a one_hit ship"
            ),
        }
    }
}

impl fmt::Display for WeaponFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAWord => write!(
                f,
                "players type its name, so that must be one word of up to {MAX_NAME} letters, \
                 digits, - or _, starting with a letter"
            ),
            Self::IsACommand => write!(f, "its name is a command of the game; choose another"),
            Self::Ambiguous => write!(f, "two weapons have this name; rename one of them"),
            Self::Uses(uses) => write!(f, "uses is {uses}, but must be from 1 to {MAX_USES}"),
            Self::CellCount(count) => {
                write!(f, "it has {count} cells, but needs 1 to {MAX_PATTERN}")
            }
            Self::CellTooFar(rows, cols) => write!(
                f,
                "cells has [{rows}, {cols}], but no board reaches further than {} from the aim",
                MAX_SIZE - 1
            ),
            Self::CellTwice(rows, cols) => write!(f, "cells has [{rows}, {cols}] twice"),
        }
    }
}

/// The first `limit` characters of someone else's text, with those that do not print escaped.
fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for c in text.chars().take(limit) {
        match c {
            '\'' | '"' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(limit).is_some() {
        shown.push_str("...");
    }
    shown
}
