//! Charts to show a player, and what it chooses on them.

use ex_computer::computer::Hunter;
use ex_computer::*;
use harness::{fail, given, then};

/// How many seeds each chart is tried with, so that luck does not pass for skill.
pub const SEEDS: u64 = 30;

/// What a failure says was called.
pub const CALL: &str = "hunter.choose(&chart)";

/// A row and a column.
pub type At = (usize, usize);

/// One shot and its result: a row, a column, and for a sinking the ship's name.
#[derive(Clone, Copy)]
pub enum Told {
    Miss(usize, usize),
    Hit(usize, usize),
    Sunk(usize, usize, &'static str),
    /// The tanker, which lies across from this cell.
    Wreck(usize, usize),
}

/// The chart of 8 x 8 of a player who has been told these things, in this order.
pub fn chart_of(shots: &[Told]) -> Chart {
    let mut chart = Chart::new(&Rules::assignment());
    tell(&mut chart, shots);
    chart
}

/// A chart of any size, with nothing tried.
pub fn empty_chart(size: usize) -> Chart {
    let fleet = vec![ShipSpec::new("Raft", 1), ShipSpec::new("Boat", 2)];
    Chart::new(&Rules::builder().size(size).fleet(fleet).build().unwrap())
}

/// Notes these shots on the chart.
pub fn tell(chart: &mut Chart, shots: &[Told]) {
    for &shot in shots {
        let (row, col, result) = match shot {
            Told::Miss(row, col) => (row, col, ShotResult::Miss),
            Told::Hit(row, col) => (row, col, ShotResult::Hit),
            Told::Sunk(row, col, name) => (row, col, sinking(name, Vec::new())),
            Told::Wreck(row, col) => {
                let wreck = Placement::across(row, col).cells(3).collect();
                (row, col, sinking("Tanker", wreck))
            }
        };
        let at = Coord::new(row, col);
        chart.record(&Strike { at, result });
    }
}

fn sinking(name: &str, wreck: Vec<Coord>) -> ShotResult {
    let name = name.to_string();
    ShotResult::Sunk { name, wreck }
}

/// Notes a miss on every untried cell but those in `spared`.
pub fn miss_all_but(chart: &mut Chart, spared: &[At]) {
    for at in chart.untried() {
        if !spared.contains(&(at.row, at.col)) {
            tell(chart, &[Told::Miss(at.row, at.col)]);
        }
    }
}

/// The classic fleet, with some ships touching. None is at an edge, where mistakes of another kind
/// would get in the way.
pub fn classic_board() -> Board {
    let layout = [
        Placement::across(2, 2),
        Placement::across(3, 3),
        Placement::down(5, 2),
        Placement::across(7, 5),
        Placement::down(5, 7),
    ];
    let rules = Rules::classic();
    let mut board = Board::new(rules.size());
    for (ship, at) in rules.fleet().iter().zip(layout) {
        rules.place(ship, at, &mut board).unwrap();
    }
    board
}

/// Fires at a cell of the board, and notes the result on the chart.
pub fn fire(at: Coord, board: &mut Board, chart: &mut Chart) {
    let result = board.fire(at).unwrap();
    chart.record(&Strike { at, result });
}

/// Every untried cell.
pub fn untried(chart: &Chart) -> Vec<At> {
    chart.untried().iter().map(|at| (at.row, at.col)).collect()
}

/// Whether step 1 sees all of a board of 13. If not, later steps are not tried on one.
pub fn sees_a_large_board() -> bool {
    let mut chart = empty_chart(13);
    miss_all_but(&mut chart, &[(12, 11), (12, 12)]);
    Hunter::new(0).choose(&chart).is_some()
}

/// The untried cells that share a side with one of `cells`.
pub fn untried_next_to(chart: &Chart, cells: &[At]) -> Vec<At> {
    let mut found = Vec::new();
    for at in chart.untried() {
        if is_next_to(at, cells) {
            found.push((at.row, at.col));
        }
    }
    found
}

/// Whether `at` shares a side with one of `cells`.
pub fn is_next_to(at: Coord, cells: &[At]) -> bool {
    for &(row, col) in cells {
        if at.row.abs_diff(row) + at.col.abs_diff(col) == 1 {
            return true;
        }
    }
    false
}

/// Whether `at` shares a side or a corner with a hit.
pub fn is_near_a_hit(at: Coord, chart: &Chart) -> bool {
    for strike in chart.strikes() {
        let distance = at
            .row
            .abs_diff(strike.at.row)
            .max(at.col.abs_diff(strike.at.col));
        if distance == 1 && strike.result.is_hit() {
            return true;
        }
    }
    false
}

/// Whether the ships on these cells have all sunk.
pub fn have_all_sunk(hits: &[At], board: &Board) -> bool {
    for &(row, col) in hits {
        if !board.ship_at(Coord::new(row, col)).unwrap().is_sunk() {
            return false;
        }
    }
    true
}

/// 0 for one colour of the checkerboard, and 1 for the other.
pub fn colour(at: Coord) -> usize {
    (at.row + at.col) % 2
}

/// What a new `Hunter` chooses on one chart, with each of the seeds.
pub struct Choices {
    chart: Chart,
    by_seed: Vec<Option<Coord>>,
}

impl Choices {
    pub fn on(chart: &Chart) -> Choices {
        // This is for a panic. Any other failure tells its own story, with its seed.
        given!("let mut hunter = Hunter::new(seed);");
        show(chart);
        let mut by_seed = Vec::new();
        for seed in 0..SEEDS {
            by_seed.push(Hunter::new(seed).choose(chart));
        }
        let chart = chart.clone();
        Choices { chart, by_seed }
    }

    /// Whether some seed gave `None`.
    pub fn include_none(&self) -> bool {
        self.by_seed.contains(&None)
    }

    /// Whether some seed gave a cell that passes `test`.
    pub fn include(&self, test: &dyn Fn(Coord) -> bool) -> bool {
        self.by_seed.iter().flatten().any(|&at| test(at))
    }

    pub fn include_off_board(&self) -> bool {
        self.include(&|at| !at.is_within(self.chart.size()))
    }

    pub fn include_tried(&self) -> bool {
        self.include(&|at| !self.chart.is_untried(at))
    }

    /// Whether every seed gave one of `cells`.
    pub fn are_among(&self, cells: &[At]) -> bool {
        !self.include_none() && !self.include(&|at| !cells.contains(&(at.row, at.col)))
    }

    /// Expects every seed to give one of `cells`, which the lesson calls `what`.
    pub fn expect_among(&self, what: &str, cells: &[At]) {
        for (seed, &choice) in self.by_seed.iter().enumerate() {
            if !choice.is_some_and(|at| cells.contains(&(at.row, at.col))) {
                let listed = format!("{cells:?}");
                let expected = match cells.len() {
                    ..=10 => format!("{what}: {}", listed.trim_matches(['[', ']'])),
                    _ => what.to_string(),
                };
                fail_on(seed as u64, &self.chart, &expected, choice);
            }
        }
        // An expectation that is met also puts its advice away.
        harness::expect_eq("", true, true);
    }
}

/// Fails the check, over what the `Hunter` with this seed chose on this chart.
pub fn fail_on(seed: u64, chart: &Chart, expected: &str, choice: Option<Coord>) -> ! {
    given!("let mut hunter = Hunter::new({seed});");
    show(chart);
    let got = match choice {
        Some(at) => format!("Some, with {at}"),
        None => "None".to_string(),
    };
    fail(CALL, expected, &got)
}

fn show(chart: &Chart) {
    then!("this chart:\n{}", chart.marks().to_string().trim_end());
    let mut hits = Vec::new();
    for Strike { at, result } in chart.strikes() {
        match result {
            ShotResult::Hit => hits.push(format!("hit {at}")),
            ShotResult::Sunk { name, .. } => hits.push(format!("sank the {name} at {at}")),
            ShotResult::Miss | ShotResult::AlreadyTried => {}
        }
    }
    let mut label = "in order:";
    for line in hits.chunks(3) {
        then!("{label:9} {}", line.join(", "));
        label = "";
    }
}
