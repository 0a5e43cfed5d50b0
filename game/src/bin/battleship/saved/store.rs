//! Writing a saved game, without ever losing what a file held.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use game::{RepeatShot, Report};
use tempfile::NamedTempFile;

use super::{Record, Setup};
use crate::text_file::{MAX_BYTES, quoted};

/// Saves one game, when asked or after every move.
pub struct Saver {
    setup: Setup,
    /// The file of `--save`.
    automatic: Option<PathBuf>,
    /// The file last written and its text, so that it need not be replayed to be known as ours.
    written: Option<(PathBuf, String)>,
    is_failing: bool,
}

impl Saver {
    /// A saver for the game that began with `setup`, which keeps `automatic` up to date.
    pub fn new(setup: &Setup, automatic: Option<PathBuf>) -> Saver {
        Saver {
            setup: setup.clone(),
            automatic,
            written: None,
            is_failing: false,
        }
    }

    /// The file that holds the game as it stands, if it is being saved after every move.
    pub fn up_to_date(&self) -> Option<&Path> {
        self.automatic.as_deref().filter(|_| !self.is_failing)
    }

    /// Updates the file of `--save`, if there is one, and returns anything that the player should
    /// hear. A failure must not end the game, which could then not be saved anywhere else.
    pub fn after_move(&mut self, history: &[Report]) -> Option<String> {
        let path = self.automatic.clone()?;
        let outcome = self.save(&path, history);
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        match outcome {
            Ok(notice) => notice,
            Err(_) if was_failing => None,
            Err(error) => Some(format!("Warning: {error:#}. The game goes on.")),
        }
    }

    /// Saves the game at `path`. If that held another game, says where it has been put.
    pub fn save(&mut self, path: &Path, history: &[Report]) -> Result<Option<String>> {
        let repeats_are_free = self.setup.rules.repeat_shot() == RepeatShot::Retry;
        let is_move = |report: &&Report| !(repeats_are_free && report.is_repeat());
        let record = Record {
            setup: self.setup.clone(),
            moves: history.iter().filter(is_move).cloned().collect(),
        };
        self.replace(path, &record).with_context(|| cannot(path))
    }

    fn replace(&mut self, path: &Path, record: &Record) -> Result<Option<String>> {
        let text = record.to_string();
        ensure!(text.len() as u64 <= MAX_BYTES, "the game is over 1 MiB");
        // A link is followed, so that the file is replaced and the link is kept.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
        let mut file = file_beside(&target)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;

        let mut notice = None;
        if !self.wrote(path)
            && let Some(old) = occupant(path)?
            && !(old.setup == record.setup && record.moves.starts_with(&old.moves))
        {
            let (path, backup) = (quoted(path), quoted(&back_up(path)?));
            notice = Some(format!(
                "{path} held another game, which is now in {backup}."
            ));
        }
        file.persist(target).map_err(|failure| failure.error)?;
        self.written = Some((path.to_path_buf(), text));
        Ok(notice)
    }

    fn wrote(&self, path: &Path) -> bool {
        self.written.as_ref().is_some_and(|(written, text)| {
            written == path && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
        })
    }
}

/// Checks that a game could be saved at `path`, before anyone has spent time on one.
pub fn check_destination(path: &Path) -> Result<()> {
    let checked = occupant(path).and_then(|_| file_beside(path));
    checked.map(drop).with_context(|| cannot(path))
}

fn cannot(path: &Path) -> String {
    format!("cannot save to {}", quoted(path))
}

/// The game that is saved at `path`, if any. Whatever else is there may not be replaced.
fn occupant(path: &Path) -> Result<Option<Record>> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        metadata => metadata?,
    };
    ensure!(metadata.is_file(), "it is not a file; choose another name");
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    match Record::load(path) {
        Ok(record) => Ok(Some(record)),
        Err(_) if metadata.len() == 0 => Ok(None),
        Err(_) => {
            bail!("it exists, and is not a game that this release can open; choose another name")
        }
    }
}

/// A temporary file in the folder of `path`, since only there is a rename sure to be atomic.
fn file_beside(path: &Path) -> Result<NamedTempFile> {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    let folder = parent.unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", quoted(folder));
    NamedTempFile::new_in(folder).map_err(|error| io::Error::from(error.kind()).into())
}

/// Copies `path` to the first free name of `path.1.bak`, `path.2.bak` and so on.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("{number}.bak")));
    let backup = names.find(|name| fs::symlink_metadata(name).is_err());
    let backup = backup.expect("the numbers never end");
    fs::copy(path, &backup)?;
    Ok(backup)
}
