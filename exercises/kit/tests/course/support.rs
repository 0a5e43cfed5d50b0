//! Running the kit, in this course or in a copy that a test may change.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use grading::Stage;
use serde_json::Value;
use walkdir::WalkDir;

pub fn root() -> &'static Path {
    let kit = Path::new(env!("CARGO_MANIFEST_DIR"));
    kit.ancestors().nth(2).unwrap()
}

pub fn stages() -> Vec<Stage> {
    Stage::load_all(&root().join("exercises")).unwrap()
}

/// A file of this course.
pub fn text(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// A file in `tests/fixtures`.
pub fn fixture(path: &str) -> String {
    text(&format!("exercises/kit/tests/fixtures/{path}"))
}

/// `source` with its one `find` replaced.
pub fn changed(source: &str, find: &str, replace: &str) -> String {
    assert_eq!(source.matches(find).count(), 1, "{find:?}");
    source.replace(find, replace)
}

/// The reference Ship with one thing changed.
pub fn ship_with(find: &str, replace: &str) -> String {
    changed(&text(SHIP_REFERENCE), find, replace)
}

pub const SHIP_REFERENCE: &str = "ship/src/ship.rs";
pub const SHIP_STARTER: &str = "exercises/01-ship/starter.rs";
pub const SHIP: &str = "exercises/01-ship/src/ship.rs";
/// The body of `apply_hit`, which only step 5 reaches.
pub const APPLY_HIT: &str = "self.num_hits += 1;";

/// A finished command, with both of its streams.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn kit_in(folder: &Path) -> Command {
    let mut kit = Command::new(env!("CARGO_BIN_EXE_battleship-kit"));
    kit.current_dir(folder).stdin(Stdio::null());
    kit
}

/// What `cargo kit grade --json` said of one stage.
pub struct Graded {
    pub code: i32,
    pub json: Value,
    /// What came on standard error.
    pub notes: String,
}

impl Graded {
    pub fn new(ran: Ran) -> Graded {
        let json = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
        let (code, notes) = (ran.code, ran.err);
        Graded { code, json, notes }
    }

    pub fn score(&self) -> f64 {
        self.json["score"].as_f64().unwrap()
    }

    pub fn status(&self) -> &str {
        self.json["status"].as_str().unwrap()
    }

    pub fn advice(&self) -> &str {
        self.json["stages"][0]["advice"].as_str().unwrap()
    }

    fn failed_checks(&self) -> impl Iterator<Item = &Value> {
        let checks = self.json["stages"][0]["checks"].as_array().unwrap().iter();
        checks.filter(|check| check["status"] == "failed")
    }

    /// The name and the output of each check that failed.
    pub fn failures(&self) -> Vec<(&str, &str)> {
        let texts = self
            .failed_checks()
            .map(|c| (c["name"].as_str(), c["output"].as_str()));
        texts.map(|(n, o)| (n.unwrap(), o.unwrap())).collect()
    }

    /// The steps in which points were lost.
    pub fn failed_steps(&self) -> Vec<u64> {
        let mut steps = Vec::from_iter(self.failed_checks().map(|c| c["step"].as_u64().unwrap()));
        steps.dedup();
        steps
    }

    /// Asserts the score, and that every failure gives `cause`.
    #[track_caller]
    pub fn assert(&self, score: f64, status: &str, cause: &str) {
        let json = &self.json;
        assert_eq!((self.score(), self.status()), (score, status), "{json:#}");
        for (name, output) in self.failures() {
            assert!(output.contains(cause), "{name} lacks {cause:?}:\n{output}");
        }
    }

    /// Like [`Graded::assert`], with the steps that lose points in place of the score, so that it
    /// holds whatever the points are.
    #[track_caller]
    pub fn assert_loses(&self, steps: &[u64], status: &str, cause: &str) {
        assert_eq!(self.failed_steps(), steps, "{:#}", self.json);
        assert_eq!(self.code, i32::from(!steps.is_empty()));
        self.assert(self.score(), status, cause);
    }
}

/// Grades `source` as a submitted file for `stage`.
pub fn grade(stage: &str, source: &str) -> Graded {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(stage).with_extension("rs");
    fs::write(&file, source).unwrap();
    grade_path(stage, &file)
}

/// Grades a submitted file, folder or zip for `stage`.
pub fn grade_path(stage: &str, path: &Path) -> Graded {
    let arguments = ["grade", "--json", "--stage", stage];
    Graded::new(run(kit_in(root()).args(arguments).arg(path)))
}

/// A fresh handout. All lie in one place, one at a time, so that they share what has been built.
pub struct Folder {
    pub root: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Folder {
    pub fn handout(solved_through: usize) -> Folder {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("a café course");
        let last = root.with_file_name("the last course");
        let _ = fs::remove_dir_all(&last);
        let _ = fs::rename(&root, &last);
        let folder = Folder { root, _turn: turn };
        let written = folder.hand_out(solved_through);
        assert_eq!(written.code, 0, "{written:?}");
        keep_unchanged_files(&last, &folder.root);
        folder
    }

    /// A copy with every reference, whose lessons a test may change.
    pub fn solved() -> Folder {
        Folder::handout(stages().len())
    }

    pub fn hand_out(&self, solved_through: usize) -> Ran {
        let option = format!("--solved-through={solved_through}");
        run(kit_in(root()).args(["handout", &option]).arg(&self.root))
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    fn prepared(&self, mut command: Command, arguments: &[&str]) -> Command {
        command.current_dir(&self.root).args(arguments);
        command.env(
            "CARGO_TARGET_DIR",
            self.root.with_file_name("course-target"),
        );
        command
    }

    pub fn kit_command(&self, arguments: &[&str]) -> Command {
        self.prepared(kit_in(&self.root), arguments)
    }

    pub fn kit(&self, arguments: &[&str]) -> Ran {
        run(&mut self.kit_command(arguments))
    }

    pub fn cargo(&self, arguments: &[&str]) -> Command {
        self.prepared(Command::new(env!("CARGO")), arguments)
    }
}

/// Moves each file of `old` over its twin in `new`. It keeps its date, so Cargo rebuilds nothing.
fn keep_unchanged_files(old: &Path, new: &Path) {
    for entry in WalkDir::new(new).sort_by_file_name().into_iter().flatten() {
        let twin = old.join(entry.path().strip_prefix(new).unwrap());
        if fs::read(&twin).is_ok_and(|bytes| bytes == fs::read(entry.path()).unwrap()) {
            fs::rename(twin, entry.path()).unwrap();
        }
    }
}

/// Asserts that a text holds another, and shows the text if it does not.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
