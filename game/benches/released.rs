//! Whole `hard` games a second on one core, against the first release.
//!
//! `cargo bench -p battleship-game --bench released` builds that release from git's history, unless
//! `BATTLESHIP_RELEASED` names a release build of its `battleship`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const RELEASE: &str = "cbd369e";
const GAMES: u32 = 40_000;
/// The two programs take turns, and each keeps its best round, since a busy machine only adds time.
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let released = match env::var_os("BATTLESHIP_RELEASED") {
        Some(program) => PathBuf::from(program),
        None => build_release()?,
    };
    let current = Path::new(env!("CARGO_BIN_EXE_battleship"));

    println!("hard games a second   released       now   ratio   mean shots");
    for rules in ["assignment", "classic", "plain"] {
        let (mut before, mut now, mut mean_shots) = (0.0_f64, 0.0_f64, 0.0);
        for _ in 0..ROUNDS {
            let (old, new) = (arena(&released, rules)?, arena(current, rules)?);
            ensure!(old.mean_shots == new.mean_shots, "{old:?}, but now {new:?}");
            before = before.max(old.games_a_second);
            now = now.max(new.games_a_second);
            mean_shots = new.mean_shots;
        }
        let ratio = now / before;
        println!("{rules:<19} {before:>10.0} {now:>9.0} {ratio:>7.2} {mean_shots:>12.2}");
    }
    Ok(())
}

#[derive(Debug)]
struct Round {
    games_a_second: f64,
    mean_shots: f64,
}

fn arena(program: &Path, rules: &str) -> Result<Round> {
    let mut command = Command::new(program);
    command.args(["arena", "--level", "hard", "--threads", "1", "--json"]);
    command.args(["--rules", rules, "--games", &GAMES.to_string()]);
    let start = clock()?;
    let result: Value = serde_json::from_slice(&run(&mut command)?)?;
    Ok(Round {
        games_a_second: f64::from(GAMES) / (clock()? - start).as_secs_f64(),
        mean_shots: result["mean"].as_f64().context("the arena gave no mean")?,
    })
}

/// The processor time that the programs run so far have used.
#[cfg(unix)]
fn clock() -> Result<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let used = usage.user_time() + usage.system_time();
    Ok(Duration::from_micros(used.num_microseconds().try_into()?))
}

/// The time of day, so the machine must be idle.
#[cfg(not(unix))]
fn clock() -> Result<Duration> {
    Ok(std::time::UNIX_EPOCH.elapsed()?)
}

fn build_release() -> Result<PathBuf> {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released-game");
    if !copy.exists() {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        run(Command::new("git").arg("clone").arg(repository).arg(&copy))?;
    }
    let mut git = Command::new("git");
    run(git.current_dir(&copy).args(["checkout", RELEASE]))?;
    println!("Building {RELEASE}...");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--locked", "--target-dir", "target"]);
    run(cargo.args(["-p", "battleship-game"]).current_dir(&copy))?;
    Ok(copy.join("target/release/battleship"))
}

/// What `command` prints, if it succeeds.
fn run(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(output.stdout)
}
