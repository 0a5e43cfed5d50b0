//! What a chart proves about the ships that are left.

use std::mem;

use super::lanes::{CellSet, Lane, LaneSet, Position, ones, starts_covering, starts_within};
use crate::{Chart, Coord, Rules, ShipSpec, ShotResult, Spacing, Strike};

/// Ships that play alike, whatever their names.
#[derive(Debug, Clone, Copy)]
pub(super) struct Class {
    pub length: usize,
    /// The most hits that one of them can have taken, if no sinking has been announced for it.
    pub max_hits: usize,
    /// How many of them have not been announced as sunk.
    pub afloat: usize,
}

impl Class {
    fn of(ship: &ShipSpec, rules: &Rules) -> Class {
        let max_hits = match (rules.announces_sinkings(), ship.is_one_hit()) {
            (false, _) => ship.length(),
            (true, false) => ship.length() - 1,
            (true, true) => 0,
        };
        Class {
            length: ship.length(),
            max_hits,
            afloat: 0,
        }
    }

    fn is_like(self, other: Class) -> bool {
        (self.length, self.max_hits) == (other.length, other.max_hits)
    }
}

/// A chart, digested one strike at a time. Replies that no fleet could give do no harm: they
/// only leave fewer positions, or none.
#[derive(Debug, Clone)]
pub(super) struct Evidence {
    pub size: usize,
    pub spacing: Spacing,
    /// The fleet, shortest ships first.
    pub classes: Vec<Class>,
    /// Cells that no ship afloat can be on. It only ever grows.
    pub closed: CellSet,
    /// Hits that may be on a ship afloat.
    pub open_hits: CellSet,
    /// For each ship sunk since no hit was last open, the positions where it may have been.
    pub sinkings: Vec<Vec<Position>>,
    /// How many hits the sunk ships do not account for.
    num_wounds: usize,
    num_strikes_seen: usize,
    /// The lanes that the strikes being taken in have changed.
    changed: LaneSet,
}

impl Evidence {
    pub fn new(rules: &Rules) -> Evidence {
        let mut classes: Vec<Class> = Vec::new();
        for ship in rules.fleet() {
            let class = Class::of(ship, rules);
            match classes.iter_mut().find(|known| known.is_like(class)) {
                Some(known) => known.afloat += 1,
                None => classes.push(Class { afloat: 1, ..class }),
            }
        }
        classes.sort_by_key(|class| class.length);
        Evidence {
            size: rules.size(),
            spacing: rules.spacing(),
            classes,
            closed: CellSet::default(),
            open_hits: CellSet::default(),
            sinkings: Vec::new(),
            num_wounds: 0,
            num_strikes_seen: 0,
            changed: LaneSet::default(),
        }
    }

    /// Takes in the strikes that `chart` has gained since the last call, and returns the lanes
    /// whose cells may have changed.
    pub fn catch_up(&mut self, chart: &Chart) -> LaneSet {
        for strike in chart.strikes().iter().skip(self.num_strikes_seen) {
            self.note(strike, chart.rules());
        }
        self.num_strikes_seen = chart.strikes().len();
        mem::take(&mut self.changed)
    }

    fn note(&mut self, Strike { at, result }: &Strike, rules: &Rules) {
        match result {
            ShotResult::Miss | ShotResult::AlreadyTried => self.close(*at),
            ShotResult::Hit => self.wound(*at),
            ShotResult::Sunk { name, wreck } => {
                let ship = rules.fleet().iter().find(|ship| ship.name() == name);
                if let Some(ship) = ship {
                    self.strike_off(Class::of(ship, rules));
                }
                if wreck.is_empty() {
                    self.sink(*at, ship.map_or(1, ShipSpec::length));
                } else {
                    self.settle(*at);
                    wreck.iter().for_each(|&cell| self.settle(cell));
                }
            }
        }
    }

    fn wound(&mut self, at: Coord) {
        self.num_wounds += 1;
        if !self.closed.contains(at) {
            self.open_hits.insert(at);
            self.changed.insert_through(at);
        }
        if self.spacing == Spacing::Apart {
            self.close_around(at, &[(-1, -1), (-1, 1), (1, -1), (1, 1)]);
        }
    }

    fn strike_off(&mut self, sunk: Class) {
        for class in self.classes.iter_mut().filter(|class| class.is_like(sunk)) {
            class.afloat = class.afloat.saturating_sub(1);
        }
    }

    /// A sinking does not say which hits were the ship's. Only the cells that all its possible
    /// positions share are certain, unless the sunk ships now account for every hit.
    fn sink(&mut self, at: Coord, length: usize) {
        self.wound(at);
        self.num_wounds = self.num_wounds.saturating_sub(length);
        let certain: Vec<Coord> = if self.num_wounds == 0 {
            self.sinkings.clear();
            self.open_hits.cells().collect()
        } else {
            let positions = self.positions_of_hits(at, length);
            let is_shared = |&cell: &Coord| {
                let covers = |position: &Position| position.cells().any(|other| other == cell);
                positions.iter().all(covers)
            };
            let cells = positions
                .iter()
                .take(1)
                .flat_map(|position| position.cells());
            let shared = cells.filter(is_shared).chain([at]).collect();
            self.sinkings.push(positions);
            shared
        };
        certain.into_iter().for_each(|cell| self.settle(cell));
    }

    /// The positions of `length` that cover `at` and lie wholly on open hits.
    fn positions_of_hits(&self, at: Coord, length: usize) -> Vec<Position> {
        let mut positions = Vec::new();
        for (lane, step) in Lane::through(at) {
            let on_hits = starts_within(self.open_hits.lane(lane), length);
            for start in ones(on_hits & starts_covering(1 << step, length)) {
                positions.push(Position {
                    lane,
                    start,
                    length,
                });
            }
        }
        positions
    }

    /// Notes that `at` was part of a ship that has sunk.
    fn settle(&mut self, at: Coord) {
        // A wreck's cells are the opponent's word, so they may be anywhere.
        if !at.is_within(self.size) {
            return;
        }
        self.close(at);
        if self.spacing == Spacing::Apart {
            self.close_around(at, &[(-1, -1), (-1, 1), (1, -1), (1, 1)]);
            self.close_around(at, &[(-1, 0), (1, 0), (0, -1), (0, 1)]);
        }
    }

    fn close_around(&mut self, at: Coord, offsets: &[(isize, isize)]) {
        for &(rows, cols) in offsets {
            if let Some(cell) = at.offset(rows, cols, self.size) {
                self.close(cell);
            }
        }
    }

    fn close(&mut self, at: Coord) {
        self.closed.insert(at);
        self.open_hits.remove(at);
        self.changed.insert_through(at);
    }
}
