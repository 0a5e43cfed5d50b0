//! Placement density: counting the ways that ships fit over each cell.

use crate::{Chart, Coord, Dice, Grid, Mark, Placement, Strategy};

pub(super) struct Density(Dice);

impl Density {
    pub(super) fn new(seed: u64) -> Density {
        Density(Dice::new(seed))
    }
}

impl Strategy for Density {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let counts = counts(chart);
        let mut best = chart.untried();
        let most = best.iter().map(|&at| counts[at]).fold(0.0, f64::max);
        best.retain(|&at| counts[at] == most);
        self.0.pick(&best)
    }
}

pub(super) fn counts(chart: &Chart) -> Grid<f64> {
    let marks = chart.marks();
    let mut counts = Grid::new(chart.size(), 0.0);
    for ship in chart.afloat() {
        for Coord { row, col } in marks.coords() {
            for at in [Placement::across(row, col), Placement::down(row, col)] {
                let cells = || at.cells(ship.length());
                if cells().all(|cell| marks.get(cell).is_some_and(|&mark| mark != Mark::Miss)) {
                    let hits = cells().filter(|&cell| marks[cell] == Mark::Hit).count();
                    for cell in cells().filter(|&cell| chart.is_untried(cell)) {
                        counts[cell] += 8f64.powi(hits as i32);
                    }
                }
            }
        }
    }
    counts
}
