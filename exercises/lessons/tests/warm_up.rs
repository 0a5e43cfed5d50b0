//! Stage 3's warm-ups fail as they are handed out, and pass with the answers in the lesson.

use std::fs;
use std::process::Command;

const STARTER: &str = include_str!("../../03-board/warm_up.rs");
const LESSON: &str = include_str!("../../03-board/README.md");

/// Compiles a file of tests as `cargo kit` does, and returns what they print.
fn run_tests(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("warm_up.rs");
    let program = folder.path().join("warm_up.exe");
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--test", "--edition", "2024", "--allow", "unused", "-o"]);
    assert!(rustc.arg(&program).arg(&file).status().unwrap().success());
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap()
}

/// What lies between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).expect(start);
    rest.split_once(end).expect(end).0
}

#[test]
fn every_warm_up_fails_at_first() {
    let output = run_tests(STARTER);
    let count = STARTER.matches("#[test]").count();
    let summary = format!("FAILED. 0 passed; {count} failed");
    assert!(output.contains(&summary), "{output}");
}

#[test]
fn the_lessons_answers_pass() {
    let folded = between(LESSON, "Answers to the warm-ups", "</details>");
    let answers = between(folded, "```rust", "```");
    let tests = &STARTER[STARTER.find("#[test]").unwrap()..];
    let output = run_tests(&format!("{answers}{tests}"));
    let summary = format!("ok. {} passed", tests.matches("#[test]").count());
    assert!(output.contains(&summary), "{output}");
}
