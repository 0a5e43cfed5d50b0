//! The game behind the page: placing, then playing, then perhaps another.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use game::levels::Level;
use game::{Coord, Game, GameError, Phase, Placement, Player, Rules, Shot, Strategy};
use serde::Deserialize;

use super::page_state::{PageHint, PageState};
use crate::draft::Draft;
use crate::options::{Place, Seeds};
use crate::saved::{COMPUTER, Opponent, Record, Saver, Setup};

/// The side of the person in the browser.
const PERSON: Player = COMPUTER.other();

/// What the page may ask for.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Action {
    /// Place the next ship.
    Place { row: usize, col: usize, down: bool },
    /// Place the remaining ships at random, or all of them anew if none remain.
    Random,
    /// Take back the last ship.
    Undo,
    /// Start firing.
    Start,
    /// Fire an ordinary or a special shot.
    Fire {
        row: usize,
        col: usize,
        weapon: Option<String>,
    },
    /// Begin another game, once this one is over.
    Again,
}

/// One person's games against the computer.
pub struct Session {
    rules: Rules,
    level: Level,
    seeds: Seeds,
    save_file: Option<PathBuf>,
    stage: Stage,
}

enum Stage {
    Placing(Draft),
    Playing(Box<Battle>),
}

struct Battle {
    setup: Setup,
    game: Game,
    computer: Box<dyn Strategy>,
    saver: Saver,
    /// What the saver last had to say.
    notice: Option<String>,
}

impl Session {
    /// A new game, saved to `save_file` after every move if that is given.
    pub fn new(
        rules: Rules,
        level: Level,
        place: Place,
        seeds: Seeds,
        save_file: Option<PathBuf>,
    ) -> Result<Session> {
        let mut session = Session {
            stage: Stage::Placing(Draft::new(&rules, seeds.layout(PERSON))),
            rules,
            level,
            seeds,
            save_file,
        };
        if place == Place::Random {
            session.act(Action::Random)?;
            session.act(Action::Start)?;
        }
        Ok(session)
    }

    /// Goes on from the end of `record`.
    pub fn resume(record: Record, save_file: Option<PathBuf>) -> Result<Session> {
        let Opponent::Computer { level, seed } = record.setup.opponent else {
            bail!("the browser plays only against the computer; resume this game without --web");
        };
        Ok(Session {
            rules: record.setup.rules.clone(),
            level,
            seeds: Seeds::new(Some(seed)),
            stage: Battle::join(record, save_file.clone())?,
            save_file,
        })
    }

    /// Carries out `action`. One that is refused changes nothing.
    pub fn act(&mut self, action: Action) -> Result<()> {
        match (&mut self.stage, action) {
            (Stage::Placing(draft), Action::Place { row, col, down }) => {
                let pointing = if down {
                    Placement::down
                } else {
                    Placement::across
                };
                draft.place(pointing(row, col))?;
            }
            (Stage::Placing(draft), Action::Random) => {
                if draft.unplaced().is_empty() {
                    while draft.undo() {}
                }
                let placed = draft.place_at_random(usize::MAX).ok();
                placed.context("no room was found for the remaining ships; take one back")?;
            }
            (Stage::Placing(draft), Action::Undo) => {
                draft.undo();
            }
            (Stage::Placing(draft), Action::Start) => {
                let layout = draft.layout().to_vec();
                self.start(layout)?;
            }
            (Stage::Placing(_), _) => bail!(GameError::WrongPhase(Phase::Placement)),
            (Stage::Playing(battle), Action::Fire { row, col, weapon }) => {
                let at = Coord::new(row, col);
                battle.game.fire(PERSON, Shot { at, weapon })?;
                battle.answer()?;
            }
            (Stage::Playing(battle), Action::Again) if battle.game.winner().is_some() => {
                self.seeds = Seeds::new(Some(self.seeds.computer()));
                self.stage = Stage::Placing(Draft::new(&self.rules, self.seeds.layout(PERSON)));
            }
            (Stage::Playing(battle), _) => bail!(GameError::WrongPhase(battle.game.phase())),
        }
        Ok(())
    }

    /// What the page shows. Until the game is over it is made from the person's view alone.
    pub fn state(&self) -> PageState {
        let battle = match &self.stage {
            Stage::Placing(draft) => return PageState::placing(&self.rules, self.level, draft),
            Stage::Playing(battle) => battle,
        };
        let Battle { setup, game, .. } = battle.as_ref();
        let (view, own_layout) = (game.view(PERSON), &setup.layouts[PERSON.index()]);
        let names = Player::BOTH.map(|player| setup.name(player));
        let state = PageState::playing(&view, self.level, own_layout, names);
        let state = state.with_notice(battle.notice.clone());
        match game.winner() {
            Some(winner) => state.over(&view, winner, names, &setup.layouts[COMPUTER.index()]),
            None => state,
        }
    }

    /// The heat map, while there is anything to fire at.
    pub fn hint(&self) -> Option<PageHint> {
        match &self.stage {
            Stage::Playing(battle) if battle.game.winner().is_none() => {
                Some(PageHint::new(battle.game.view(PERSON).chart()))
            }
            _ => None,
        }
    }

    fn start(&mut self, layout: Vec<Placement>) -> Result<()> {
        let (level, seed) = (self.level, self.seeds.computer());
        let setup = Setup {
            rules: self.rules.clone(),
            opponent: Opponent::Computer { level, seed },
            layouts: [
                layout,
                self.rules.random_layout(self.seeds.layout(COMPUTER)),
            ],
        };
        let moves = Vec::new();
        self.stage = Battle::join(Record { setup, moves }, self.save_file.clone())?;
        Ok(())
    }
}

impl Battle {
    fn join(record: Record, save_file: Option<PathBuf>) -> Result<Stage> {
        let (game, computer) = record.restore()?;
        let mut battle = Battle {
            computer: computer.context("the game has no computer player")?,
            saver: Saver::new(&record.setup, save_file),
            setup: record.setup,
            notice: None,
            game,
        };
        battle.answer()?;
        Ok(Stage::Playing(Box::new(battle)))
    }

    /// Lets the computer fire for as long as it is its turn, then saves.
    fn answer(&mut self) -> Result<()> {
        while self.game.turn() == Some(COMPUTER) {
            let shot = self.computer.shot(&self.game.view(COMPUTER));
            let shot = shot.context("the computer found no cell to fire at")?;
            self.game.fire(COMPUTER, shot)?;
        }
        // A warning is given once, so it stays on the page until saving works again.
        let notice = self.saver.after_move(self.game.history());
        if notice.is_some() || self.saver.up_to_date().is_some() {
            self.notice = notice;
        }
        Ok(())
    }
}
