// No chance and no snapshot: loops try every small case.

use super::{Coord, Placement, Player, RepeatShot, Report, Rules, ShotResult, Strike, Turns};

fn fire(turns: &mut Turns, result: &ShotResult, afloat: usize) {
    let at = Coord::new(0, 0);
    let strikes = vec![Strike { at, result: result.clone() }];
    let report = Report { player: turns.current(), shot: at.into(), strikes };
    turns.advance(&report, afloat);
}

#[test]
fn ships() {
    for row in 0..10 {
        for col in 0..10 {
            for length in 0..6 {
                let across = (0..length).map(|step| Coord::new(row, col + step));
                assert!(Placement::across(row, col).cells(length).eq(across));
                let down = (0..length).map(|step| Coord::new(row + step, col));
                assert!(Placement::down(row, col).cells(length).eq(down));
            }
        }
    }
}

#[test]
fn edges() {
    let rules = Rules::builder().size(9).build().unwrap();
    let turns = Turns::new(&rules);
    for row in 0..12 {
        for col in 0..12 {
            let at = Coord::new(row, col);
            assert_eq!(turns.check(&at.into()).is_ok(), at.is_within(rules.size()));
        }
    }
}

#[test]
fn repeats() {
    for repeats in 0..6 {
        let mut turns = Turns::new(&Rules::assignment());
        for next in [Player::Two, Player::One] {
            for _ in 0..repeats {
                fire(&mut turns, &ShotResult::AlreadyTried, 5);
            }
            fire(&mut turns, &ShotResult::Miss, 5);
            assert_eq!(turns.current(), next);
        }
    }
    let strict = Rules::builder().repeat_shot(RepeatShot::LoseTurn);
    let mut turns = Turns::new(&strict.build().unwrap());
    fire(&mut turns, &ShotResult::AlreadyTried, 5);
    assert_eq!(turns.current(), Player::Two);
}

mod house_rules {
    use super::*;

    #[test]
    fn salvo() {
        let rules = Rules::builder().salvo(true).build().unwrap();
        let mut turns = Turns::new(&rules);
        for left in (1..=rules.fleet().len()).rev() {
            assert_eq!(turns.shots_left(), left);
            fire(&mut turns, &ShotResult::Miss, 1);
        }
        assert_eq!(turns.shots_left(), 1);
    }

    #[test]
    fn earned_shots() {
        let rules = Rules::builder().hit_earns_shot(true).build().unwrap();
        let sunk = ShotResult::Sunk { name: "Raft".into(), wreck: vec![] };
        for result in [ShotResult::Hit, sunk] {
            let mut turns = Turns::new(&rules);
            fire(&mut turns, &result, 4);
            assert_eq!(turns.current(), Player::One);
        }
    }
}
