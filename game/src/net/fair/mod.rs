//! Fair mode, for a peer that is not trusted. Each side commits to its layout before the first
//! shot and reveals it after the last, and the other then checks every reply against it.

mod audit;
mod cell;
mod greeting;
mod message;
mod secret;

use super::driver::{Answer, Side, Wire, connected};
use super::{Captain, Finish, NetError, Terms};
use crate::channel::{Channel, ChannelError};
use crate::{Board, Chart, Shot, Turns};
use audit::{AnswerLog, true_answer};
use message::{Message, receive, send};
use secret::Secret;

/// Plays one side of a game in fair mode. It finishes only if the peer's revealed layout is the
/// one that it committed to, is legal, and bears out every reply.
pub fn play_fair(
    channel: &mut dyn Channel,
    terms: &Terms,
    captain: &mut dyn Captain,
) -> Result<Finish, NetError> {
    connected(channel, captain, |channel, captain| {
        let result = play(channel, terms, captain);
        if let Some(reason) = result.as_ref().err().and_then(parting_words) {
            // A courtesy, which changes nothing if the peer is no longer there.
            let _ = send(channel, &Message::Bye { reason });
        }
        result
    })
}

fn play(
    channel: &mut dyn Channel,
    terms: &Terms,
    captain: &mut dyn Captain,
) -> Result<Finish, NetError> {
    let (rules, me) = greeting::agree(channel, terms)?;
    let layout = captain.layout(&rules)?.ok_or(NetError::Quit)?;
    let mut side = Side::new(me, &rules, &layout)?;

    let secret = Secret::new(&layout);
    let hash = secret.commitment(terms.role);
    send(channel, &Message::Commit { hash })?;
    let commitment = match receive(channel)? {
        Message::Commit { hash } => hash,
        other => return Err(other.out_of_turn("commit")),
    };

    let answers = AnswerLog::default();
    let mut wire = Fair { channel, answers };
    let winner = side.play(&mut wire, captain)?;
    let answers = wire.answers;

    let theirs = exchange(channel, secret).map_err(|cause| match winner {
        Some(_) => answers.no_reveal(cause).into(),
        None => NetError::Unsinkable,
    })?;
    if theirs.commitment(terms.role.other()) != commitment {
        return Err(answers.moved().into());
    }
    let board = answers.audit(&rules, &theirs.layout(), me.other())?;
    Ok(side.finish(
        winner.ok_or(NetError::Unsinkable)?,
        Some(board.owner_view()),
    ))
}

/// What it means that the peer hung up after `line`, if that is a message of fair mode.
pub(super) fn departure_after(line: &str) -> Option<NetError> {
    match message::parse(line.to_string()).ok()? {
        Message::Bye { reason } => Some(NetError::Goodbye(reason)),
        _ => Some(ChannelError::Closed.into()),
    }
}

/// Reveals this side's secret, and returns the peer's.
fn exchange(channel: &mut dyn Channel, secret: Secret) -> Result<Secret, NetError> {
    // A peer that has revealed and hung up has done its part, so only the read can fail this.
    let _ = send(channel, &Message::Reveal(secret));
    match receive(channel)? {
        Message::Reveal(theirs) => Ok(theirs),
        other => Err(other.out_of_turn("reveal")),
    }
}

/// What to tell the peer of `error`, if it can be told and does not know.
fn parting_words(error: &NetError) -> Option<String> {
    match error {
        NetError::Goodbye(_) | NetError::PeerIsPlain | NetError::NoGreeting(_) => None,
        // This side's own troubles are none of the peer's business.
        NetError::Quit | NetError::Io(_) | NetError::OwnMove(_) => Some(NetError::Quit.to_string()),
        error => Some(error.to_string()),
    }
}

struct Fair<'a> {
    channel: &'a mut dyn Channel,
    answers: AnswerLog,
}

impl Wire for Fair<'_> {
    fn my_guess(&mut self, shot: Shot, turns: &Turns, chart: &Chart) -> Result<Answer, NetError> {
        send(self.channel, &Message::Shot((&shot).into()))?;
        let answer = match receive(self.channel)? {
            Message::Reply(reply) => reply.into_answer(turns.current(), shot),
            other => return Err(other.out_of_turn("reply")),
        };
        self.answers.add(&answer, turns, chart)?;
        Ok(answer)
    }

    fn your_guess(&mut self, board: &mut Board, turns: &Turns) -> Result<Answer, NetError> {
        let shot = match receive(self.channel)? {
            Message::Shot(shot) => shot.into(),
            other => return Err(other.out_of_turn("shot")),
        };
        let answer = true_answer(shot, board, turns).map_err(NetError::IllegalShot)?;
        send(self.channel, &Message::Reply((&answer).into()))?;
        Ok(answer)
    }
}
