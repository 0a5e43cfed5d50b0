//! One board, ready to draw.

use game::{Cell, Coord, Grid, Mark, Player, Report, ShipSpec, View};

/// A board with its title, its newest shots and the list of ships under it.
pub struct Panel {
    pub(super) title: String,
    pub(super) grid: Grid<Cell>,
    pub(super) marked: Vec<Coord>,
    /// Phrases, between which a line may break.
    pub(super) caption: Vec<String>,
    /// Whether the caption says what only the board's owner knows.
    pub(super) is_private: bool,
}

impl Panel {
    /// A board with nothing marked or listed.
    pub fn new(title: &str, grid: Grid<Cell>) -> Panel {
        Panel {
            title: title.to_string(),
            grid,
            marked: Vec::new(),
            caption: Vec::new(),
            is_private: false,
        }
    }

    /// The opposing waters, as the owner of `view` has charted them.
    pub fn target(title: &str, view: &View) -> Panel {
        let grid = view.chart().marks().map(|mark| match mark {
            Mark::Unknown => Cell::Water,
            Mark::Hit => Cell::Hit,
            Mark::Miss => Cell::Miss,
        });
        let heading = if view.rules().announces_sinkings() {
            "Afloat:"
        } else {
            "Sinkings are silent. Fleet:"
        };
        Panel {
            marked: last_turn(view.history(), view.player()),
            caption: list(heading, &view.chart().afloat()),
            ..Panel::new(title, grid)
        }
    }

    /// The board of the owner of `view`.
    pub fn own(title: &str, view: &View) -> Panel {
        let spec = |name: &String| view.rules().fleet().iter().find(|ship| ship.name() == name);
        let afloat: Vec<&ShipSpec> = view.own_afloat().iter().filter_map(spec).collect();
        Panel {
            marked: last_turn(view.history(), view.player().other()),
            caption: list("Afloat:", &afloat),
            is_private: !view.rules().announces_sinkings(),
            ..Panel::new(title, view.own_grid().clone())
        }
    }
}

/// The cells that `player` struck in their latest turn.
pub fn last_turn(history: &[Report], player: Player) -> Vec<Coord> {
    let newest_first = history.iter().rev().filter(|report| !report.is_repeat());
    let turn = newest_first
        .skip_while(|report| report.player != player)
        .take_while(|report| report.player == player);
    let strikes = turn.flat_map(|report| &report.strikes);
    strikes.map(|strike| strike.at).collect()
}

/// The phrases of a list such as `Afloat: Cruiser (3), 2 x Patrol Boat (2)`.
fn list(heading: &str, ships: &[&ShipSpec]) -> Vec<String> {
    let mut phrases = vec![heading.to_string()];
    let mut kinds = ships.chunk_by(PartialEq::eq).peekable();
    while let Some(alike) = kinds.next() {
        let (name, length) = (alike[0].name(), alike[0].length());
        let comma = if kinds.peek().is_some() { "," } else { "" };
        phrases.push(match alike.len() {
            1 => format!("{name} ({length}){comma}"),
            count => format!("{count} x {name} ({length}){comma}"),
        });
    }
    if ships.is_empty() {
        phrases.push("none".to_string());
    }
    phrases
}
