//! Plain mode, in which every message passes through [`protocol`].

use super::driver::{Answer, Side, Wire, connected};
use super::terms::FAIR_NAME;
use super::{Captain, Finish, NetError, Terms};
use crate::channel::{Channel, ProtocolError, Reply};
use crate::{
    Board, Chart, Coord, Player, RepeatShot, Report, Rules, ShipSpec, Shot, ShotResult, Strike,
    Turns, protocol,
};

/// Plays one side of a game in the plain protocol, taking the peer at its word.
///
/// Nothing is agreed on the wire, so the peer must have been given the same size and the same
/// first player. Its fleet may differ.
pub fn play_plain(
    channel: &mut dyn Channel,
    terms: &Terms,
    captain: &mut dyn Captain,
) -> Result<Finish, NetError> {
    let rules = plain_rules(terms)?;
    // Placing comes first, so that a program at the other end is not kept waiting.
    let layout = captain.layout(&rules)?.ok_or(NetError::Quit)?;
    let mut side = Side::new(terms.role.player(terms.first), &rules, &layout)?;
    connected(channel, captain, |channel, captain| {
        let winner = side.play(&mut Plain { channel }, captain)?;
        Ok(side.finish(winner.ok_or(NetError::Unsinkable)?, None))
    })
}

/// The rules that [`play_plain`] plays on these terms, unless the protocol cannot express them.
pub fn plain_rules(terms: &Terms) -> Result<Rules, NetError> {
    let rules = terms.rules.clone().unwrap_or_else(Rules::plain);
    let has_one_hit = rules.fleet().iter().any(ShipSpec::is_one_hit);
    let retries = rules.repeat_shot() == RepeatShot::Retry;
    let needs = [
        (rules.announces_sinkings(), "announce_sinkings = false"),
        (retries, "repeat_shot = \"lose-turn\""),
        (rules.hit_earns_shot(), "hit_earns_shot = false"),
        (rules.salvo(), "salvo = false"),
        (has_one_hit, "no one_hit ship"),
        (!rules.weapons().is_empty(), "no [[weapon]]"),
    ];
    let unmet = needs.into_iter().filter(|&(unmet, _)| unmet);
    let unmet: Vec<&str> = unmet.map(|(_, need)| need).collect();
    if unmet.is_empty() {
        Ok(rules)
    } else {
        Err(NetError::NotPlain(unmet))
    }
}

struct Plain<'a> {
    channel: &'a mut dyn Channel,
}

impl Wire for Plain<'_> {
    fn my_guess(&mut self, shot: Shot, turns: &Turns, _: &Chart) -> Result<Answer, NetError> {
        let reply = protocol::my_turn(self.channel, shot.at).map_err(diagnose)?;
        Ok(answer(turns.current(), shot.at, reply))
    }

    fn your_guess(&mut self, board: &mut Board, turns: &Turns) -> Result<Answer, NetError> {
        let (at, reply) = protocol::your_turn(self.channel, board).map_err(diagnose)?;
        Ok(answer(turns.current(), at, reply))
    }
}

fn answer(player: Player, at: Coord, reply: Reply) -> Answer {
    let result = match reply {
        Reply::Miss => ShotResult::Miss,
        Reply::Hit | Reply::Win => ShotResult::Hit,
        Reply::Repeat => ShotResult::AlreadyTried,
    };
    Answer {
        report: Report {
            player,
            shot: at.into(),
            strikes: vec![Strike { at, result }],
        },
        won: reply == Reply::Win,
        salvo: None,
    }
}

fn diagnose(error: ProtocolError) -> NetError {
    match error {
        ProtocolError::NotAMessage(line) if line.contains(FAIR_NAME) => NetError::PeerIsFair,
        ProtocolError::Channel(error) => NetError::Channel(error),
        error => NetError::Plain(error),
    }
}
