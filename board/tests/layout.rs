//! Random layouts are legal, repeatable, uniform, and always end.

use std::collections::HashMap;

use board::{Coord, LayoutError, Spacing, random_layout};

fn cells(size: usize, lengths: &[usize], spacing: Spacing, seed: u64) -> Vec<Vec<Coord>> {
    let layout = random_layout(size, lengths, spacing, &[], seed).unwrap();
    assert_eq!(layout.len(), lengths.len());
    let ships = layout.iter().zip(lengths);
    ships.map(|(at, &len)| at.cells(len).collect()).collect()
}

fn assert_legal(size: usize, spacing: Spacing, ships: &[Vec<Coord>]) {
    let least_distance = if spacing == Spacing::Apart { 2 } else { 1 };
    for (index, ship) in ships.iter().enumerate() {
        for cell in ship {
            assert!(cell.is_within(size), "{ships:?}");
            for other in ships[..index].iter().flatten() {
                let (rows, cols) = (cell.row.abs_diff(other.row), cell.col.abs_diff(other.col));
                assert!(rows.max(cols) >= least_distance, "{ships:?}");
            }
        }
    }
}

#[test]
fn layouts_are_legal_and_follow_the_seed() {
    let fleet = [5, 4, 3, 3, 2, 1];
    for spacing in [Spacing::MayTouch, Spacing::Apart] {
        for seed in 0..200 {
            let ships = cells(10, &fleet, spacing, seed);
            assert_legal(10, spacing, &ships);
            assert_eq!(ships, cells(10, &fleet, spacing, seed));
            assert_ne!(ships, cells(10, &fleet, spacing, seed + 1));
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    // On 3 x 3, a ship of 3 leaves 7 places for a ship of 2 along an edge, and 4 in the middle.
    let layouts = 4 * 7 + 2 * 4;
    let mut counts = HashMap::new();
    for seed in 0..layouts * 500 {
        let ships = cells(3, &[3, 2], Spacing::MayTouch, seed);
        *counts.entry(ships).or_insert(0.0_f64) += 1.0;
    }
    assert_eq!(counts.len() as u64, layouts);
    let chi_squared: f64 = counts.values().map(|n| (n - 500.0).powi(2) / 500.0).sum();
    // With 35 degrees of freedom, a fair draw passes 67 once in a thousand.
    assert!(chi_squared < 67.0, "{chi_squared}");
}

#[test]
#[ignore = "slow: each fleet first fails to land by luck"]
fn tight_fleets_are_packed() {
    for seed in 0..3 {
        for (size, lengths, spacing) in [
            (6, vec![3; 12], Spacing::MayTouch),
            (26, vec![13; 52], Spacing::MayTouch),
            (26, vec![1; 676], Spacing::MayTouch),
            (7, vec![3; 8], Spacing::Apart),
            (7, vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart),
        ] {
            assert_legal(size, spacing, &cells(size, &lengths, spacing, seed));
        }
    }
}

#[test]
fn a_fleet_too_large_for_luck_is_still_spread_over_the_board() {
    let ships = cells(26, &[5; 40], Spacing::MayTouch, 1);
    assert_legal(26, Spacing::MayTouch, &ships);
    let in_top_half = ships.iter().flatten().filter(|cell| cell.row < 13).count();
    assert!((60..=140).contains(&in_top_half), "{in_top_half} of 200");
}

#[test]
fn occupied_cells_are_kept_clear() {
    let row: Vec<Coord> = (0..3).map(|col| Coord::new(0, col)).collect();
    for seed in 0..20 {
        let layout = random_layout(3, &[3], Spacing::Apart, &row, seed).unwrap();
        assert_eq!(layout[0].start, Coord::new(2, 0));
    }
}

#[test]
fn a_fleet_without_a_layout_is_refused() {
    let refusal = |size, lengths: &[usize]| {
        random_layout(size, lengths, Spacing::MayTouch, &[], 0).unwrap_err()
    };
    assert_eq!(refusal(4, &[5]), LayoutError::CannotFit);
    assert_eq!(refusal(6, &[3; 13]), LayoutError::CannotFit);
    // The area would do for these two, but colouring arguments show that they do not tile.
    assert_eq!(refusal(6, &[4; 9]), LayoutError::CannotFit);
    assert_eq!(refusal(22, &[4; 121]), LayoutError::SearchRanOut);
    assert_eq!(refusal(27, &[2]), LayoutError::BoardTooLarge);
}
