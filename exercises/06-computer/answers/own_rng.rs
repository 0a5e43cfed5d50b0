// Written with `rand` and a set. The seed chooses the colour, and each cell gets a rank.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::chart::Chart;
use crate::strategy::Strategy;
use crate::{Coord, ShotResult};

#[derive(Debug)]
pub struct Hunter {
    rng: StdRng,
    colour: usize,
}

impl Hunter {
    pub fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let colour = rng.random_range(0..2);
        Self { rng, colour }
    }

    fn rank(&self, at: Coord, open: &HashSet<Coord>, size: usize) -> u8 {
        let mut rank = 0;
        if (at.row + at.col) % 2 == self.colour {
            rank = 1;
        }
        if open.is_empty() {
            return rank;
        }
        for (down, across) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let is_open = |steps: isize| match at.offset(down * steps, across * steps, size) {
                Some(cell) => open.contains(&cell),
                None => false,
            };
            if is_open(1) && is_open(2) {
                return 3;
            } else if is_open(1) {
                rank = 2;
            }
        }
        rank
    }
}

impl Strategy for Hunter {
    fn choose(&mut self, chart: &Chart) -> Option<Coord> {
        let mut open = HashSet::new();
        let mut left_over: i32 = 0;
        for strike in chart.strikes() {
            match &strike.result {
                ShotResult::Sunk { wreck, .. } if !wreck.is_empty() => continue,
                ShotResult::Sunk { name, .. } => left_over += 1 - chart.length_of(name) as i32,
                ShotResult::Hit => left_over += 1,
                _ => continue,
            }
            open.insert(strike.at);
            if left_over == 0 {
                open.clear();
            }
        }

        let mut best = Vec::new();
        let mut best_rank = 0;
        for at in chart.untried() {
            let rank = self.rank(at, &open, chart.size());
            if rank > best_rank {
                best.clear();
                best_rank = rank;
            }
            if rank == best_rank {
                best.push(at);
            }
        }
        if best.is_empty() {
            return None;
        }
        Some(best[self.rng.random_range(0..best.len())])
    }
}
