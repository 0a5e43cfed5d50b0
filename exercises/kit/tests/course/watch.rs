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
fn each_save_is_graded_and_the_keys_work() {
    let folder = Folder::solved();
    let mut watching = Watching::start(&folder, &[]);
    watching.until("] 0/10");
    watching.press('h');
    watching.until("Hint 1 of 3");

    folder.write("draft", &ship_with(APPLY_HIT, "todo!()"));
    fs::rename(folder.root.join("draft"), folder.root.join(SHIP)).unwrap();
    watching.until("] 7/10");
    let verdict = watching.until("q: quit");
    assert_eq!(verdict.matches("not written yet").count(), 1, "{verdict}");

    folder.write(
        SHIP,
        &ship_with(APPLY_HIT, "self.num_hits = self.num_hits + 1;"),
    );
    watching.until("] 10/10");
    watching.until("c: clippy");
    watching.press('c');
    watching.until("assign_op_pattern");
    watching.press('l');
    watching.until("10/100");
    watching.press('n');
    watching.until("] 0/5");
    watching.press('q');
    assert!(watching.kit.wait().unwrap().success());
}

#[test]
fn a_save_during_a_run_restarts_it_when_polling_too() {
    let folder = Folder::solved();
    let watching = Watching::start(&folder, &["watch", "ship", "--poll"]);
    watching.until("] 0/10");
    folder.write(
        SHIP,
        &ship_with("if length == 0 {", "while length > 0 {} if length == 0 {"),
    );
    assert!(!watching.until("a loop that never ends").contains("] 2/10"));
    folder.write(SHIP, &text(SHIP_REFERENCE));
    assert!(!watching.until("] 10/10").contains("] 2/10"));
}
