//! What the browser is sent. It is made from a [`View`], so it cannot hold an opposing ship until
//! [`PageState::over`] is handed their layout.

use std::fmt::Display;

use game::console::describe;
use game::levels::Level;
use game::{Chart, Coord, Direction, Grid, Mark, Placement, Player, Report, Rules, ShipSpec, View};
use serde::Serialize;

use crate::draft::Draft;
use crate::ui::{Hint, Score, house_rules, last_turn};

/// All that the page draws.
#[derive(Serialize)]
pub struct PageState {
    phase: PagePhase,
    size: usize,
    /// The level and the house rules, as sentences.
    about: Vec<String>,
    /// What to do next, or how the game ended.
    status: String,
    own: Side,
    enemy: Side,
    /// The length of the ship that is to be placed next.
    next_length: Option<usize>,
    weapons: Vec<PageWeapon>,
    /// Each turn's sentences, oldest first.
    log: Vec<PageTurn>,
    notice: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum PagePhase {
    Placing,
    Playing,
    Over,
}

#[derive(Serialize)]
struct Side {
    /// Each cell as the plain grid prints it, row by row.
    cells: Vec<String>,
    /// The rows and columns that the latest turn struck.
    latest: Vec<(usize, usize)>,
    /// Where the ships lie, as far as the person may know.
    hulls: Vec<Hull>,
    fleet: Vec<PageShip>,
}

#[derive(Serialize)]
struct Hull {
    row: usize,
    col: usize,
    length: usize,
    down: bool,
}

#[derive(Serialize)]
struct PageShip {
    name: String,
    length: usize,
    sunk: bool,
}

#[derive(Serialize)]
struct PageWeapon {
    name: String,
    uses: usize,
    pattern: Vec<(isize, isize)>,
}

#[derive(Serialize)]
struct PageTurn {
    own: bool,
    lines: Vec<String>,
}

/// The heat map: a warmth from 0 to 9 for each cell, row by row.
#[derive(Serialize)]
pub struct PageHint {
    warmth: Vec<u8>,
    best: Option<(usize, usize)>,
}

impl PageState {
    /// The page while the person places their ships.
    pub fn placing(rules: &Rules, level: Level, draft: &Draft) -> PageState {
        let next = draft.unplaced().first();
        let all: Vec<&str> = rules.fleet().iter().map(ShipSpec::name).collect();
        let unknown = Grid::new(rules.size(), Mark::Unknown);
        let mut about = vec![format!("Against the computer ({level}).")];
        about.extend(house_rules(rules));
        PageState {
            phase: PagePhase::Placing,
            size: rules.size(),
            about,
            status: match next {
                Some(ship) => format!("Place your {} (length {}).", ship.name(), ship.length()),
                None => "Your fleet is ready.".to_string(),
            },
            own: Side::new(rules, &draft.grid(), &[], draft.layout(), all.clone()),
            enemy: Side::new(rules, &unknown, &[], &[], all),
            next_length: next.map(ShipSpec::length),
            weapons: Vec::new(),
            log: Vec::new(),
            notice: None,
        }
    }

    /// The page during play, for the owner of `view`, whose ships lie at `layout`.
    pub fn playing(view: &View, level: Level, layout: &[Placement], names: [&str; 2]) -> PageState {
        let (rules, history, player) = (view.rules(), view.history(), view.player());
        let own_afloat = view.own_afloat().iter().map(String::as_str).collect();
        let enemy_afloat = view
            .chart()
            .afloat()
            .into_iter()
            .map(ShipSpec::name)
            .collect();
        let (fired, taken) = (
            last_turn(history, player),
            last_turn(history, player.other()),
        );
        let weapons = view.weapons().into_iter().map(|(weapon, uses)| PageWeapon {
            name: weapon.name().to_string(),
            pattern: weapon.pattern().to_vec(),
            uses,
        });
        let turns = history.chunk_by(|a, b| a.player == b.player);
        PageState {
            phase: PagePhase::Playing,
            status: match view.turns().shots_left() {
                1 => "Your shot.".to_string(),
                shots => format!("Your shot: {shots} left in this salvo."),
            },
            own: Side::new(rules, view.own_grid(), &taken, layout, own_afloat),
            enemy: Side::new(rules, view.chart().marks(), &fired, &[], enemy_afloat),
            next_length: None,
            weapons: weapons.collect(),
            log: turns
                .map(|turn| PageTurn::new(turn, player, names))
                .collect(),
            ..PageState::placing(rules, level, &Draft::new(rules, 0))
        }
    }

    /// The same page, with something to say about saving.
    pub fn with_notice(self, notice: Option<String>) -> PageState {
        PageState { notice, ..self }
    }

    /// The same page once `winner` has won, with the scores and the opposing `layout` revealed.
    pub fn over(
        mut self,
        view: &View,
        winner: Player,
        names: [&str; 2],
        layout: &[Placement],
    ) -> PageState {
        self.phase = PagePhase::Over;
        self.status = format!("Game over. {} won.", names[winner.index()]);
        let score = |(name, player)| format!("{name}: {}.", Score::new(view.history(), player));
        self.about = names.into_iter().zip(Player::BOTH).map(score).collect();
        self.enemy.hulls = hulls(view.rules(), layout);
        self.weapons.clear();
        if winner == view.player() {
            // Where sinkings are silent, this is the first that the winner hears of them.
            self.enemy
                .fleet
                .iter_mut()
                .for_each(|ship| ship.sunk = true);
        }
        self
    }
}

impl Side {
    fn new(
        rules: &Rules,
        grid: &Grid<impl Display>,
        latest: &[Coord],
        layout: &[Placement],
        mut afloat: Vec<&str>,
    ) -> Side {
        let fleet = rules.fleet().iter().map(|ship| {
            let listed = afloat.iter().position(|&name| name == ship.name());
            PageShip {
                name: ship.name().to_string(),
                length: ship.length(),
                sunk: listed.map(|index| afloat.remove(index)).is_none(),
            }
        });
        Side {
            cells: grid.coords().map(|at| grid[at].to_string()).collect(),
            latest: latest.iter().map(|at| (at.row, at.col)).collect(),
            hulls: hulls(rules, layout),
            fleet: fleet.collect(),
        }
    }
}

impl PageTurn {
    fn new(turn: &[Report], viewer: Player, names: [&str; 2]) -> PageTurn {
        let shooter = turn[0].player;
        let strikes = turn.iter().flat_map(|report| &report.strikes);
        let lines = strikes.map(|strike| describe(names[shooter.index()], strike));
        PageTurn {
            own: shooter == viewer,
            lines: lines.collect(),
        }
    }
}

impl PageHint {
    /// The hint for the player who keeps `chart`.
    pub fn new(chart: &Chart) -> PageHint {
        let Hint { warmth, best } = Hint::new(chart);
        PageHint {
            warmth: warmth.coords().map(|at| warmth[at]).collect(),
            best: best.map(|at| (at.row, at.col)),
        }
    }
}

fn hulls(rules: &Rules, layout: &[Placement]) -> Vec<Hull> {
    let hull = |(ship, at): (&ShipSpec, &Placement)| Hull {
        row: at.start.row,
        col: at.start.col,
        length: ship.length(),
        down: at.direction == Direction::Down,
    };
    rules.fleet().iter().zip(layout).map(hull).collect()
}
