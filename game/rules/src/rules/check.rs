//! What makes a set of house rules playable.

use board::MAX_SIZE;

use super::builder::RulesBuilder;
use super::error::{RulesError, ShipFault, WeaponFault};
use super::limits::{MAX_NAME, MAX_PATTERN, MAX_SHIPS, MAX_USES, MAX_WEAPONS};
use super::pieces::{ShipSpec, Weapon};

/// Words that a player types for something other than a special shot.
const COMMANDS: [&str; 6] = ["board", "exit", "help", "hint", "quit", "save"];

/// The letter X in Latin, Cyrillic, Greek and full width, and the crosses that resemble it.
const LIKE_A_HIT: &str = "Xx\u{425}\u{445}\u{3a7}\u{3c7}\u{ff38}\u{ff58}\u{2169}×╳✕✖✗✘❌";
/// The hyphen, the dashes and the minus signs.
const LIKE_A_MISS: &str = "-\u{2010}\u{2011}\u{2012}–—―−─\u{ff0d}➖";
/// Letters and signs that count as printable, but are drawn as nothing.
const LIKE_WATER: &str = "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}";

/// Checks all but whether the fleet fits, which takes a search.
pub(super) fn check(rules: &RulesBuilder) -> Result<(), RulesError> {
    if !(2..=MAX_SIZE).contains(&rules.size) {
        return Err(RulesError::Size(rules.size));
    }
    if !(1..=MAX_SHIPS).contains(&rules.fleet.len()) {
        return Err(RulesError::ShipCount(rules.fleet.len()));
    }
    if rules.weapons.len() > MAX_WEAPONS {
        return Err(RulesError::WeaponCount(rules.weapons.len()));
    }
    for ship in &rules.fleet {
        check_ship(ship, rules).map_err(|fault| RulesError::Ship(ship.name().into(), fault))?;
    }
    for weapon in &rules.weapons {
        check_weapon(weapon, &rules.weapons)
            .map_err(|fault| RulesError::Weapon(weapon.name().into(), fault))?;
    }
    Ok(())
}

fn check_ship(ship: &ShipSpec, rules: &RulesBuilder) -> Result<(), ShipFault> {
    let name = ship.name();
    let symbol = name.chars().next().ok_or(ShipFault::NameLength)?;
    let is_unlike_namesake = |other: &ShipSpec| other.name() == name && other != ship;
    if name.chars().count() > MAX_NAME {
        Err(ShipFault::NameLength)
    } else if symbol.is_whitespace() || LIKE_WATER.contains(symbol) {
        Err(ShipFault::SymbolLikeWater)
    } else if !is_printable(name) {
        Err(ShipFault::Unprintable)
    } else if LIKE_A_HIT.contains(symbol) {
        Err(ShipFault::SymbolLikeHit)
    } else if LIKE_A_MISS.contains(symbol) {
        Err(ShipFault::SymbolLikeMiss)
    } else if !(1..=rules.size).contains(&ship.length()) {
        Err(ShipFault::Length {
            length: ship.length(),
            size: rules.size,
        })
    } else if rules.fleet.iter().any(is_unlike_namesake) {
        Err(ShipFault::Ambiguous)
    } else if ship.is_one_hit() && !rules.announce_sinkings {
        Err(ShipFault::WreckWouldTell)
    } else {
        Ok(())
    }
}

fn check_weapon(weapon: &Weapon, all: &[Weapon]) -> Result<(), WeaponFault> {
    let name = weapon.name().to_lowercase();
    let namesakes = all.iter().filter(|w| w.name().to_lowercase() == name);
    if !is_word(weapon.name()) {
        Err(WeaponFault::NotAWord)
    } else if COMMANDS.contains(&name.as_str()) {
        Err(WeaponFault::IsACommand)
    } else if namesakes.count() > 1 {
        Err(WeaponFault::Ambiguous)
    } else if !(1..=MAX_USES).contains(&weapon.uses()) {
        Err(WeaponFault::Uses(weapon.uses()))
    } else {
        check_pattern(weapon.pattern())
    }
}

fn check_pattern(pattern: &[(isize, isize)]) -> Result<(), WeaponFault> {
    if !(1..=MAX_PATTERN).contains(&pattern.len()) {
        return Err(WeaponFault::CellCount(pattern.len()));
    }
    for (index, &(rows, cols)) in pattern.iter().enumerate() {
        if rows.unsigned_abs().max(cols.unsigned_abs()) >= MAX_SIZE {
            return Err(WeaponFault::CellTooFar(rows, cols));
        }
        if pattern[..index].contains(&(rows, cols)) {
            return Err(WeaponFault::CellTwice(rows, cols));
        }
    }
    Ok(())
}

/// Whether `name` can be typed before a cell, and cannot be taken for part of one.
fn is_word(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    name.starts_with(char::is_alphabetic)
        && name.chars().all(is_allowed)
        && name.chars().count() <= MAX_NAME
        && is_printable(name)
}

/// Whether `text` is free of characters that are invisible or that steer a terminal. These are
/// the ones that `escape_debug` escapes, besides quotes and backslashes.
fn is_printable(text: &str) -> bool {
    let unquoted = text.replace(['\'', '"', '\\'], ".");
    unquoted.escape_debug().eq(unquoted.chars())
}
