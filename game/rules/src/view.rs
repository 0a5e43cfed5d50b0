//! What one player may see.

use crate::{Board, Cell, Chart, Grid, Player, Report, Rules, Turns, Vessel, Weapon};

/// All that one player may know at one moment. It is a copy, made without the opposing board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    player: Player,
    own_grid: Grid<Cell>,
    own_afloat: Vec<String>,
    chart: Chart,
    turns: Turns,
    history: Vec<Report>,
}

impl View {
    /// What `player` knows, from their own board and the shots that both players have fired.
    pub fn new(player: Player, own_board: &Board, turns: &Turns, history: &[Report]) -> View {
        let mut chart = Chart::new(turns.rules());
        for report in history.iter().filter(|report| report.player == player) {
            chart.record_report(report);
        }
        View {
            player,
            own_grid: own_board.owner_view(),
            own_afloat: names_afloat(own_board, turns.rules()),
            chart,
            turns: turns.clone(),
            history: history.to_vec(),
        }
    }

    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.turns.rules()
    }

    /// The player's own board, with its ships.
    pub fn own_grid(&self) -> &Grid<Cell> {
        &self.own_grid
    }

    /// The names of the player's own ships that are on the board and afloat, in the fleet's order.
    pub fn own_afloat(&self) -> &[String] {
        &self.own_afloat
    }

    /// What the player has learned of the opposing waters.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Whose turn it is, and how many shots it has left.
    pub fn turns(&self) -> &Turns {
        &self.turns
    }

    /// Both players' shots, oldest first.
    pub fn history(&self) -> &[Report] {
        &self.history
    }

    /// The special shots that the player can still fire, each with how many more times.
    pub fn weapons(&self) -> Vec<(&Weapon, usize)> {
        let weapons = self.rules().weapons().iter();
        let counted = weapons.map(|weapon| (weapon, self.turns.uses_left(self.player, weapon)));
        counted.filter(|&(_, uses)| uses > 0).collect()
    }
}

fn names_afloat(board: &Board, rules: &Rules) -> Vec<String> {
    let cells = board.owner_view().coords();
    let afloat = cells.filter_map(|at| board.ship_at(at));
    let afloat: Vec<&dyn Vessel> = afloat.filter(|ship| !ship.is_sunk()).collect();
    let mut kinds: Vec<_> = rules.fleet().iter().collect();
    kinds.dedup();

    let mut names = Vec::new();
    for kind in kinds {
        // Each ship was met once for every cell that it covers.
        let cells = afloat.iter().filter(|ship| ship.get_type() == kind.name());
        names.extend(vec![kind.name().to_string(); cells.count() / kind.length()]);
    }
    names
}
