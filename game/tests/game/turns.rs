//! Each house rule about shooting, and how they combine.

use game::{Coord, Game, GameError, Placement, Player, Rules, Shot, ShotResult};

use Player::{One, Two};

/// A 6 x 6 game in which each side has a Cruiser on row 0 and a Patrol Boat on row 2.
fn game(keys: &str) -> Game {
    let text = format!(
        r#"size = 6
        {keys}
        ship = [{{ type = "Cruiser", length = 3 }}, {{ type = "Patrol Boat", length = 2 }}]
        weapon = [{{ name = "cross", cells = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]] }}]"#
    );
    let mut game = Game::new(Rules::from_toml(&text).unwrap());
    for player in Player::BOTH {
        game.place(player, "Cruiser", Placement::across(0, 0))
            .unwrap();
        game.place(player, "Patrol Boat", Placement::across(2, 0))
            .unwrap();
    }
    game.start().unwrap();
    game
}

/// Fires at each cell for whoever's turn it is, and returns who fired.
fn shooters(game: &mut Game, cells: &[(usize, usize)]) -> Vec<Player> {
    let fire = |&(row, col): &(usize, usize)| {
        let player = game.turn().unwrap();
        game.fire(player, Coord::new(row, col).into()).unwrap();
        player
    };
    cells.iter().map(fire).collect()
}

fn cross(row: usize, col: usize) -> Shot {
    Shot {
        at: Coord::new(row, col),
        weapon: Some("cross".to_string()),
    }
}

#[test]
fn a_repeat_is_free_or_ends_the_turn() {
    let cells = [(5, 5), (5, 5), (5, 5), (4, 4)];
    assert_eq!(shooters(&mut game(""), &cells), [One, Two, One, One]);
    let mut strict = game("repeat_shot = 'lose-turn'");
    assert_eq!(shooters(&mut strict, &cells), [One, Two, One, Two]);
}

#[test]
fn a_repeat_ends_a_whole_salvo_and_earns_nothing() {
    let mut game = game("repeat_shot = 'lose-turn'\nsalvo = true\nhit_earns_shot = true");
    let cells = [(0, 0), (0, 0), (5, 5)];
    assert_eq!(shooters(&mut game, &cells), [One, One, Two]);
}

#[test]
fn each_hit_earns_a_shot() {
    let mut game = game("hit_earns_shot = true");
    let cells = [(0, 0), (0, 1), (5, 5), (5, 5), (4, 4)];
    assert_eq!(shooters(&mut game, &cells), [One, One, One, Two, One]);
}

#[test]
fn a_salvo_shrinks_with_the_shooters_own_fleet() {
    let mut game = game("salvo = true");
    let cells = [(2, 0), (2, 1), (5, 5), (5, 5), (5, 4), (5, 4)];
    assert_eq!(shooters(&mut game, &cells), [One, One, Two, One, One, Two]);
}

#[test]
fn a_silent_sinking_is_a_hit() {
    let mut game = game("announce_sinkings = false\nsalvo = true");
    shooters(&mut game, &[(2, 0), (2, 1)]);
    assert_eq!(game.history()[1].strikes[0].result, ShotResult::Hit);
    assert_eq!(game.view(One).chart().afloat().len(), 2);
    assert_eq!(game.view(Two).own_afloat(), ["Cruiser"]);
}

#[test]
fn a_special_shot_skips_cells_that_are_tried_or_off_the_board() {
    let mut game = game("");
    shooters(&mut game, &[(0, 0), (5, 5)]);
    let report = game.fire(One, cross(0, 1)).unwrap();
    let cells: Vec<_> = report
        .strikes
        .iter()
        .map(|s| (s.at.row, s.at.col))
        .collect();
    assert_eq!(cells, [(0, 1), (1, 1), (0, 2)]);
    assert!(matches!(report.strikes[2].result, ShotResult::Sunk { .. }));
    assert_eq!(game.turn(), Some(Two));
}

#[test]
fn a_special_shot_earns_one_shot_however_many_cells_it_hits() {
    let mut game = game("hit_earns_shot = true");
    game.fire(One, cross(0, 1)).unwrap();
    assert_eq!(shooters(&mut game, &[(5, 5), (5, 5)]), [One, Two]);
}

#[test]
fn each_player_has_their_own_special_shots() {
    let mut game = game("");
    game.fire(One, cross(4, 4)).unwrap();
    game.fire(Two, cross(4, 4)).unwrap();
    let spent = GameError::WeaponSpent("cross".to_string());
    assert_eq!(game.fire(One, cross(1, 1)), Err(spent));
}

#[test]
fn a_special_shot_that_reaches_nothing_new_is_kept() {
    let mut game = game("");
    shooters(&mut game, &[(5, 5), (5, 5), (4, 5), (4, 5), (5, 4), (5, 4)]);
    assert!(game.fire(One, cross(5, 5)).unwrap().is_repeat());
    assert_eq!(game.view(One).weapons().len(), 1);
}

#[test]
fn a_special_shot_that_spares_its_aim_leaves_it_untried() {
    let rules = Rules::from_toml("weapon = [{ name = 'cross', cells = [[-1, 0]] }]").unwrap();
    let mut game = Game::new(rules.clone());
    for (ship, at) in rules.fleet().iter().zip(rules.random_layout(1)) {
        for player in Player::BOTH {
            game.place(player, ship.name(), at).unwrap();
        }
    }
    game.start().unwrap();
    assert!(game.fire(One, cross(0, 0)).unwrap().is_repeat());
    assert!(game.view(One).chart().is_untried(Coord::new(0, 0)));
}

#[test]
fn ships_that_must_keep_apart_may_not_meet_at_a_corner() {
    let mut game = Game::new(Rules::from_toml("ships_may_touch = false").unwrap());
    game.place(One, "Battleship", Placement::across(0, 0))
        .unwrap();
    let corner = game.place(One, "Cruiser", Placement::down(1, 4));
    assert_eq!(corner, Err(GameError::Touching));
    assert_eq!(game.place(One, "Cruiser", Placement::down(1, 5)), Ok(()));
}
