//! Keeping a copy of a game that is left with moves unsaved.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use super::record::Record;
use super::store::how_to_resume;

/// The exit status that shells give a program that Ctrl-C has stopped.
const INTERRUPTED: i32 = 130;

/// The game in hand and what is unsaved of it, in words. Ctrl-C is heard on another thread, while
/// the game's own waits for a move.
static UNSAVED: Mutex<Option<(Record, String)>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<(Record, String)>> {
    UNSAVED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn remember(record: Record, unsaved: String) {
    *lock() = Some((record, unsaved));
}

pub(super) fn forget() {
    *lock() = None;
}

/// Makes Ctrl-C [`rescue`] the game before it stops the program.
pub fn rescue_on_ctrl_c() -> Result<()> {
    let handled = ctrlc::set_handler(|| {
        // The console holds standard output. If this is closed too, there is nobody to tell.
        let _ = rescue(&mut io::stderr());
        process::exit(INTERRUPTED);
    });
    handled.context("cannot listen for Ctrl-C")
}

/// If an unfinished game has moves that are not saved, says so, and puts a copy of it in the
/// system's temporary folder, where it is in nobody's way.
pub fn rescue(output: &mut dyn Write) -> io::Result<()> {
    let mut game_in_hand = lock();
    let Some((record, unsaved)) = game_in_hand.take() else {
        return Ok(());
    };
    match write_copy(&record) {
        Ok(copy) => {
            let advice = how_to_resume(&copy);
            writeln!(output, "\n{unsaved}, except in a temporary copy.\n{advice}")
        }
        Err(error) => writeln!(output, "\n{unsaved}, and no copy could be made: {error}."),
    }
}

fn write_copy(record: &Record) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    let mut copy = builder.prefix("battleship-").suffix(".toml").tempfile()?;
    copy.write_all(record.to_string().as_bytes())?;
    let (_, path) = copy.keep()?;
    Ok(path)
}
