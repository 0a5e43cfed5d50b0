//! Reading and writing rules as TOML.

#![cfg(feature = "files")]

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::{LayoutError, RepeatShot, Rules, RulesError, ShipSpec, Spacing, Weapon};

const EXAMPLE: &str = include_str!("../../examples/house-rules.toml");

fn ship(name: &str, length: usize, count: usize) -> String {
    format!("[[ship]]\ntype = \"{name}\"\nlength = {length}\ncount = {count}\n")
}

fn weapon(name: &str, cells: &str) -> String {
    format!("[[weapon]]\nname = \"{name}\"\ncells = {cells}\n")
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let message = Rules::from_toml(text).unwrap_err().to_string();
    assert!(message.contains(expected), "{text}\ngave: {message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

#[test]
fn an_empty_file_is_the_assignment() {
    assert_eq!(Rules::from_toml(""), Ok(Rules::assignment()));
}

#[test]
fn version_1_may_be_left_out_and_another_is_named_before_its_keys() {
    assert_eq!(Rules::from_toml("version = 1"), Ok(Rules::assignment()));
    assert_refused("tides = true\nversion = 2", "version is 2, but this");
    assert_refused("version = 0", "write version = 1");
    assert_refused("version = \"1\"", "expected a whole number");
}

#[test]
fn the_example_sets_every_rule() {
    let rules = Rules::from_toml(EXAMPLE).unwrap();
    assert_eq!((rules.size(), rules.spacing()), (12, Spacing::Apart));
    assert_eq!(rules.repeat_shot(), RepeatShot::LoseTurn);
    assert!(rules.salvo() && rules.hit_earns_shot() && !rules.announces_sinkings());
    let lengths: Vec<usize> = rules.fleet().iter().map(ShipSpec::length).collect();
    assert_eq!(lengths, [5, 4, 3, 3, 2]);
    let torpedo = Weapon::new("torpedo", vec![(0, 0), (0, 1), (0, 2)], 2);
    assert_eq!(rules.weapons()[1], torpedo);
}

#[test]
fn a_bad_key_or_value_is_named_with_its_line() {
    assert_refused(
        "size = 9\nsalvoo = true",
        "line 2 (salvoo = true): unknown key `salvoo`",
    );
    assert_refused(
        "size = -1",
        "(size = -1): invalid value: integer `-1`, expected a whole",
    );
    assert_refused("salvo = 1", "expected true or false");
    assert_refused(
        "salvo = yes",
        "(salvo = yes): a value is a number, true, false or text",
    );
    assert_refused("repeat_shot = 'lose'", "expected `retry` or `lose-turn`");
    assert_refused("repeat_shot = 3", "expected \"retry\" or \"lose-turn\"");
    assert_refused("[ship]\ntype = 'A'", "use double brackets");
    assert_refused("[[ship]]\ntype = 'A'", "missing key `length`");
    assert_refused(
        &(ship("A", 2, 1) + "salvo = true"),
        "go above the first [[ship]]",
    );
    assert_refused("\"\\u001b[2J\" = 1", "unknown key");
    assert_refused("size = 1", "size is 1, but must be from 2 to 26");
    assert_refused("size = 27", "size is 27");
}

#[test]
fn a_bad_ship_is_named() {
    for name in ["Xebec", "xebec", "Хорь", "×"] {
        assert_refused(
            &ship(name, 2, 1),
            &format!("\"{name}\": its symbol would read as a hit"),
        );
    }
    for name in ["-Raft", "—Raft"] {
        assert_refused(&ship(name, 2, 1), "would read as a miss");
    }
    for name in [" Raft", "\u{a0}Raft", "\u{2800}"] {
        assert_refused(&ship(name, 2, 1), "would read as open water");
    }
    for name in ["A\\u001b[2J", "A\\nB", "\\u200bA", "A\\u202eB", "\\u0301A"] {
        assert_refused(&ship(name, 2, 1), "does not print");
    }
    assert_refused(&ship("", 2, 1), "1 to 32 characters");
    assert_refused(&ship(&"é".repeat(33), 2, 1), "1 to 32 characters");
    assert_refused(&ship("Raft", 0, 1), "\"Raft\": length is 0");
    assert_refused(&ship("Raft", 9, 1), "\"Raft\": length is 9");
    assert_refused(&ship("Raft", 1, 0), "\"Raft\": count is 0");
    assert_refused(
        &(ship("Raft", 1, 1) + &ship("Raft", 2, 1)),
        "differ in length",
    );
    assert_refused(
        "announce_sinkings = false",
        "\"Tanker\": one_hit cannot go with",
    );
}

#[test]
fn a_bad_weapon_is_named() {
    for name in ["", "3", "3x3", "big gun", "(a", "a,b"] {
        assert_refused(&weapon(name, "[[0, 0]]"), "one word");
    }
    for name in ["help", "Quit", "exit", "hint", "save", "board"] {
        assert_refused(&weapon(name, "[[0, 0]]"), "is a command");
    }
    assert_refused(
        &(weapon("a", "[[0, 0]]") + &weapon("A", "[[0, 1]]")),
        "two weapons",
    );
    assert_refused(&weapon("gun", "[]"), "\"gun\": it has 0 cells");
    assert_refused(&weapon("gun", "[[0, 1], [0, 1]]"), "[0, 1] twice");
    assert_refused(&weapon("gun", "[[0, 1, 2]]"), "two numbers");
    assert_refused(&weapon("gun", "[[-26, 0]]"), "[-26, 0]");
    assert_refused(&(weapon("gun", "[[0, 0]]") + "uses = 0"), "uses is 0");
}

#[test]
fn what_is_too_big_is_refused() {
    assert_refused("ship = []", "count of ships is 0");
    assert_refused(&ship("Raft", 1, 101), "count of ships is 101");
    assert_refused(&ship("Raft", 1, usize::MAX / 2).repeat(3), "count of ships");
    assert_refused(&weapon("gun", "[[0, 0]]").repeat(17), "17 kinds of weapon");
    assert_refused(&"#".repeat(70_000), "longer than 64 KiB");
    assert_refused(&format!("ship = {}", "[".repeat(60_000)), "line 1");
}

#[test]
fn a_tight_fleet_is_placed_or_refused_with_the_reason() {
    let full = Rules::from_toml(&format!("size = 6\n{}", ship("Sloop", 3, 12))).unwrap();
    assert_eq!(full.random_layout(5).len(), 12);
    let over = Rules::from_toml(&format!("size = 6\n{}", ship("Sloop", 3, 13)));
    assert_eq!(over, Err(RulesError::Layout(LayoutError::CannotFit)));
    assert_refused(
        &format!("size = 26\n{}", ship("Barge", 14, 48)),
        "search for a layout ran out",
    );
}

#[test]
fn ships_of_one_name_are_brought_together() {
    let text = ship("Raft", 1, 1) + &ship("Sloop", 3, 1) + &ship("Raft", 1, 1);
    let rules = Rules::from_toml(&text).unwrap();
    let names: Vec<&str> = rules.fleet().iter().map(ShipSpec::name).collect();
    assert_eq!(names, ["Raft", "Raft", "Sloop"]);
}

#[test]
fn presets_odd_names_and_the_largest_rules_round_trip() {
    let odd = ["Frégate", "船", "\"Jo's\" \\ #1", "'''", "नौका"].map(|name| ShipSpec::new(name, 2));
    let long = |number: usize| format!("{}{number:03}", "𐐀".repeat(29));
    let pattern: Vec<_> = (0..100).map(|i| (-25 + i / 10, -25 + i % 10)).collect();
    let largest = Rules::builder()
        .size(26)
        .fleet((0..100).map(|i| ShipSpec::new(&long(i), 1)).collect())
        .weapons(
            (0..16)
                .map(|i| Weapon::new(&long(i), pattern.clone(), 999))
                .collect(),
        );
    for rules in [
        Rules::assignment(),
        Rules::classic(),
        Rules::plain(),
        Rules::builder().fleet(odd.to_vec()).build().unwrap(),
        largest.build().unwrap(),
    ] {
        assert_eq!(Rules::from_toml(&rules.to_toml()), Ok(rules));
    }
}

#[test]
fn a_mangled_file_round_trips_or_is_refused_in_one_line() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let noise: Vec<char> = "[]\"=,-01X#\n\r\0\x1bé船 ".chars().collect();
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..500 {
        let mut text: Vec<char> = EXAMPLE.chars().collect();
        for _ in 0..2 {
            let index = rng.random_range(0..text.len());
            text[index] = *noise.choose(&mut rng).unwrap();
        }
        match Rules::from_toml(&String::from_iter(text)) {
            Ok(rules) => {
                assert_eq!(Rules::from_toml(&rules.to_toml()), Ok(rules));
                accepted += 1;
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                refused += 1;
            }
        }
    }
    assert!(accepted > 20 && refused > 20, "{accepted} and {refused}");
}
