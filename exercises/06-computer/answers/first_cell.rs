/* A. Student, section 2. After a random first shot, it always takes the first allowed cell. */
use crate::{Chart, Coord, Dice, ShotResult, Strategy};

#[derive(Debug)]
pub struct Hunter {
    dice: Dice,
}

impl Hunter {
    pub fn new(seed: u64) -> Hunter {
        let dice = Dice::new(seed);
        return Hunter { dice: dice };
    }
}

impl Strategy for Hunter {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let hits = open_hits(chart);
        let ends = line_ends(chart, &hits);
        if ends.len() > 0 {
            return Some(ends[0]);
        }
        let near = neighbours(chart, &hits);
        if near.len() > 0 {
            return Some(near[0]);
        }
        let dark = checkerboard(chart);
        if chart.strikes().len() == 0 {
            return self.dice.pick(&dark);
        }
        if dark.len() > 0 {
            return Some(dark[0]);
        }
        let rest = chart.untried();
        if rest.len() > 0 {
            return Some(rest[0]);
        }
        None
    }
}

fn open_hits(chart: &Chart) -> Vec<Coord> {
    let mut hits = Vec::new();
    let mut sunk = 0;
    let strikes = chart.strikes();
    for i in 0..strikes.len() {
        match &strikes[i].result {
            ShotResult::Hit => hits.push(strikes[i].at),
            ShotResult::Sunk { name, wreck } => {
                if wreck.len() == 0 {
                    hits.push(strikes[i].at);
                    sunk = sunk + chart.length_of(name);
                }
            }
            _ => {}
        }
        if sunk == hits.len() {
            hits = Vec::new();
            sunk = 0;
        }
    }
    hits
}

fn neighbours(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    let mut cells = Vec::new();
    for hit in hits {
        if hit.row > 0 {
            cells.push(Coord::new(hit.row - 1, hit.col));
        }
        if hit.col > 0 {
            cells.push(Coord::new(hit.row, hit.col - 1));
        }
        cells.push(Coord::new(hit.row + 1, hit.col));
        cells.push(Coord::new(hit.row, hit.col + 1));
    }
    cells.retain(|cell| chart.is_untried(*cell));
    cells
}

fn line_ends(chart: &Chart, hits: &[Coord]) -> Vec<Coord> {
    let mut ends = Vec::new();
    for a in hits {
        for b in hits {
            if a.row == b.row && a.col + 1 == b.col {
                if a.col > 0 {
                    ends.push(Coord::new(a.row, a.col - 1));
                }
                ends.push(Coord::new(b.row, b.col + 1));
            }
            if a.col == b.col && a.row + 1 == b.row {
                if a.row > 0 {
                    ends.push(Coord::new(a.row - 1, a.col));
                }
                ends.push(Coord::new(b.row + 1, b.col));
            }
        }
    }
    ends.retain(|end| chart.is_untried(*end));
    ends
}

fn checkerboard(chart: &Chart) -> Vec<Coord> {
    let mut cells = Vec::new();
    for row in 0..chart.size() {
        for col in 0..chart.size() {
            let at = Coord::new(row, col);
            if (row + col) % 2 == 1 && chart.is_untried(at) {
                cells.push(at);
            }
        }
    }
    cells
}
