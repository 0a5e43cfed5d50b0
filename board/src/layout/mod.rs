//! Random layouts for a fleet.

mod search;
mod waters;

use std::error::Error;
use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Coord, Placement};
use waters::Waters;

/// The most rows and columns that [`random_layout`] and the game support.
pub const MAX_SIZE: usize = 26;

/// How many ships are dropped at random before the fleet is taken to be too tight for luck.
const DROPS: usize = 200_000;

/// Whether ships may lie next to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Ships may lie side by side or end to end.
    MayTouch,
    /// Ships need water between them, at the corners too.
    Apart,
}

/// Why no layout was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LayoutError {
    /// The board is wider than [`MAX_SIZE`].
    BoardTooLarge,
    /// There is no legal layout.
    CannotFit,
    /// The search reached its limit. There may be a legal layout, or none.
    SearchRanOut,
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            LayoutError::BoardTooLarge => write!(f, "a board has at most {MAX_SIZE} rows"),
            LayoutError::CannotFit => write!(f, "the fleet cannot fit on the board"),
            LayoutError::SearchRanOut => {
                write!(
                    f,
                    "the fleet is so tight that the search for a layout ran out"
                )
            }
        }
    }
}

impl Error for LayoutError {}

/// Finds a place for ships of the given `lengths`, in that order, clear of the `occupied` cells.
/// The same seed gives the same layout.
///
/// Every legal layout of an ordinary fleet is equally likely. A fleet too tight to land by luck
/// is packed by a bounded search, which favours some layouts.
///
/// ```
/// use board::{Spacing, random_layout};
///
/// let layout = random_layout(6, &[3; 12], Spacing::MayTouch, &[], 7)?;
/// assert_eq!(layout.len(), 12);
/// # Ok::<(), board::LayoutError>(())
/// ```
pub fn random_layout(
    size: usize,
    lengths: &[usize],
    spacing: Spacing,
    occupied: &[Coord],
    seed: u64,
) -> Result<Vec<Placement>, LayoutError> {
    if size > MAX_SIZE {
        return Err(LayoutError::BoardTooLarge);
    }
    if lengths.iter().any(|length| !(1..=size).contains(length)) {
        return Err(LayoutError::CannotFit);
    }
    let waters = Waters::new(size, spacing, occupied);
    let spare = waters.spare_area(lengths).ok_or(LayoutError::CannotFit)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    match drop_at_random(waters, lengths, &mut rng) {
        Some(layout) => Ok(layout),
        None => search::pack(waters, lengths, spare, &mut rng),
    }
}

/// Starts the whole fleet again after any clash. Moving only the ship that clashed would be
/// quicker, but would make some layouts likelier than others.
fn drop_at_random(
    empty: Waters,
    lengths: &[usize],
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Vec<Placement>> {
    let mut waters = empty;
    let mut layout = Vec::with_capacity(lengths.len());
    for _ in 0..DROPS {
        let Some(&length) = lengths.get(layout.len()) else {
            return Some(layout);
        };
        let lane = rng.random_range(0..waters.size());
        let start = rng.random_range(0..=waters.size() - length);
        let placement = if rng.random() {
            Placement::across(lane, start)
        } else {
            Placement::down(start, lane)
        };
        if waters.claim(placement, length) {
            layout.push(placement);
        } else {
            waters = empty;
            layout.clear();
        }
    }
    None
}
