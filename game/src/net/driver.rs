//! One side of a game, whatever is spoken on the wire: my guess, your guess, shut down.

use super::terms::MAX_REPEATS;
use super::{Captain, Event, NetError};
use crate::channel::Channel;
use crate::{
    Board, Cell, Chart, GameError, Grid, Placement, Player, Report, Rules, Shot, Turns, View,
};

/// A game that was played to its end.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    /// Who sank the whole opposing fleet.
    pub winner: Player,
    /// This side's last view, which says which player it was.
    pub view: View,
    /// The peer's board with its ships, once checked. The plain protocol never shows it.
    pub revealed: Option<Grid<Cell>>,
}

/// All that the defender tells of one shot.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Answer {
    pub report: Report,
    /// Whether the shot sank the last ship.
    pub won: bool,
    /// How many shots the defender now gets, if the shot ended a turn under the salvo rule.
    pub salvo: Option<usize>,
}

impl Answer {
    /// Moves `turns` past this shot.
    pub fn advance(&self, turns: &mut Turns) {
        // The count of ships afloat matters only when a salvo begins, and then it was told.
        turns.advance(&self.report, self.salvo.unwrap_or(1));
    }
}

/// A protocol: how one shot and its answer cross the channel.
pub(super) trait Wire {
    /// Fires `shot` at the peer, whose waters are on `chart`, and returns what the peer says.
    fn my_guess(&mut self, shot: Shot, turns: &Turns, chart: &Chart) -> Result<Answer, NetError>;

    /// Takes the peer's shot on `board`, and returns what the peer was told.
    fn your_guess(&mut self, board: &mut Board, turns: &Turns) -> Result<Answer, NetError>;
}

/// One side's own board, and what it knows of the game.
pub(super) struct Side {
    me: Player,
    board: Board,
    turns: Turns,
    history: Vec<Report>,
}

impl Side {
    pub fn new(me: Player, rules: &Rules, layout: &[Placement]) -> Result<Side, NetError> {
        Ok(Side {
            me,
            board: lay_out(rules, layout, me).map_err(NetError::OwnMove)?,
            turns: Turns::new(rules),
            history: Vec::new(),
        })
    }

    /// Takes turns until a fleet has sunk, and returns the winner. Returns `None` if every cell
    /// of the peer's board has been tried and the peer still admits no defeat.
    pub fn play(
        &mut self,
        wire: &mut dyn Wire,
        captain: &mut dyn Captain,
    ) -> Result<Option<Player>, NetError> {
        captain.notice(Event::Started(&self.view()))?;
        let mut chart = Chart::new(self.turns.rules());
        let mut repeats = 0;
        loop {
            let shooter = self.turns.current();
            let answer = if shooter == self.me {
                let shot = captain.shot(&self.view())?.ok_or(NetError::Quit)?;
                self.turns.check(&shot).map_err(NetError::OwnMove)?;
                wire.my_guess(shot, &self.turns, &chart)?
            } else {
                captain.notice(Event::Waiting)?;
                wire.your_guess(&mut self.board, &self.turns)?
            };
            answer.advance(&mut self.turns);
            let Answer { report, won, .. } = answer;
            captain.notice(Event::Fired(&report))?;
            if shooter == self.me {
                chart.record_report(&report);
            } else {
                repeats += usize::from(report.is_repeat());
            }
            self.history.push(report);

            if won {
                return Ok(Some(shooter));
            }
            if !chart.marks().coords().any(|at| chart.is_untried(at)) {
                return Ok(None);
            }
            if repeats > MAX_REPEATS {
                return Err(NetError::EndlessRepeats);
            }
        }
    }

    pub fn finish(&self, winner: Player, revealed: Option<Grid<Cell>>) -> Finish {
        Finish {
            winner,
            view: self.view(),
            revealed,
        }
    }

    fn view(&self) -> View {
        View::new(self.me, &self.board, &self.turns, &self.history)
    }
}

/// `owner`'s board, with one ship of the fleet on each placement.
pub(super) fn lay_out(
    rules: &Rules,
    layout: &[Placement],
    owner: Player,
) -> Result<Board, GameError> {
    if layout.len() < rules.fleet().len() {
        return Err(GameError::FleetIncomplete(owner));
    }
    if layout.len() > rules.fleet().len() {
        return Err(GameError::NoSuchShip("extra ship".to_string()));
    }
    let mut board = Board::new(rules.size());
    for (ship, &at) in rules.fleet().iter().zip(layout) {
        rules.place(ship, at, &mut board)?;
    }
    Ok(board)
}

/// Opens `channel`, runs `game` on it, and closes it however the game ends.
pub(super) fn connected(
    channel: &mut dyn Channel,
    captain: &mut dyn Captain,
    game: impl FnOnce(&mut dyn Channel, &mut dyn Captain) -> Result<Finish, NetError>,
) -> Result<Finish, NetError> {
    captain.notice(Event::Opening)?;
    channel.open()?;
    let result = match captain.notice(Event::Connected) {
        Ok(()) => game(channel, captain),
        Err(error) => Err(error.into()),
    };
    channel.close();
    result
}
