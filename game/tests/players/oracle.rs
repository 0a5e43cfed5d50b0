//! A plain density player, which recounts every placement on every move. It shares no code with
//! `hard`, whose counts must equal its own. The benchmark uses it too.

use game::{Chart, Coord, Dice, Grid, Mark, Placement, ShotResult, Spacing, Strategy};

/// Fires at a cell with the highest count.
pub struct Oracle(pub Dice);

impl Strategy for Oracle {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let counts = counts(chart);
        let mut best = chart.untried();
        let highest = best.iter().map(|&at| counts[at]).max()?;
        best.retain(|&at| counts[at] == highest);
        self.0.pick(&best)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    OpenHit,
    Closed,
}

/// For each cell, the weight of every placement over it of every ship afloat.
pub fn counts(chart: &Chart) -> Grid<u64> {
    let size = chart.size();
    let known = known(chart);
    let mut counts = Grid::new(size, 0);
    for ship in chart.afloat() {
        let length = ship.length();
        let hits_to_sink = if ship.is_one_hit() { 1 } else { length };
        for at in placements(size, length) {
            if at.cells(length).any(|cell| known[cell] == Known::Closed) {
                continue;
            }
            let is_hit = |&cell: &Coord| known[cell] == Known::OpenHit;
            let hits = at.cells(length).filter(is_hit).count();
            if hits >= hits_to_sink && chart.rules().announces_sinkings() {
                continue;
            }
            let weight = 32_u64.pow(hits.min(4) as u32);
            at.cells(length).for_each(|cell| counts[cell] += weight);
        }
    }
    counts
}

/// Every way that a ship of `length` can lie on an empty board.
pub fn placements(size: usize, length: usize) -> impl Iterator<Item = Placement> {
    let starts = (0..size).flat_map(move |lane| (0..=size - length).map(move |at| (lane, at)));
    starts.flat_map(|(lane, at)| [Placement::across(lane, at), Placement::down(at, lane)])
}

fn known(chart: &Chart) -> Grid<Known> {
    let mut known = chart.marks().map(|&mark| match mark {
        Mark::Unknown => Known::Nothing,
        Mark::Hit | Mark::Miss => Known::Closed,
    });
    let open = open_hits(chart);
    for &at in &open {
        known[at] = Known::OpenHit;
    }
    if chart.rules().spacing() == Spacing::Apart {
        for at in known.coords().filter(|&at| chart.marks()[at] == Mark::Hit) {
            for (rows, cols) in (-1..=1).flat_map(|rows| (-1..=1).map(move |cols| (rows, cols))) {
                if let Some(next) = at.offset(rows, cols, chart.size())
                    && (rows * cols != 0 || !open.contains(&at))
                {
                    known[next] = Known::Closed;
                }
            }
        }
    }
    known
}

/// The hits that are not known to be on a sunk ship.
fn open_hits(chart: &Chart) -> Vec<Coord> {
    let mut open = Vec::new();
    let mut wounds = 0;
    for strike in chart.strikes() {
        let sunk_length = match &strike.result {
            ShotResult::Hit => 0,
            ShotResult::Sunk { name, wreck } if wreck.is_empty() => chart.length_of(name),
            _ => continue,
        };
        open.push(strike.at);
        wounds = wounds + 1 - sunk_length;
        if wounds == 0 {
            open.clear();
        } else if sunk_length > 0 {
            let covers = |at: &Placement, cell| at.cells(sunk_length).any(|other| other == cell);
            let possible: Vec<Placement> = placements(chart.size(), sunk_length)
                .filter(|at| covers(at, strike.at))
                .filter(|at| at.cells(sunk_length).all(|cell| open.contains(&cell)))
                .collect();
            open.retain(|&cell| !possible.iter().all(|at| covers(at, cell)));
        }
    }
    open
}
