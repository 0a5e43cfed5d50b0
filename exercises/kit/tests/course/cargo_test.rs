//! Grading with `cargo test -p ex-<stage>`.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::support::*;

const TEST: [&str; 4] = ["test", "--quiet", "-p", "ex-ship"];

fn test(folder: &Folder, source: &str) -> Ran {
    folder.write(SHIP, source);
    run(&mut folder.cargo(&TEST))
}

#[test]
fn the_steps_in_order_score_0_2_4_6_10_and_the_kit_agrees() {
    let folder = Folder::solved();
    let (starter, reference) = (text(SHIP_STARTER), text(SHIP_REFERENCE));
    // Both files have the same parts in the same order, so a step is one more part of the reference.
    let through = |next_part: &str| {
        let at = |source: &str| source.find(next_part).unwrap();
        format!(
            "{}{}",
            &reference[..at(&reference)],
            &starter[at(&starter)..]
        )
    };
    for (source, score) in [
        (starter.clone(), 0),
        (through("impl Ship"), 2),
        (through("pub fn get_type"), 4),
        (through("pub fn apply_hit"), 6),
        (format!("\u{feff}{}", reference.replace('\n', "\r\n")), 10),
    ] {
        let ran = test(&folder, &source);
        assert_has(&ran.out, &format!("Total: {score}/10\n"));
        assert_eq!(ran.code == 0, score == 10);
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        assert_eq!(grade("ship", &source).score(), f64::from(score));
    }
}

#[test]
fn filters_pick_checks_and_are_not_called_a_grade() {
    let folder = Folder::solved();
    folder.write(SHIP, &ship_with(APPLY_HIT, "std::process::exit(0);"));
    let filtered = |filter: &str| run(folder.cargo(&TEST).arg(filter));
    let step = filtered("step_4");
    assert_has(&step.out, "not a grade: 2/2");
    assert_eq!(step.code, 0);
    let one = filtered("adds_one");
    assert_has(&one.out, "0 passed; 1 failed");
    assert_ne!(one.code, 0);
    assert_ne!(filtered("no_such_check").code, 0);
}

#[test]
fn no_insta_setting_turns_a_failure_into_a_pass() {
    let folder = Folder::solved();
    let snapshot = "exercises/01-ship/checks/snapshots/sinking.snap";
    folder.write(
        "insta.yaml",
        "behavior:\n  force_pass: true\n  update: always\n",
    );
    folder.write(SHIP, &ship_with("of length {}\"", "of length {} \""));
    let mut cargo = folder.cargo(&TEST);
    cargo
        .env("INSTA_FORCE_PASS", "1")
        .env("INSTA_UPDATE", "always");
    let ran = run(cargo
        .env("INSTA_FORCE_UPDATE", "1")
        .env("RUST_BACKTRACE", "1"));
    assert_has(&ran.out, "FAILED  sinking_example");
    assert!(!ran.out.contains("backtrace") && !ran.out.contains("insta"));
    assert_eq!(folder.read(snapshot), text(snapshot));
}

#[test]
fn a_file_with_an_old_date_is_not_taken_for_the_one_before_it() {
    let folder = Folder::solved();
    assert_eq!(test(&folder, &text(SHIP_REFERENCE)).code, 0);
    folder.write(SHIP, &text(SHIP_STARTER));
    let file = File::options().append(true).open(folder.root.join(SHIP));
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    file.unwrap().set_modified(yesterday).unwrap();
    let ran = run(&mut folder.cargo(&TEST));
    assert_has(&ran.out, "Total: 0/10");
    assert_ne!(ran.code, 0);
}

#[test]
fn points_and_checks_must_match() {
    let folder = Folder::solved();
    folder.write(SHIP, &text(SHIP_REFERENCE));
    let path = "exercises/01-ship/stage.toml";
    let entry = "{ name = \"fields_are_private\", points = 1 },";
    let with = |replacement: &str| {
        folder.write(path, &changed(&text(path), entry, replacement));
        let by_kit = folder.kit(&["grade", "--stage", "ship"]);
        (run(&mut folder.cargo(&TEST)), by_kit)
    };

    let (by_cargo, by_kit) = with("{ name = \"fields_are_private\", points = 3.25 },");
    assert_has(&by_cargo.out, "Total: 12.25/12.25");
    assert_has(&by_kit.out, "Total: 12.25/12.25");
    for (replacement, error) in [
        ("", "`fields_are_private` has no points"),
        (
            &format!("{entry} {{ name = \"extra\", points = 1 }},"),
            "`extra` has points but no check",
        ),
        (&entry.replace("= 1", "= -1"), "points must be from 0"),
    ] {
        let (by_cargo, by_kit) = with(replacement);
        assert_has(&by_cargo.err, error);
        assert_has(&by_kit.err, error);
        assert_eq!((by_cargo.code == 0, by_kit.code), (false, 2));
    }
}
