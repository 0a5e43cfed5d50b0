//! `list`, `hint`, `reset`, `solution` and `play`.

use std::fs::File;

use crate::support::*;

#[test]
fn list_shows_steps_and_points() {
    let folder = Folder::solved();
    folder.write(SHIP, &ship_with(APPLY_HIT, "todo!()"));
    let list = folder.kit(&["list"]).out;
    let words: Vec<&str> = list.split_whitespace().collect();
    let list = words.join(" ");
    assert_has(&list, "01-ship A ship 7/10 under way");
    assert_has(&list, "Step 3 Write `new` 2/2");
    assert_has(&list, "0/5 not started");
    assert!(list.ends_with("Total 7/100"));
}

#[test]
fn a_remembered_grade_ends_when_the_given_code_changes() {
    let folder = Folder::solved();
    folder.write(
        "exercises/03-board/src/board.rs",
        &text("board/src/board.rs"),
    );
    assert_has(&folder.kit(&["list"]).out, "25/25  finished");
    // The stage reaches this file through Cargo, and names it nowhere.
    folder.write(SHIP_REFERENCE, &ship_with(APPLY_HIT, "self.num_hits += 2;"));
    assert_has(&folder.kit(&["list"]).out, "/25  under way");
}

#[test]
fn hints_come_one_at_a_time_for_the_first_failing_step() {
    let folder = Folder::solved();
    let first = folder.kit(&["hint"]).out;
    assert!(first.contains("step 2") && first.contains("Hint 1 of 3") && !first.contains("Hint 2"));
    assert_has(&folder.kit(&["hint"]).out, "Hint 2 of 3");
    folder.write(SHIP, &ship_with(APPLY_HIT, "todo!()"));
    let later = folder.kit(&["hint"]).out;
    assert!(later.contains("step 5") && !later.contains("Hint 2"));
    folder.write(SHIP, &text(SHIP_REFERENCE));
    assert_has(&folder.kit(&["hint"]).out, "Stage 02-tanker, step 1");
}

#[test]
fn the_record_of_hints_opens_at_version_1_and_is_left_alone_otherwise() {
    let folder = Folder::solved();
    let record = ".kit/hints.toml";
    folder.write(record, "version = 1\n\n[shown]\nship-2 = 1\n");
    let hints = folder.kit(&["hint"]).out;
    assert!(hints.contains("Hint 2") && !hints.contains("Hint 3"));
    for (unreadable, cause) in [("version = 9", "newer release"), ("???", "damaged")] {
        folder.write(record, unreadable);
        assert_has(&folder.kit(&["hint"]).out, cause);
        assert_eq!(folder.read(record), unreadable);
    }
}

#[test]
fn reset_keeps_every_backup() {
    let folder = Folder::solved();
    for (number, work) in [(1, "first try"), (2, "second try")] {
        folder.write(SHIP, work);
        assert_has(
            &folder.kit(&["reset", "1"]).out,
            &format!("ship-{number}.rs"),
        );
        assert_eq!(folder.read(SHIP), text(SHIP_STARTER));
    }
    assert_eq!(folder.read(".kit/backups/ship-1.rs"), "first try");
    assert_eq!(folder.read(".kit/backups/ship-2.rs"), "second try");
}

#[test]
fn solution_compares_only_where_there_is_one() {
    let folder = Folder::handout(1);
    folder.write(SHIP, &ship_with(APPLY_HIT, "self.num_hits += 2;"));
    let diff = folder.kit(&["solution", "ship"]).out;
    assert_has(
        &diff,
        "-        self.num_hits += 2;\n+        self.num_hits += 1;",
    );
    let withheld = folder.kit(&["solution", "tanker"]);
    assert_eq!((withheld.code, &*withheld.out), (2, ""));
    assert_has(&withheld.err, "no solution for stage 02-tanker");
}

#[test]
fn play_runs_the_game_on_finished_stages_only() {
    let folder = Folder::handout(5);
    // This Ship earns full marks, and gives itself away.
    let own_ship = ship_with("let first =", "eprintln!(\"my own ship\"); let first =");
    folder.write(SHIP, &own_ship);
    folder.write("exercises/02-tanker/src/tanker.rs", "not even Rust");
    let shots: String = (0..64).map(|n| format!("{} {}\n", n / 8, n % 8)).collect();
    folder.write("shots.txt", &shots);

    let mut play = folder.kit_command(&["play", "--seed", "1"]);
    let ran = run(play.stdin(File::open(folder.root.join("shots.txt")).unwrap()));
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert_has(&ran.out, "Game over");
    assert_has(&ran.err, "your own code for: 01-ship.");
    assert_has(&ran.err, "level easy until 06-computer");
    assert_has(&ran.err, "my own ship");
    assert_eq!(folder.read(SHIP_REFERENCE), text(SHIP_REFERENCE));

    let plain = folder.kit(&["play", "host", "--plain"]);
    assert_has(&plain.err, "still needs: 07-protocol.");
    assert_eq!(plain.code, 1);
}
