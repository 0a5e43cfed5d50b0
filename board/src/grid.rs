//! A square of values, addressed by coordinates.

use std::ops::{Index, IndexMut};

use crate::Coord;

/// A square with one `T` in each cell. `grid[at]` reads or writes a cell, and panics off the
/// grid; [`Grid::get`] does not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    size: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of `size` rows and columns, with `value` in every cell.
    pub fn new(size: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        let cells = vec![value; size * size];
        Grid { size, cells }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The value at `at`, or `None` off the grid.
    pub fn get(&self, at: Coord) -> Option<&T> {
        at.is_within(self.size).then(|| &self[at])
    }

    /// Every cell's address, row by row.
    pub fn coords(&self) -> impl Iterator<Item = Coord> + use<T> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| Coord::new(row, col)))
    }

    /// A grid of the same size, with each value passed through `convert`.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            cells: self.cells.iter().map(convert).collect(),
        }
    }

    #[track_caller]
    fn position(&self, at: Coord) -> usize {
        let size = self.size;
        assert!(at.is_within(size), "{at} is off the {size} x {size} grid");
        at.row * size + at.col
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, at: Coord) -> &T {
        &self.cells[self.position(at)]
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, at: Coord) -> &mut T {
        let position = self.position(at);
        &mut self.cells[position]
    }
}
