//! A class in a temporary folder, and the real tool to grade it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

pub use crate::zipping::zip;

pub const KIT: &str = env!("CARGO_BIN_EXE_battleship-kit");
pub const CORRECT: &str = include_str!("../../../../ship/src/ship.rs");
/// Scores 0 without being compiled, which keeps tests of other things quick.
pub const BLANK: &str = "// To do.\n";

/// Scores 9.5.
pub fn nearly() -> String {
    changed(">= self.length", "== self.length")
}

/// The reference, with one change.
pub fn changed(from: &str, to: &str) -> String {
    assert!(CORRECT.contains(from), "the reference has no {from}");
    CORRECT.replace(from, to)
}

pub fn course_root() -> &'static Path {
    let kit = Path::new(env!("CARGO_MANIFEST_DIR"));
    kit.ancestors().nth(2).unwrap()
}

pub fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Runs `command`, expects `code`, and gives all that it printed.
#[track_caller]
pub fn printed(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// A folder that holds the download, `in`, and the results, `out`.
pub struct Class(TempDir);

impl Class {
    pub fn unpacked<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Class {
        let class = Class(TempDir::with_prefix("class").unwrap());
        for (name, bytes) in files {
            put(&class.path("in").join(name), bytes);
        }
        class
    }

    pub fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Class {
        let class = Class(TempDir::with_prefix("class").unwrap());
        put(&class.path("in"), zip(files));
        class
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self) -> Command {
        let mut kit = Command::new(KIT);
        kit.current_dir(course_root()).arg("class");
        kit.arg(self.path("in")).arg("--out").arg(self.path("out"));
        kit
    }

    #[track_caller]
    pub fn grade(&self) -> String {
        printed(&mut self.command(), 0)
    }

    /// The first `columns` cells of each student's row, joined by `|`.
    pub fn rows(&self, columns: usize) -> Vec<String> {
        let table = csv::Reader::from_path(self.path("out/grades.csv")).unwrap();
        let start = |row: csv::StringRecord| Vec::from_iter(row.iter().take(columns)).join("|");
        table
            .into_records()
            .map(Result::unwrap)
            .map(start)
            .collect()
    }
}

/// A copy of the course that a test may edit. Copies share a target folder, one at a time.
pub struct CourseCopy {
    pub root: PathBuf,
    pub target: PathBuf,
    _turn: File,
}

impl CourseCopy {
    pub fn new() -> CourseCopy {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("class");
        fs::create_dir_all(&folder).unwrap();
        let turn = File::create(folder.join("lock")).unwrap();
        turn.lock().unwrap();
        let root = folder.join("course");
        let _ = fs::remove_dir_all(&root);
        for part in "Cargo.toml Cargo.lock ship board game exercises".split(' ') {
            for entry in WalkDir::new(course_root().join(part)).into_iter().flatten() {
                let relative = entry.path().strip_prefix(course_root()).unwrap();
                if entry.file_type().is_file() {
                    put(&root.join(relative), fs::read(entry.path()).unwrap());
                }
            }
        }
        CourseCopy {
            root,
            target: folder.join("target"),
            _turn: turn,
        }
    }

    /// Makes `command` run in this copy.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", &self.target)
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.root.join(file)).unwrap();
        assert_has(&text, from);
        put(&self.root.join(file), text.replacen(from, to, 1));
    }

    /// Adds a check worth 2 points, which `nearly` fails.
    pub fn add_hidden_check(&self) {
        let stage = self.root.join("exercises/01-ship");
        let check = r#"
            use ex_ship::*;
            harness::checks![a_raft_stays_sunk];
            fn a_raft_stays_sunk() {
                let mut raft = Ship::new("Raft", 1).unwrap();
                (0..9).for_each(|_| raft.apply_hit());
                harness::expect!(raft.is_sunk(), true);
            }"#;
        put(&stage.join("checks/hidden.rs"), check);
        let points = r#"checks = [{ step = 5, name = "a_raft_stays_sunk", points = 2 }]"#;
        put(&stage.join("hidden.toml"), format!("version = 1\n{points}"));
    }
}
