/*! Name: A. Student */
// The Book's layout, with one promise to a test and no helper for the story.

#[cfg(test)]
mod tests {
    use crate::*;
    use insta::assert_snapshot;
    use rand::prelude::*;

    fn report(turns: &Turns, result: ShotResult) -> Report {
        Report {
            player: turns.current(),
            shot: Coord::new(1, 1).into(),
            strikes: vec![Strike { at: Coord::new(1, 1), result: result }],
        }
    }

    fn play(turns: &mut Turns, result: ShotResult) {
        let r = report(turns, result);
        turns.advance(&r, 3);
    }

    #[test]
    fn test_across() {
        let mut it = Placement::across(0, 3).cells(2);
        assert!(it.next() == Some(Coord { row: 0, col: 3 }));
        assert!(it.next() == Some(Coord { row: 0, col: 4 }));
        assert!(it.next().is_none());
    }

    #[test]
    fn test_down() {
        let p = Placement { start: Coord::new(1, 0), direction: Direction::Down };
        assert_eq!(dbg!(p.cells(2).last().unwrap()).row, 2);
    }

    #[test]
    fn test_turns() {
        let mut t = Turns::new(&Rules::classic());
        play(&mut t, ShotResult::Miss);
        assert_ne!(t.current(), Player::One);
        play(&mut t, ShotResult::Miss);
        assert_ne!(t.current(), Player::Two);
    }

    #[test]
    #[should_panic]
    fn test_empty() {
        Placement::down(0, 0).cells(0).next().unwrap();
    }

    #[test]
    fn test_last_cell() -> Result<(), GameError> {
        Turns::new(&Rules::assignment()).check(&Coord::new(7, 0).into())?;
        Ok(())
    }

    #[test]
    fn test_off_board() {
        let t = Turns::new(&Rules::assignment());
        assert!(t.check(&Coord::new(8, 3).into()).is_err());
        assert!(t.check(&Coord::new(3, 8).into()).is_err());
    }

    #[test]
    fn test_repeat() {
        let mut t = Turns::new(&Rules::assignment());
        let before = t.clone();
        play(&mut t, ShotResult::AlreadyTried);
        assert_eq!(t, before);
        let mut t = Turns::new(&Rules::plain());
        play(&mut t, ShotResult::AlreadyTried);
        assert_eq!(t.current(), Player::Two);
    }

    #[test]
    #[ignore]
    fn test_not_finished() {
        todo!()
    }

    #[test]
    fn test_house_rules() {
        let rules = Rules::builder().salvo(true).hit_earns_shot(true).build().unwrap();
        let mut t = Turns::new(&rules);
        let mut left = vec![t.shots_left()];
        play(&mut t, ShotResult::Hit);
        left.push(t.shots_left());
        play(&mut t, ShotResult::Sunk { name: String::from("Boat"), wreck: vec![] });
        left.push(t.shots_left());
        while t.current() == Player::One {
            play(&mut t, ShotResult::Miss);
            left.push(t.shots_left());
            if left.len() > 20 {
                break;
            }
        }
        assert_snapshot!(format!("{:?}", left), @"[5, 5, 5, 4, 3, 2, 1, 3]");
        insta::assert_debug_snapshot!(t.current(), @"Two");
    }

    #[test]
    fn test_random_ships() {
        for seed in 0..1000 {
            let mut rng = StdRng::seed_from_u64(seed);
            let row = rng.random_range(0..8);
            let col = rng.random_range(0..8);
            let length = rng.random_range(1..6);
            let mut expected = Vec::new();
            for i in 0..length {
                expected.push(Coord::new(row, col + i));
            }
            println!("{} {} {}", row, col, length);
            assert_eq!(Placement::across(row, col).cells(length).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn test_random_game() {
        let mut rng = StdRng::seed_from_u64(42);
        let results = [ShotResult::Miss, ShotResult::Hit, ShotResult::AlreadyTried];
        let mut t = Turns::new(&Rules::assignment());
        let mut real_shots = 0;
        for _ in 0..1000 {
            let result = results.choose(&mut rng).unwrap().clone();
            if result != ShotResult::AlreadyTried {
                real_shots += 1;
            }
            play(&mut t, result);
            assert_eq!(t.current().index(), real_shots % 2);
        }
    }
}
