//! The messages of fair mode, each one line of JSON.

use serde::{Deserialize, Serialize};

use super::cell::WireCell;
use super::secret::{Hex, Secret};
use crate::channel::Channel;
use crate::net::driver::Answer;
use crate::net::{NetError, Role};
use crate::{Coord, Player, Report, Shot, ShotResult, Strike};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Message {
    Hello(Hello),
    Commit { hash: Hex },
    Shot(WireShot),
    Reply(WireReply),
    Reveal(Secret),
    Bye { reason: String },
}

impl Message {
    /// The error for this message, when one of type `expected` was due.
    pub fn out_of_turn(self, expected: &'static str) -> NetError {
        let got = match self {
            Message::Hello(_) => "hello",
            Message::Commit { .. } => "commit",
            Message::Shot(_) => "shot",
            Message::Reply(_) => "reply",
            Message::Reveal(_) => "reveal",
            // A goodbye may come at any time.
            Message::Bye { reason } => return NetError::Goodbye(reason),
        };
        NetError::OutOfTurn { expected, got }
    }
}

pub(super) fn send(channel: &mut dyn Channel, message: &Message) -> Result<(), NetError> {
    let line = serde_json::to_string(message).expect("every key of a message is a string");
    Ok(channel.write(&line)?)
}

pub(super) fn receive(channel: &mut dyn Channel) -> Result<Message, NetError> {
    parse(channel.read()?)
}

pub(super) fn parse(line: String) -> Result<Message, NetError> {
    serde_json::from_str(&line).map_err(|error| NetError::NotAMessage {
        reason: error.to_string(),
        line,
    })
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    pub protocol: Protocol,
    pub version: u64,
    pub role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Role>,
    /// The keys and values of a rules file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<toml::Table>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Protocol {
    #[serde(rename = "battleship-fair")]
    Fair,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct WireShot {
    at: WireCell,
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<String>,
}

impl From<&Shot> for WireShot {
    fn from(shot: &Shot) -> WireShot {
        WireShot {
            at: shot.at.into(),
            weapon: shot.weapon.clone(),
        }
    }
}

impl From<WireShot> for Shot {
    fn from(shot: WireShot) -> Shot {
        Shot {
            at: shot.at.into(),
            weapon: shot.weapon,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct WireReply {
    strikes: Vec<WireStrike>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    salvo: Option<usize>,
}

impl WireReply {
    /// What this says of `player`'s `shot`.
    pub fn into_answer(self, player: Player, shot: Shot) -> Answer {
        let strikes = self.strikes.into_iter().map(Strike::from).collect();
        Answer {
            report: Report {
                player,
                shot,
                strikes,
            },
            won: self.won,
            salvo: self.salvo,
        }
    }
}

impl From<&Answer> for WireReply {
    fn from(answer: &Answer) -> WireReply {
        WireReply {
            strikes: answer.report.strikes.iter().map(WireStrike::from).collect(),
            won: answer.won,
            salvo: answer.salvo,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct WireStrike {
    at: WireCell,
    #[serde(flatten)]
    result: WireResult,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum WireResult {
    Miss,
    Hit,
    Sunk {
        ship: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        wreck: Vec<WireCell>,
    },
    Repeat,
}

impl From<&Strike> for WireStrike {
    fn from(strike: &Strike) -> WireStrike {
        let result = match &strike.result {
            ShotResult::Miss => WireResult::Miss,
            ShotResult::Hit => WireResult::Hit,
            ShotResult::Sunk { name, wreck } => WireResult::Sunk {
                ship: name.clone(),
                wreck: wreck.iter().map(|&cell| cell.into()).collect(),
            },
            ShotResult::AlreadyTried => WireResult::Repeat,
        };
        let at = strike.at.into();
        WireStrike { at, result }
    }
}

impl From<WireStrike> for Strike {
    fn from(strike: WireStrike) -> Strike {
        let result = match strike.result {
            WireResult::Miss => ShotResult::Miss,
            WireResult::Hit => ShotResult::Hit,
            WireResult::Sunk { ship, wreck } => ShotResult::Sunk {
                name: ship,
                wreck: wreck.into_iter().map(Coord::from).collect(),
            },
            WireResult::Repeat => ShotResult::AlreadyTried,
        };
        let at = strike.at.into();
        Strike { at, result }
    }
}
