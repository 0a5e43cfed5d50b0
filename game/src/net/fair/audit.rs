//! Checking the peer's answers: at once for what no board could say, and in full at the end.

use crate::net::driver::{Answer, lay_out};
use crate::net::{Cheat, NetError};
use crate::{
    Board, Chart, GameError, Placement, Player, Report, Rules, Shot, ShotResult, Strike, Turns,
};

/// Fires the current player's `shot` at `board`, and says what an honest defender would.
pub(super) fn true_answer(
    shot: Shot,
    board: &mut Board,
    turns: &Turns,
) -> Result<Answer, GameError> {
    let report = turns.strike(shot, board)?;
    let won = board.all_sunk();
    // Told only when it is needed, since it gives away sinkings that may be silent.
    let salvo = (!won && begins_salvo(&report, turns)).then(|| board.num_afloat());
    Ok(Answer { report, won, salvo })
}

/// Whether `report` ends a turn under the salvo rule.
fn begins_salvo(report: &Report, turns: &Turns) -> bool {
    if !turns.rules().salvo() {
        return false;
    }
    let mut after = turns.clone();
    after.advance(report, 1);
    after.current() != turns.current()
}

/// Each answer that the peer has given, with the state of the turns before it.
#[derive(Default)]
pub(super) struct AnswerLog {
    entries: Vec<(Turns, Answer)>,
}

impl AnswerLog {
    /// Keeps the answer to one of our shots. One that could not be true is refused now,
    /// so that only cells on the board and names from the rules reach the captain.
    pub fn add(&mut self, answer: &Answer, turns: &Turns, chart: &Chart) -> Result<(), Cheat> {
        if let Err(why) = check_possible(answer, turns, chart) {
            return Err(Cheat::Impossible {
                number: self.entries.len() + 1,
                at: answer.report.shot.at,
                why,
            });
        }
        self.entries.push((turns.clone(), answer.clone()));
        Ok(())
    }

    /// Fires every shot again at the peer's `layout`, and returns the board as the game left it.
    pub fn audit(&self, rules: &Rules, layout: &[Placement], peer: Player) -> Result<Board, Cheat> {
        let mut board = lay_out(rules, layout, peer).map_err(Cheat::IllegalFleet)?;
        for (index, (turns, said)) in self.entries.iter().enumerate() {
            let shot = &said.report.shot;
            let truth = true_answer(shot.clone(), &mut board, turns)
                .expect("these turns allowed this shot when it was fired");
            if *said != truth {
                return Err(Cheat::Lie {
                    number: index + 1,
                    at: shot.at,
                    said: in_words(said),
                    truth: in_words(&truth),
                });
            }
        }
        Ok(board)
    }

    pub fn moved(&self) -> Cheat {
        let shots = self.entries.len();
        Cheat::Moved { shots }
    }

    pub fn no_reveal(&self, cause: NetError) -> Cheat {
        let (shots, cause) = (self.entries.len(), Box::new(cause));
        Cheat::NoReveal { shots, cause }
    }
}

fn check_possible(answer: &Answer, turns: &Turns, chart: &Chart) -> Result<(), &'static str> {
    let Answer { report, won, salvo } = answer;
    check_strikes(report, turns, chart)?;
    if *won && !report.is_hit() {
        return Err("it ends the game without a hit");
    }
    if salvo.is_some() != (!won && begins_salvo(report, turns)) {
        return Err("it must give a salvo's size when one begins, and only then");
    }
    if salvo.is_some_and(|shots| !(1..=turns.rules().fleet().len()).contains(&shots)) {
        return Err("it claims a salvo that the fleet cannot have");
    }
    Ok(())
}

/// The guesser knows which cells are new, so it knows which cells an answer must speak of.
fn check_strikes(report: &Report, turns: &Turns, chart: &Chart) -> Result<(), &'static str> {
    const WRONG_CELLS: &str = "it does not report on the cells that the shot struck";
    let at = report.shot.at;
    let cells = match turns.check(&report.shot) {
        Ok(Some(weapon)) => weapon.cells(at, turns.rules().size()),
        _ => vec![at],
    };
    let mut chart = chart.clone();
    if !cells.iter().any(|&cell| chart.is_untried(cell)) {
        let result = ShotResult::AlreadyTried;
        if report.strikes != [Strike { at, result }] {
            return Err("the shot was a repeat");
        }
        return Ok(());
    }
    let mut strikes = report.strikes.iter();
    for cell in cells {
        // A wreck earlier in the same shot may have taken this cell with it.
        if chart.is_untried(cell) {
            let strike = strikes.next().filter(|strike| strike.at == cell);
            let strike = strike.ok_or(WRONG_CELLS)?;
            check_result(strike, &chart)?;
            chart.record(strike);
        }
    }
    match strikes.next() {
        Some(_) => Err(WRONG_CELLS),
        None => Ok(()),
    }
}

fn check_result(strike: &Strike, chart: &Chart) -> Result<(), &'static str> {
    let (name, wreck) = match &strike.result {
        ShotResult::Miss | ShotResult::Hit => return Ok(()),
        ShotResult::AlreadyTried => return Err("it calls a new cell a repeat"),
        ShotResult::Sunk { name, wreck } => (name, wreck),
    };
    if !chart.rules().announces_sinkings() {
        return Err("it announces a sinking, and sinkings are silent");
    }
    let Some(ship) = chart.afloat().into_iter().find(|ship| ship.name() == name) else {
        return Err("it sinks a ship that is not afloat");
    };
    let fits = wreck.len() == ship.length() && wreck.iter().all(|&cell| chart.is_untried(cell));
    if wreck.is_empty() || (ship.is_one_hit() && fits) {
        Ok(())
    } else {
        Err("it gives a wreck that the ship could not leave")
    }
}

/// An answer as a phrase, such as `a hit at (2, 3)`.
fn in_words(answer: &Answer) -> String {
    let strike_in_words = |Strike { at, result }: &Strike| match result {
        ShotResult::Miss => format!("a miss at {at}"),
        ShotResult::Hit => format!("a hit at {at}"),
        ShotResult::AlreadyTried => format!("a repeat at {at}"),
        ShotResult::Sunk { name, wreck } => {
            let cells: String = wreck.iter().map(|cell| format!(" {cell}")).collect();
            let label = if wreck.is_empty() {
                ""
            } else {
                " with its wreck on"
            };
            format!("the {name} sunk at {at}{label}{cells}")
        }
    };
    let mut parts: Vec<String> = answer.report.strikes.iter().map(strike_in_words).collect();
    if answer.won {
        parts.push("no ship left".to_string());
    }
    if let Some(shots) = answer.salvo {
        parts.push(format!("a salvo of {shots} to come"));
    }
    parts.join(" and ")
}
