//! `cargo kit class` beside `cargo test`, on a class of different Ships of which a tenth are faulty.
//!
//! `cargo bench -p battleship-kit --bench class -- 200 2000` compares the two on the first size, and
//! then shows how the kit grows at each other size. Everything runs in a copy of the course.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use walkdir::WalkDir;

const REFERENCE: &str = include_str!("../../../ship/src/ship.rs");
/// How many fresh builds are timed.
const FRESH_SAMPLES: usize = 3;
/// The faults, taken in turn: what to find in the reference, and what to put in its place.
const FAULTS: [(&str, &str); 7] = [
    (">= self.length", "== self.length"),
    ("self.num_hits += 1;", "self.num_hits += 1.0;"),
    ("fn is_sunk", "fn sunk"),
    ("let first =", "loop {} let first ="),
    ("if length == 0 {", "if length == 0 {{"),
    ("self.num_hits >= self.length", "!self.is_sunk()"),
    ("self.num_hits += 1;", "std::process::exit(0);"),
];

/// One run of the kit.
struct Run {
    seconds: f64,
    /// The kit's own peak resident memory, in bytes, where `/proc` tells it.
    memory: u64,
    /// The most that its scratch folders were seen to hold, in bytes.
    scratch: u64,
}

/// A copy of the course, with the submissions and the builds beside it.
struct Bench {
    folder: PathBuf,
}

fn main() {
    let sizes = env::args().filter_map(|argument| argument.parse().ok());
    let sizes: Vec<usize> = sizes.filter(|size| *size > 0).collect();
    let (&size, larger) = sizes.split_first().unwrap_or((&200, &[]));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    println!("{size} submissions, on {cores} cores");

    let bench = Bench::new();
    let first = bench.grade_new_class(size);
    first.show(size);
    let rerun = bench.grade(size).seconds;
    let share = first.seconds / rerun;
    println!("unchanged rerun     {rerun:8.2} s   1/{share:.0} of the first (target: under 1/20)");

    let compare = |name: &str, seconds: f64, target: f64| {
        let ratio = seconds / first.seconds;
        println!("{name:<19} {seconds:8.2} s   {ratio:.2} times the kit's (target: {target})");
    };
    bench.cargo_test(0, "target");
    let warm = (0..size).map(|number| bench.cargo_test(number, "target"));
    compare("warm cargo test", warm.sum(), 1.5);
    let fresh = (0..FRESH_SAMPLES).map(|number| {
        let _ = fs::remove_dir_all(bench.folder.join("fresh"));
        bench.cargo_test(number, "fresh")
    });
    let each = fresh.sum::<f64>() / FRESH_SAMPLES as f64;
    compare("fresh cargo test", each * size as f64, 25.0);

    for &other in larger {
        println!("\n{other} submissions");
        let run = bench.grade_new_class(other);
        run.show(other);
        println!(
            "against {size}: time for each x{:.2}, memory x{:.2}, scratch x{:.2}",
            (run.seconds / other as f64) / (first.seconds / size as f64),
            run.memory as f64 / first.memory.max(1) as f64,
            run.scratch as f64 / first.scratch.max(1) as f64
        );
    }
    fs::remove_dir_all(&bench.folder).unwrap();
}

fn is_faulty(number: usize) -> bool {
    number % 10 == 9
}

/// No two are the same, even once compiled.
fn submission(number: usize) -> String {
    let own = format!("{REFERENCE}\npub fn student() -> usize {{\n    {number}\n}}\n");
    if !is_faulty(number) {
        return own;
    }
    let (find, replace) = FAULTS[number / 10 % FAULTS.len()];
    assert!(own.contains(find), "the reference has no {find}");
    own.replace(find, replace)
}

fn put(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

impl Bench {
    /// Copies the course, and builds the kit and the harness as an instructor's first run does.
    fn new() -> Bench {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("class-bench");
        let _ = fs::remove_dir_all(&folder);
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for part in ".cargo Cargo.toml Cargo.lock ship board game exercises".split(' ') {
            let entries = WalkDir::new(root.join(part)).into_iter().flatten();
            for file in entries.filter(|entry| entry.file_type().is_file()) {
                let relative = file.path().strip_prefix(&root).unwrap();
                let copy = folder.join("course").join(relative);
                put(&copy, fs::read(file.path()).unwrap());
            }
        }
        let bench = Bench { folder };
        let mut verify = bench.cargo("target");
        let verified = verify.args(["kit", "verify", "ship"]).status().unwrap();
        assert!(verified.success(), "the course does not build");
        bench
    }

    fn cargo(&self, target: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(self.folder.join("course"));
        cargo.env("CARGO_TARGET_DIR", self.folder.join(target));
        cargo.env_remove("CARGO_MAKEFLAGS").stdout(Stdio::null());
        cargo
    }

    /// The seconds that `cargo test` takes on one submission.
    fn cargo_test(&self, number: usize, target: &str) -> f64 {
        let file = self.folder.join("course/exercises/01-ship/src/ship.rs");
        let started = Instant::now();
        put(&file, submission(number));
        let mut cargo = self.cargo(target);
        cargo.args(["test", "-p", "ex-ship"]).stderr(Stdio::null());
        assert_eq!(cargo.status().unwrap().success(), !is_faulty(number));
        started.elapsed().as_secs_f64()
    }

    fn grade_new_class(&self, size: usize) -> Run {
        for number in 0..size {
            let name = format!("in-{size}/student_{number}_{number}_ship.rs");
            put(&self.folder.join(name), submission(number));
        }
        self.grade(size)
    }

    fn grade(&self, size: usize) -> Run {
        let out = self.folder.join(format!("out-{size}"));
        let mut kit = self.cargo("target");
        kit.args(["kit", "class", "--stage", "ship"]);
        kit.arg(self.folder.join(format!("in-{size}")));
        let started = Instant::now();
        let mut kit = kit.arg("--out").arg(&out).spawn().unwrap();
        let id = kit.id();
        let waiter = thread::spawn(move || (kit.wait().unwrap(), started.elapsed()));
        let (mut memory, mut scratch) = (0, 0);
        while !waiter.is_finished() {
            memory = memory.max(peak_memory(id).unwrap_or_default());
            scratch = scratch.max(size_of(&self.folder.join("target/kit/scratch")));
            thread::sleep(Duration::from_millis(200));
        }
        let (status, time) = waiter.join().unwrap();
        assert!(status.success());

        let grades = csv::Reader::from_path(out.join("grades.csv")).unwrap();
        let rows: Vec<_> = grades.into_records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), size);
        for row in rows {
            assert_eq!(row[2] != row[3], is_faulty(row[1].parse().unwrap()));
        }
        Run {
            seconds: time.as_secs_f64(),
            memory,
            scratch,
        }
    }
}

impl Run {
    fn show(&self, size: usize) {
        println!(
            "cargo kit class     {:8.2} s   {:.3} s each, {} MB of memory, {} MB of scratch",
            self.seconds,
            self.seconds / size as f64,
            self.memory >> 20,
            self.scratch >> 20
        );
    }
}

/// `cargo run` becomes the kit, in the same process. Until then the memory is Cargo's.
fn peak_memory(id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kit = status.strip_prefix("Name:\tbattleship-kit")?;
    let kilobytes = kit.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

fn size_of(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let sizes = entries.filter_map(|entry| Some(entry.metadata().ok()?.len()));
    sizes.sum()
}
