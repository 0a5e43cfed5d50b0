//! Agreeing the version, the rules and who starts.

use super::message::{Hello, Message, Protocol, parse, send};
use crate::channel::{Channel, ChannelError};
use crate::net::terms::{FAIR_NAME, FAIR_VERSION};
use crate::net::{NetError, Terms};
use crate::{Player, Rules};

/// Exchanges greetings, and returns the rules and which player this side is. Both sides work out
/// the same result from the same two greetings, so nothing needs confirming.
pub(super) fn agree(channel: &mut dyn Channel, terms: &Terms) -> Result<(Rules, Player), NetError> {
    let mine = Hello {
        protocol: Protocol::Fair,
        version: FAIR_VERSION,
        role: terms.role,
        first: terms.first,
        rules: terms.rules.as_ref().map(table_of),
    };
    // A peer that has already hung up may have left a line that says why, so read in any case.
    let _ = send(channel, &Message::Hello(mine));
    let theirs = receive_hello(channel)?;

    if theirs.role == terms.role {
        return Err(NetError::SameRole);
    }
    let their_rules = theirs.rules.as_ref().map(rules_of).transpose()?;
    let rules = settle(terms.rules.clone(), their_rules, NetError::RulesDiffer)?;
    let first = settle(terms.first, theirs.first, NetError::FirstDiffers)?;
    Ok((
        rules.unwrap_or_else(Rules::assignment),
        terms.role.player(first),
    ))
}

fn receive_hello(channel: &mut dyn Channel) -> Result<Hello, NetError> {
    let line = channel.read().map_err(|error| match error {
        // A plain program that is waiting for a guess says nothing, or gives up on our greeting.
        ChannelError::Closed | ChannelError::TimedOut { .. } => NetError::NoGreeting(error),
        error => error.into(),
    })?;
    if line.trim_start().to_lowercase().starts_with("guess") {
        return Err(NetError::PeerIsPlain);
    }
    // Another version may have other fields, so its number is looked at before they are.
    if let Ok(json) = serde_json::from_str::<serde_json::Value>(&line)
        && json["protocol"] == FAIR_NAME
        && let Some(version) = json["version"].as_u64()
        && version != FAIR_VERSION
    {
        return Err(NetError::Version(version));
    }
    match parse(line)? {
        Message::Hello(hello) => Ok(hello),
        other => Err(other.out_of_turn("hello")),
    }
}

/// What either side asked for, unless they asked for different things.
fn settle<T: PartialEq>(
    mine: Option<T>,
    theirs: Option<T>,
    conflict: NetError,
) -> Result<Option<T>, NetError> {
    match (mine, theirs) {
        (Some(mine), Some(theirs)) if mine != theirs => Err(conflict),
        (mine, theirs) => Ok(mine.or(theirs)),
    }
}

fn table_of(rules: &Rules) -> toml::Table {
    rules.to_toml().parse().expect("`to_toml` writes TOML")
}

/// Goes by way of a rules file's text, so that a peer's rules get the same checks as a file.
fn rules_of(table: &toml::Table) -> Result<Rules, NetError> {
    let text = toml::to_string(table).map_err(|error| NetError::BadRules(error.to_string()))?;
    Rules::from_toml(&text).map_err(|error| NetError::BadRules(error.to_string()))
}
