//! How much one submission may hold. docs/grading-a-class.md states these figures.

use std::fmt;

/// The size of one Rust file, in bytes.
pub const SOURCE_BYTES: u64 = 1 << 20;
/// The entries of one zip, with those that are skipped, since its index is read whole.
pub const ZIP_ENTRIES: usize = 200_000;
/// Archives inside one another.
pub const ARCHIVE_DEPTH: usize = 4;
/// Folders inside one another.
pub const FOLDER_DEPTH: usize = 40;
/// Files and folders, without those that are skipped.
const FILES: usize = 5_000;
/// All the Rust files together, in bytes.
const KEPT_BYTES: usize = 16 << 20;
/// What is inflated to look inside archives, in bytes.
const INFLATED_BYTES: u64 = 256 << 20;

/// A limit that a submission has passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Files,
    Kept,
    Inflated,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Limit::Files => write!(f, "{FILES} files and folders"),
            Limit::Kept => write!(f, "{} MB of source text", KEPT_BYTES >> 20),
            Limit::Inflated => write!(f, "{} MB of inner archives", INFLATED_BYTES >> 20),
        }
    }
}

/// How much of each limit a submission has used.
#[derive(Default)]
pub struct Budget {
    files: usize,
    kept: usize,
    inflated: u64,
}

impl Budget {
    pub fn count_file(&mut self) {
        self.files += 1;
    }

    pub fn count_kept(&mut self, bytes: usize) {
        self.kept += bytes;
    }

    pub fn count_inflated(&mut self, bytes: u64) {
        self.inflated += bytes;
    }

    /// How many more bytes to inflate: one more than is allowed, so that passing the limit shows.
    pub fn inflatable(&self) -> u64 {
        (INFLATED_BYTES + 1).saturating_sub(self.inflated)
    }

    pub fn passed(&self) -> Option<Limit> {
        let limits = [
            (self.files > FILES, Limit::Files),
            (self.kept > KEPT_BYTES, Limit::Kept),
            (self.inflated > INFLATED_BYTES, Limit::Inflated),
        ];
        let mut passed = limits.into_iter().filter(|(is_passed, _)| *is_passed);
        passed.next().map(|(_, limit)| limit)
    }
}
