//! A rerun grades only what has changed, and nothing is lost in between.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn only_a_changed_submission_is_graded_again() {
    let files = ["ada", "bo", "cy"].map(|name| format!("{name}/ship.rs"));
    let class = Class::unpacked(&files.each_ref().map(|name| (name.as_str(), BLANK)));
    assert_has(&class.grade(), "Graded 3, unchanged 0");
    let report = class.read("out/report.html");
    // Without Cargo nothing can be built.
    let said = printed(class.command().env("CARGO", "no-such-program"), 0);
    assert_has(&said, "Graded 0, unchanged 3");
    assert_eq!(class.read("out/report.html"), report);

    put(&class.path("in/ada/ship.rs"), CORRECT);
    put(&class.path("out/feedback/notes.txt"), "My own notes");
    fs::remove_dir_all(class.path("in/cy")).unwrap();
    assert_has(&class.grade(), "Graded 1, unchanged 1");
    assert_eq!(class.rows(3), ["ada|ada|10", "bo|bo|0"]);
    assert!(!class.path("out/feedback/cy.txt").exists());
    assert!(class.path("out/feedback/notes.txt").exists());
}

#[test]
fn a_damaged_or_newer_saved_grade_is_graded_again() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK)]);
    class.grade();
    for (from, to) in [("\"version\":1", "\"version\":2"), ("}", "")] {
        for file in fs::read_dir(class.path("out/.cache")).unwrap().flatten() {
            let saved = fs::read_to_string(file.path()).unwrap();
            put(&file.path(), saved.replace(from, to));
        }
        assert_has(&class.grade(), "Graded 1, unchanged 0");
    }
}

#[test]
fn whatever_a_grade_depends_on_is_noticed() {
    let course = CourseCopy::new();
    let class = Class::unpacked(&[("ada/ship.rs", nearly())]);
    let grade = |code| printed(course.host(&mut class.command()), code);
    grade(0);
    let stage = "exercises/01-ship/stage.toml";
    course.edit(stage, "hints = [", "hints = [\"Read the lesson.\",");
    course.edit("board/src/board.rs", "//!", "//! Unrelated.");
    assert_has(&grade(0), "Graded 0");

    for (file, from, to) in [
        ("ship/src/error.rs", "//!", "//! Given."),
        ("exercises/harness/src/lib.rs", "//!", "//! Harness."),
        (
            "exercises/01-ship/checks/snapshots/sinking.snap",
            "source:",
            "source: ",
        ),
        (stage, "points = 1 }", "points = 3 }"),
    ] {
        course.edit(file, from, to);
        assert_has(&grade(0), "Graded 1");
    }
    assert_eq!(class.rows(4), ["ada|ada|11.5|12"]);
    course.add_hidden_check();
    grade(0);
    assert_eq!(class.rows(4), ["ada|ada|11.5|14"]);

    // A fault of the course stops the run, and leaves the last grades as they were.
    fs::remove_file(course.root.join("exercises/01-ship/hidden.toml")).unwrap();
    assert_has(&grade(2), "`a_raft_stays_sunk` has no points");
    course.edit("exercises/01-ship/checks/main.rs", "mod hidden;", "mod {");
    assert_has(&grade(2), "does not build with its own reference");
    assert_eq!(class.rows(4), ["ada|ada|11.5|14"]);
}

#[test]
fn a_student_who_cannot_be_graded_gets_no_score_and_costs_nobody_else() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK), ("bo/ship.rs", "// Bo's.")]);
    class.grade();
    let cache = fs::read_dir(class.path("out/.cache")).unwrap().flatten();
    let mut files = cache.map(|file| file.path());
    let saved = files.find(|file| fs::read_to_string(file).unwrap().contains("Bo's"));
    let saved = saved.unwrap();
    fs::remove_file(&saved).unwrap();
    fs::create_dir(&saved).unwrap();
    let said = printed(&mut class.command(), 2);
    assert_has(&said, "1 student could not be graded");
    assert_eq!(class.rows(5), ["ada|ada|0|10|graded", "bo|bo||10|review"]);
    fs::remove_dir(&saved).unwrap();
    assert_has(&class.grade(), "Graded 1, unchanged 1");
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_keeps_what_it_has_graded() {
    use std::process::{Command, Stdio};

    let endless = changed("self.num_hits += 1;", "loop {}");
    let class = Class::unpacked(&[("ada/ship.rs", CORRECT), ("bo/ship.rs", &endless)]);
    let mut kit = class.command();
    kit.args(["--jobs", "1"]).stdout(Stdio::null());
    let mut kit = kit.stderr(Stdio::null()).spawn().unwrap();
    let saved = || {
        let cache = fs::read_dir(class.path("out/.cache")).into_iter().flatten();
        let names = cache.flatten().map(|file| file.file_name());
        (names.filter(|name| name.to_string_lossy().ends_with(".json"))).count()
    };
    // The reference's grade is saved, and then Ada's.
    while saved() < 2 {
        assert_eq!(kit.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert_has(&printed(&mut class.command(), 2), "another run is writing");
    printed(Command::new("kill").arg(kit.id().to_string()), 0);
    assert_eq!(kit.wait().unwrap().code(), Some(130));
    assert_eq!(saved(), 2);

    put(&class.path("in/bo/ship.rs"), BLANK);
    assert_has(&class.grade(), "Graded 1, unchanged 1");
}
