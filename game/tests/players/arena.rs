//! `battleship arena`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn arena(args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.arg("arena").args(args.split(' ')).output().unwrap()
}

fn printed(args: &str) -> String {
    let output = arena(args);
    assert!(output.status.success(), "{output:?}");
    assert!(output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each line of `--json`, without its time.
fn figures(args: &str) -> Vec<Value> {
    let parse = |line: &str| {
        let mut figures: Value = serde_json::from_str(line).unwrap();
        let seconds = figures.as_object_mut().unwrap().remove("seconds");
        assert!(seconds.unwrap().is_f64());
        figures
    };
    let text = printed(&format!("--json {args}"));
    text.lines().map(parse).collect()
}

#[test]
fn json_has_a_line_for_each_level() {
    let lines = figures("--games 6");
    let levels: Vec<_> = lines.iter().map(|line| &line["level"]).collect();
    assert_eq!(levels, ["easy", "normal", "hard", "expert"]);
    for line in &lines {
        assert_eq!(line.as_object().unwrap().len(), 5);
        assert_eq!(line["games"], 6);
        assert!(line["stderr"].as_f64().unwrap() > 0.0);
        for key in ["mean", "median"] {
            assert!((12.0..=64.0).contains(&line[key].as_f64().unwrap()));
        }
    }
}

#[test]
fn easy_needs_as_many_shots_as_theory_says() {
    // The last of 17 cells among 100, in a random order, comes at 17 * 101 / 18 on average.
    let line = &figures("--level easy --rules classic --games 300")[0];
    let error = line["mean"].as_f64().unwrap() - 17.0 * 101.0 / 18.0;
    assert!(error.abs() < 4.0 * line["stderr"].as_f64().unwrap());
}

#[test]
fn results_depend_on_the_seed_but_not_on_threads_or_other_levels() {
    let one_thread = figures("--games 12 --seed 5 --threads 1");
    assert_eq!(figures("--games 12 --seed 5 --threads 7"), one_thread);
    assert_ne!(figures("--games 12 --seed 6"), one_thread);
    let hard = figures("--games 12 --seed 5 --level hard --level hard");
    assert_eq!(hard, one_thread[2..3]);
}

#[test]
fn a_build_that_lacks_the_threads_and_a_level_measures_the_rest() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.args("arena --json --games 12 --level normal --level hard".split(' '));
    command.env("BATTLESHIP_MISSING", "normal=06-computer;threads.rs=10");
    let output = command.output().unwrap();
    let hard: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(hard["mean"], figures("--games 12 --level hard")[0]["mean"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("still needs: 06-computer"));
}

#[test]
fn the_table_ranks_the_levels_above_a_histogram() {
    let text = printed("--games 40 --level easy --level hard");
    let rows: Vec<Vec<&str>> = text
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    assert_eq!(rows[3][..2], ["1", "hard"]);
    assert_eq!(rows[4][..2], ["2", "easy"]);
    assert_eq!(rows[6], ["shots", "hard", "easy"]);
    assert!(text.contains(&"█".repeat(16)), "{text}");
}

#[test]
fn one_game_has_no_standard_error() {
    assert_eq!(figures("--games 1 --level hard")[0]["stderr"], Value::Null);
    assert!(printed("--games 1 --level hard").contains("in 1 game on 8 x 8"));
}

#[test]
fn a_bad_option_is_named() {
    for args in ["--games 0", "--threads 0", "--level best", "--rules none"] {
        let output = arena(args);
        let option = args.split(' ').next().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(option));
    }
}
