//! `cargo kit handout` and `cargo kit update`. `.ci/install` runs a handout's own Cargo commands.

use std::fs;
use std::path::Path;

use grading::Stage;
use walkdir::WalkDir;

use crate::support::*;

fn holds(folder: &Folder, part: &str) -> bool {
    let mut entries = WalkDir::new(&folder.root).into_iter().flatten();
    entries.any(|entry| fs::read_to_string(entry.path()).is_ok_and(|text| text.contains(part)))
}

fn assert_links_lead_somewhere(course: &Path) {
    let pages = ["README.md", "docs", "exercises"].map(|top| WalkDir::new(course.join(top)));
    let pages = pages.into_iter().flatten().flatten().map(|e| e.into_path());
    for page in pages.filter(|path| path.extension().is_some_and(|end| end == "md")) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = page.with_file_name(target).exists();
            assert!(
                is_there || target.starts_with("https://"),
                "{page:?}: {target}"
            );
        }
    }
}

#[test]
fn the_instructors_docs_have_no_dead_link() {
    assert_links_lead_somewhere(root());
}

#[test]
fn only_the_solved_stages_have_their_answers() {
    let folder = Folder::handout(2);
    let stages = Stage::load_all(&root().join("exercises")).unwrap();
    for (position, stage) in stages.iter().enumerate() {
        let reference = fs::read_to_string(stage.reference_file()).unwrap();
        let last_function = &reference[reference.rfind("fn ").unwrap()..];
        assert_eq!(
            holds(&folder, last_function),
            position < 2,
            "{}",
            stage.id()
        );
    }
    assert!(!holds(&folder, "[[mistake]]\nname"));
    assert_links_lead_somewhere(&folder.root);
    assert!(!folder.root.join(".git").exists());
    assert_has(&folder.read("README.md"), "Hand in your file");
    assert!(
        !folder
            .read("exercises/kit/Cargo.toml")
            .contains("default = [")
    );
}

#[test]
fn later_stages_build_on_the_students_own_files_and_say_so() {
    let folder = Folder::handout(0);
    folder.write(
        "exercises/02-tanker/src/tanker.rs",
        &text("ship/src/tanker.rs"),
    );
    let tanker = || folder.kit(&["grade", "--stage", "tanker"]);
    let waiting = tanker();
    assert_has(
        &waiting.out,
        "waits on stage 01-ship, which is not finished",
    );
    assert_eq!(waiting.code, 1);
    folder.write(SHIP, "not Rust");
    assert_has(&tanker().out, "Your ship.rs does not compile yet");

    folder.write(SHIP, &text(SHIP_REFERENCE));
    let done = tanker();
    assert_has(&done.out, "provisional: it builds on your own ship.rs");
    assert_eq!(done.code, 0);
    let play = folder.kit(&["play"]);
    assert_has(&play.err, "still needs: 03-board, 04-game, 05-console.");
}

#[test]
fn a_later_handout_keeps_the_students_files() {
    let folder = Folder::handout(0);
    folder.write(SHIP, "my work");
    folder.write("notes.txt", "my notes");
    folder.write("ship/src/ship.rs", "work in the wrong file");
    assert_has(&folder.hand_out(1).out, "Kept");
    assert_eq!(folder.read(SHIP_REFERENCE), text(SHIP_REFERENCE));
    assert_eq!(
        folder.read(".kit/backups/ship-1.rs"),
        "work in the wrong file"
    );

    let elsewhere = tempfile::tempdir().unwrap();
    let zip = elsewhere.path().join("week 3.zip");
    run(kit_in(root())
        .args(["handout", "--solved-through=2"])
        .arg(&zip));
    assert_eq!(run(folder.kit_command(&["update"]).arg(&zip)).code, 0);
    assert_eq!(
        folder.read("ship/src/tanker.rs"),
        text("ship/src/tanker.rs")
    );
    assert_eq!(folder.read(SHIP), "my work");
    assert_eq!(folder.read("notes.txt"), "my notes");
}

#[test]
fn other_folders_are_refused() {
    let other = tempfile::tempdir().unwrap();
    fs::write(other.path().join("README.md"), "mine").unwrap();
    let refused = run(kit_in(root()).arg("handout").arg(other.path()));
    assert_has(&refused.err, "neither an empty folder nor a handout");
    assert_eq!(fs::read_dir(other.path()).unwrap().count(), 1);
    let beyond = run(kit_in(root())
        .args(["handout", "--solved-through=99"])
        .arg(other.path()));
    assert_has(&beyond.err, "the last stage is");
}

#[test]
fn hidden_checks_count_and_are_not_handed_out() {
    let course = Folder::solved();
    let check = "use ex_ship::*;
        harness::checks![secret_rule];
        fn secret_rule() { harness::expect!(Ship::new(\"Raft\", 1).unwrap().is_sunk(), false); }";
    course.write("exercises/01-ship/checks/hidden.rs", check);
    let points = "version = 1\nchecks = [{ step = 5, name = \"secret_rule\", points = 2 }]";
    course.write("exercises/01-ship/hidden.toml", points);
    course.write(
        "exercises/01-ship/checks/snapshots/hidden/a.snap",
        "secret_rule",
    );
    course.write(SHIP, &text(SHIP_REFERENCE));
    assert_has(&course.kit(&["grade", "--stage=ship"]).out, "Total: 12/12");

    let out = tempfile::tempdir().unwrap();
    let hand_out = || run(course.kit_command(&["handout"]).arg(out.path()));
    course.write("docs/old answer.txt", &text("board/src/board.rs"));
    assert_has(
        &hand_out().err,
        "holds most of the solution of stage 03-board",
    );
    fs::remove_file(course.root.join("docs/old answer.txt")).unwrap();

    assert_eq!(hand_out().code, 0);
    for entry in WalkDir::new(out.path()).into_iter().flatten() {
        let content = fs::read_to_string(entry.path()).unwrap_or_default();
        assert!(!content.contains("secret_rule"), "{entry:?}");
    }
    let own = fs::read_to_string(out.path().join(SHIP)).unwrap();
    assert_eq!(own, text(SHIP_STARTER));
}
