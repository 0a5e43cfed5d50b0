//! Rules as TOML: the format of a rules file, which saved games and the network share.

use std::fmt::Write;
use std::iter;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::limits::{FILE_VERSION, MAX_SHIPS};
use super::{RepeatShot, Rules, RulesError, ShipFault, ShipSpec, Weapon};
use crate::Spacing;

/// The longest text that is read, in bytes. The largest rules that can be built are shorter.
const MAX_TEXT: usize = 64 * 1024;

/// The parser's words, and the same in the words of someone who writes rules.
const WORDING: [(&str, &str); 11] = [
    ("unknown field", "unknown key"),
    ("missing field", "missing key"),
    ("unknown variant", "unknown value"),
    ("expected usize", "expected a whole number from 0 up"),
    ("expected isize", "expected a whole number"),
    ("expected a boolean", "expected true or false"),
    (
        "wanted string or table",
        "expected \"retry\" or \"lose-turn\"",
    ),
    (
        "string values must be quoted, expected literal string",
        "a value is a number, true, false or text in straight \"quotes\"",
    ),
    (
        "map, expected a sequence",
        "a single table; use double brackets, as in [[ship]]",
    ),
    (
        "`count`, `one_hit`",
        "`count`, `one_hit`; keys of the whole game go above the first [[ship]]",
    ),
    (
        "`cells`, `uses`",
        "`cells`, `uses`; keys of the whole game go above the first [[weapon]]",
    ),
];

/// Read first, so that a newer file is not blamed for keys that this release does not know.
#[derive(Deserialize)]
struct Header {
    version: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    size: Option<usize>,
    ships_may_touch: Option<bool>,
    announce_sinkings: Option<bool>,
    repeat_shot: Option<RepeatName>,
    hit_earns_shot: Option<bool>,
    salvo: Option<bool>,
    ship: Option<Vec<ShipTable>>,
    weapon: Option<Vec<WeaponTable>>,
    #[serde(rename = "version")]
    _version: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RepeatName {
    Retry,
    LoseTurn,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[ship]] table")]
struct ShipTable {
    r#type: String,
    length: usize,
    count: Option<usize>,
    #[serde(default)]
    one_hit: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[weapon]] table")]
struct WeaponTable {
    name: String,
    cells: Vec<Offset>,
    uses: Option<usize>,
}

/// Read as a list, because a tuple would drop a third number in silence.
#[derive(Deserialize)]
#[serde(try_from = "Vec<isize>")]
struct Offset(isize, isize);

impl TryFrom<Vec<isize>> for Offset {
    type Error = &'static str;

    fn try_from(numbers: Vec<isize>) -> Result<Offset, Self::Error> {
        match numbers[..] {
            [rows, cols] => Ok(Offset(rows, cols)),
            _ => Err("each of the cells is two numbers, such as [-1, 0]"),
        }
    }
}

impl Rules {
    /// Reads the text of a rules file, of at most 64 KiB. A key that is left out has its
    /// `assignment` value. The text need not be trusted: time and memory are bounded.
    ///
    /// ```
    /// use rules::Rules;
    ///
    /// let rules = Rules::from_toml("size = 12\nsalvo = true")?;
    /// assert_eq!(rules.fleet(), Rules::assignment().fleet());
    /// assert_eq!(Rules::from_toml(&rules.to_toml())?, rules);
    /// # Ok::<(), rules::RulesError>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Rules, RulesError> {
        if text.len() > MAX_TEXT {
            return Err(RulesError::TooLong(MAX_TEXT));
        }
        let version = parse::<Header>(text)?.version.unwrap_or(1);
        if version != FILE_VERSION {
            return Err(RulesError::Version(version));
        }
        let file: RulesFile = parse(text)?;

        let mut rules = Rules::builder();
        rules.size = file.size.unwrap_or(rules.size);
        rules.announce_sinkings = file.announce_sinkings.unwrap_or(rules.announce_sinkings);
        rules.hit_earns_shot = file.hit_earns_shot.unwrap_or(rules.hit_earns_shot);
        rules.salvo = file.salvo.unwrap_or(rules.salvo);
        rules.spacing = match file.ships_may_touch {
            Some(true) => Spacing::MayTouch,
            Some(false) => Spacing::Apart,
            None => rules.spacing,
        };
        rules.repeat_shot = match file.repeat_shot {
            Some(RepeatName::Retry) => RepeatShot::Retry,
            Some(RepeatName::LoseTurn) => RepeatShot::LoseTurn,
            None => rules.repeat_shot,
        };
        if let Some(tables) = file.ship {
            rules.fleet = fleet(&tables)?;
        }
        if let Some(tables) = file.weapon {
            rules.weapons = tables.iter().map(weapon).collect();
        }
        rules.build()
    }

    /// The text of a rules file with every rule given, which [`Rules::from_toml`] reads back as
    /// these rules.
    pub fn to_toml(&self) -> String {
        let mut text = String::new();
        self.write_toml(&mut text)
            .expect("writing to a string cannot fail");
        text
    }

    fn write_toml(&self, out: &mut String) -> std::fmt::Result {
        let may_touch = self.spacing() == Spacing::MayTouch;
        let repeat_shot = match self.repeat_shot() {
            RepeatShot::Retry => "retry",
            RepeatShot::LoseTurn => "lose-turn",
        };
        writeln!(out, "size = {}", self.size())?;
        writeln!(out, "ships_may_touch = {may_touch}")?;
        writeln!(out, "announce_sinkings = {}", self.announces_sinkings())?;
        writeln!(out, "repeat_shot = \"{repeat_shot}\"")?;
        writeln!(out, "hit_earns_shot = {}", self.hit_earns_shot())?;
        writeln!(out, "salvo = {}", self.salvo())?;
        for alike in self.fleet().chunk_by(PartialEq::eq) {
            writeln!(out, "\n[[ship]]")?;
            writeln!(out, "type = {}", toml::Value::from(alike[0].name()))?;
            writeln!(out, "length = {}", alike[0].length())?;
            writeln!(out, "count = {}", alike.len())?;
            writeln!(out, "one_hit = {}", alike[0].is_one_hit())?;
        }
        for weapon in self.weapons() {
            let cells: Vec<[isize; 2]> = weapon.pattern().iter().map(|&c| c.into()).collect();
            writeln!(out, "\n[[weapon]]")?;
            writeln!(out, "name = {}", toml::Value::from(weapon.name()))?;
            writeln!(out, "cells = {cells:?}")?;
            writeln!(out, "uses = {}", weapon.uses())?;
        }
        Ok(())
    }
}

fn fleet(tables: &[ShipTable]) -> Result<Vec<ShipSpec>, RulesError> {
    let count = |table: &ShipTable| table.count.unwrap_or(1);
    // Counted before any is made, so that an absurd count takes no memory.
    let total = tables.iter().map(count).fold(0, usize::saturating_add);
    if total > MAX_SHIPS {
        return Err(RulesError::ShipCount(total));
    }
    let mut fleet = Vec::new();
    for table in tables {
        if count(table) == 0 {
            return Err(RulesError::Ship(table.r#type.clone(), ShipFault::ZeroCount));
        }
        let ship = ShipSpec::new(&table.r#type, table.length);
        let ship = if table.one_hit { ship.one_hit() } else { ship };
        fleet.extend(iter::repeat_n(ship, count(table)));
    }
    Ok(fleet)
}

fn weapon(table: &WeaponTable) -> Weapon {
    let pattern = table.cells.iter().map(|cell| (cell.0, cell.1)).collect();
    Weapon::new(&table.name, pattern, table.uses.unwrap_or(1))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, RulesError> {
    toml::from_str(text).map_err(|error| syntax_error(text, &error))
}

/// Puts the parser's complaint on one line, beside the line that it is about.
fn syntax_error(text: &str, error: &toml::de::Error) -> RulesError {
    let offset = error.span().map_or(0, |span| span.start);
    let line_breaks = text.bytes().take(offset).filter(|&b| b == b'\n').count();
    let reword = |reason: String, &(theirs, ours): &(&str, &str)| reason.replace(theirs, ours);
    let reason = WORDING.iter().fold(error.message().trim().into(), reword);
    RulesError::Syntax {
        line: line_breaks + 1,
        text: text.lines().nth(line_breaks).unwrap_or("").trim().into(),
        reason,
    }
}
