//! `cargo kit watch`, with its output piped.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::*;

struct Watching {
    kit: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, arguments: &[&str]) -> Watching {
        let mut command = folder.kit_command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut kit = command.spawn().unwrap();
        let output = BufReader::new(kit.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|l| sender.send(l.unwrap())));
        Watching { kit, lines }
    }

    /// Reads up to a line that holds `wanted`, and returns all that was read.
    #[track_caller]
    fn until(&self, wanted: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(wanted) {
            // The limit is there only so that a fault fails the test and does not hang it.
            let line = self.lines.recv_timeout(Duration::from_secs(600));
            seen += &line.unwrap_or_else(|_| panic!("no {wanted:?} in:\n{seen}"));
            seen += "\n";
        }
        seen
    }

    fn press(&mut self, key: char) {
        writeln!(self.kit.stdin.as_ref().unwrap(), "{key}").unwrap();
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.kit.kill();
        let _ = self.kit.wait();
    }
}

#[test]
#[ignore = "slow: builds in a handout"]
fn each_save_is_graded_and_the_keys_work() {
    let folder = Folder::solved();
    let mut watching = Watching::start(&folder, &[]);
    watching.press('h');
    watching.until("Hint 1 of");

    folder.write("draft", &ship_with("num_hits >= self", "num_hits == self"));
    fs::rename(folder.root.join("draft"), folder.root.join(SHIP)).unwrap();
    let verdict = watching.until("got:      false");
    let advice = verdict
        .lines()
        .find(|line| line.contains("`==`"))
        .expect(&verdict);
    let hint = folder.kit(&["hint"]).out;
    assert!(hint.starts_with(advice), "{hint}");

    folder.write(SHIP, &ship_with(APPLY_HIT, "self.num_hits++;"));
    assert_has(&watching.until("--> "), "Counting points");

    folder.write(
        SHIP,
        &ship_with(APPLY_HIT, "self.num_hits = self.num_hits + 1;"),
    );
    watching.until("run `cargo run`");
    watching.until("c: clippy");
    watching.press('c');
    watching.until("assign_op_pattern");
    watching.press('l');
    watching.until("finished");
    watching.press('n');
    watching.until("Stage 02-tanker");
    watching.press('q');
    assert!(watching.kit.wait().unwrap().success());
}

#[test]
#[ignore = "slow: builds in a handout"]
fn with_no_input_it_gives_one_verdict_and_ends() {
    let ran = Folder::solved().kit(&["watch", "--poll"]);
    assert_has(&ran.out, "not written yet");
    assert_eq!(ran.code, 0);
}

#[test]
#[ignore = "slow: builds in a handout"]
fn warm_ups_are_checked_on_save() {
    let folder = Folder::solved();
    let watching = Watching::start(&folder, &[]);
    watching.until("] 0/");
    let test = "#[test] fn a_test() { assert_eq!(one(), 1); }";
    for (body, said) in [
        ("todo!(\"warm-up A\")", "warm-up A is not written yet"),
        ("1;", "mismatched types"),
        ("2", "got:      2\nexpected: 1"),
        ("1", "Every warm-up passes"),
    ] {
        let source = format!("fn one() -> u8 {{ {body} }}\n{test}");
        folder.write("exercises/03-board/warm_up.rs", &source);
        watching.until(said);
    }
}

#[test]
#[ignore = "slow: waits for a time limit"]
fn a_save_during_a_run_restarts_it() {
    let folder = Folder::solved();
    let watching = Watching::start(&folder, &["watch", "ship"]);
    watching.until("] 0/");
    watching.until("q: quit");
    folder.write(
        SHIP,
        &ship_with("if length == 0 {", "while length > 0 {} if length == 0 {"),
    );
    let mut seen = watching.until("a loop that never ends");
    folder.write(SHIP, &text(SHIP_REFERENCE));
    seen += &watching.until("Every check passes");
    assert_eq!(seen.matches("\n[#").count(), 1, "{seen}");
}
