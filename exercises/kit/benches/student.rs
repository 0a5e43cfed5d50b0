//! How long a student waits, beside rustlings in the same run: from nothing to the first verdict,
//! and from a save to its verdict. Both run in a real terminal, which util-linux's `script` gives.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const SAVES: usize = 15;
/// Time for whatever follows a verdict, such as clippy, to end before the next save.
const PAUSE: Duration = Duration::from_millis(1_500);
const SHIP: &str = "exercises/01-ship/src/ship.rs";

/// A program in a terminal of its own.
struct Watcher(Child);

impl Watcher {
    fn start(command: &str, folder: &Path) -> Watcher {
        let line = format!("stty cols 100 rows 40; exec {command}");
        let mut script = in_folder("script", folder);
        script.args(["--quiet", "--flush", "--command", &line, "/dev/null"]);
        script.stdin(Stdio::piped()).stdout(Stdio::piped());
        Watcher(script.spawn().expect("`script` is installed"))
    }

    /// Reads until the program has shown each of `signs`, in order.
    fn wait_for(&mut self, signs: &[&str]) {
        let output = self.0.stdout.as_mut().unwrap();
        for sign in signs {
            let mut seen = Vec::new();
            while !seen.ends_with(sign.as_bytes()) {
                let mut byte = [0];
                if output.read_exact(&mut byte).is_err() {
                    panic!("no {sign:?} in: {}", String::from_utf8_lossy(&seen));
                }
                seen.push(byte[0]);
            }
        }
    }

    fn time_save(&mut self, file: &Path, source: &str, verdict: &str) -> f64 {
        sleep(PAUSE);
        let start = Instant::now();
        fs::write(file, source).unwrap();
        self.wait_for(&["Checking", verdict]);
        start.elapsed().as_secs_f64()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.stdin.as_ref().unwrap().write_all(b"q");
        sleep(PAUSE);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn in_folder(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command
}

fn run(program: &str, arguments: &[&str], folder: &Path) {
    let output = in_folder(program, folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn report(what: &str, ours: f64, theirs: f64, target: f64) {
    let ratio = ours / theirs;
    println!(
        "{what}: kit {ours:.2} s, rustlings {theirs:.2} s, ratio {ratio:.2} (target {target})"
    );
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let scratch = scratch.path();
    let repository = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

    let start = Instant::now();
    run("cargo", &["install", "rustlings", "--root", "."], scratch);
    let their_install = start.elapsed().as_secs_f64();

    let start = Instant::now();
    run("git", &["clone", repository, "course"], scratch);
    let course = scratch.join("course");
    let mut kit = Watcher::start("cargo kit", &course);
    kit.wait_for(&["] 0/10"]);
    report(
        "First verdict",
        start.elapsed().as_secs_f64(),
        their_install,
        1.5,
    );

    run(
        &scratch.join("bin/rustlings").to_string_lossy(),
        &["init"],
        scratch,
    );
    let exercises = scratch.join("rustlings");
    let state = "DON'T EDIT THIS FILE!\n\ntests1\n\n";
    fs::write(exercises.join(".rustlings-state.txt"), state).unwrap();
    let mut rustlings = Watcher::start("../bin/rustlings", &exercises);
    rustlings.wait_for(&["Checking", "Current exercise"]);

    // Each save changes a function's code, so that both compilers have real work to do.
    let reference = fs::read_to_string(course.join("ship/src/ship.rs")).unwrap();
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for save in 2..SAVES + 2 {
        let ship = reference.replace("+= 1;", &format!("+= {save} - {};", save - 1));
        ours.push(kit.time_save(&course.join(SHIP), &ship, "] 10/10"));
        let test = format!(
            "fn is_even(n: i64) -> bool {{ n % 2 == 0 }}
             fn main() {{}}
             #[test] fn even() {{ assert!(is_even({})); }}",
            2 * save
        );
        let file = exercises.join("exercises/17_tests/tests1.rs");
        theirs.push(rustlings.time_save(&file, &test, "Exercise done"));
    }
    report("Save to verdict", median(ours), median(theirs), 0.6);
}
