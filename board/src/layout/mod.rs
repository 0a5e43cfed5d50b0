//! Random layouts for a fleet.

mod error;
mod limits;
mod search;
mod taken;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Coord, Placement};
pub use error::LayoutError;
pub use limits::{MAX_SIZE, Spacing};
use taken::Taken;

/// How many ships are dropped at random before the fleet is taken to be too tight for luck.
const DROPS: usize = 200_000;
/// How many moves are offered to the ships of a packed fleet.
const MOVES: usize = 30_000;

/// Finds a place for ships of the given `lengths`, in that order, clear of the `occupied` cells.
/// The same seed gives the same layout.
///
/// Every legal layout of an ordinary fleet is equally likely. A fleet too tight to land by luck
/// is packed by a bounded search and then scattered, which may favour some layouts.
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
    let taken = Taken::new(size, spacing, occupied);
    let spare = taken.spare_area(lengths).ok_or(LayoutError::CannotFit)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    match drop_at_random(taken, lengths, &mut rng) {
        Some(layout) => Ok(layout),
        None => {
            let packed = search::pack(taken, lengths, spare, &mut rng)?;
            Ok(scatter(taken, lengths, packed, &mut rng))
        }
    }
}

fn anywhere(size: usize, length: usize, rng: &mut Xoshiro256PlusPlus) -> Placement {
    let lane = rng.random_range(0..size);
    let start = rng.random_range(0..=size - length);
    if rng.random() {
        Placement::across(lane, start)
    } else {
        Placement::down(start, lane)
    }
}

/// Starts the whole fleet again after any clash. Moving only the ship that clashed would be
/// quicker, but would make some layouts likelier than others.
fn drop_at_random(
    empty: Taken,
    lengths: &[usize],
    rng: &mut Xoshiro256PlusPlus,
) -> Option<Vec<Placement>> {
    let mut taken = empty;
    let mut layout = Vec::with_capacity(lengths.len());
    for _ in 0..DROPS {
        let Some(&length) = lengths.get(layout.len()) else {
            return Some(layout);
        };
        let placement = anywhere(taken.size(), length, rng);
        if taken.claim(placement, length) {
            layout.push(placement);
        } else {
            taken = empty;
            layout.clear();
        }
    }
    None
}

/// Packing crowds the ships at the top, where they would be easy to find. So each in turn is
/// offered a random place, many times over, and moves there if it is free.
fn scatter(
    mut taken: Taken,
    lengths: &[usize],
    mut layout: Vec<Placement>,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Placement> {
    for (&placement, &length) in layout.iter().zip(lengths) {
        taken.claim(placement, length);
    }
    for ship in (0..lengths.len()).cycle().take(MOVES) {
        let length = lengths[ship];
        let offer = anywhere(taken.size(), length, rng);
        let mut moved = taken.without(layout[ship], length);
        if moved.claim(offer, length) {
            (taken, layout[ship]) = (moved, offer);
        }
    }
    layout
}
