//! Writing files so that nothing is lost.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

/// Where the kit keeps what is the student's own, from the course's root. It is not under
/// `target`, so that `cargo clean` spares it.
pub const KEEPING: &str = ".kit";

/// Reads a file, with its name in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Makes `path` hold `bytes`, whole or not at all. A file that already does keeps its date, so
/// that Cargo has nothing to rebuild.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let name = path.file_name().unwrap_or_default().display();
    let draft = path.with_file_name(format!(".{name}.{}", std::process::id()));
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(&draft, bytes))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Copies `file` to a new name among the backups of the course in `root`, and returns that.
pub fn back_up(root: &Path, file: &Path) -> Result<PathBuf> {
    let bytes = read(file)?;
    let folder = root.join(KEEPING).join("backups");
    let stem = file.file_stem().unwrap_or_default().display();
    let extension = file.extension().unwrap_or("txt".as_ref()).display();
    let mut number = 0;
    loop {
        number += 1;
        let backup = folder.join(format!("{stem}-{number}.{extension}"));
        let written = fs::create_dir_all(&folder)
            .map_err(std::io::Error::other)
            .and_then(|()| File::create_new(&backup))
            .and_then(|mut file| file.write_all(&bytes).and(file.sync_all()));
        if !written
            .as_ref()
            .is_err_and(|e| e.kind() == ErrorKind::AlreadyExists)
        {
            let problem = format!("cannot write the backup {}", backup.display());
            return written.map(|()| backup).context(problem);
        }
    }
}

/// A number for `contents` that is the same in every run, by which to reuse earlier work on them.
pub fn hash(contents: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(contents)
}

/// Removes the scratch folders in `parent` that have not changed for `age`.
pub fn remove_older_than(parent: &Path, age: Duration) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let changed = entry.metadata().and_then(|metadata| metadata.modified());
        if changed.is_ok_and(|time| time.elapsed().unwrap_or_default() > age) {
            // What cannot be removed now does no harm, and is tried again next time.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
