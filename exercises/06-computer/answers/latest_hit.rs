// Written as a player who remembers: it reads only the new strikes, and follows its latest hit.

use crate::*;

#[derive(Debug)]
pub struct Hunter {
    dice: Dice,
    seen: usize,
    open: Vec<Coord>,
    sunk: usize,
}

impl Hunter {
    pub fn new(seed: u64) -> Hunter {
        Hunter {
            dice: Dice::new(seed),
            seen: 0,
            open: vec![],
            sunk: 0,
        }
    }

    fn catch_up(&mut self, chart: &Chart) {
        for strike in &chart.strikes()[self.seen..] {
            if strike.result == ShotResult::Hit {
                self.open.push(strike.at);
            }
            if let ShotResult::Sunk { name, wreck } = &strike.result
                && wreck.is_empty()
            {
                self.open.push(strike.at);
                self.sunk += chart.length_of(name);
                if self.sunk >= self.open.len() {
                    self.open.clear();
                    self.sunk = 0;
                }
            }
        }
        self.seen = chart.strikes().len();
    }

    /// Walks from an open hit over the open hits beside it, to the first cell that is none.
    fn walk(&self, chart: &Chart, least: usize) -> Option<Coord> {
        for &hit in self.open.iter().rev() {
            for (rows, cols) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
                let mut length = 1;
                let mut next = hit.offset(rows, cols, chart.size());
                while let Some(cell) = next {
                    if chart.is_untried(cell) && length >= least {
                        return Some(cell);
                    }
                    if !self.open.contains(&cell) {
                        break;
                    }
                    length += 1;
                    next = cell.offset(rows, cols, chart.size());
                }
            }
        }
        None
    }
}

impl Strategy for Hunter {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        self.catch_up(chart);
        if let Some(end) = self.walk(chart, 2) {
            return Some(end);
        }
        if let Some(neighbour) = self.walk(chart, 1) {
            dbg!(neighbour);
            return Some(neighbour);
        }
        let mut cells = chart.untried();
        cells.retain(|at| at.row % 2 == at.col % 2);
        if cells.is_empty() {
            cells = chart.untried();
        }
        self.dice.pick(&cells)
    }
}
