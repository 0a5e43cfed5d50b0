//! Reading a text file as editors really save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The largest file that is read, in bytes.
pub const MAX_BYTES: u64 = 1 << 20;

/// A country that writes Windows-1252. A name or two is little to go on, so in doubt that is the
/// guess, and the files that were once all read that way still read the same.
const WESTERN: &[u8] = b"fr";

/// The text of the file at `path`, with every line ending as `\n`.
pub fn read(path: &Path) -> Result<String> {
    ensure!(path.try_exists()?, "there is no such file");
    ensure!(!path.is_dir(), "it is a folder, not a file");
    let mut bytes = Vec::new();
    let file = File::open(path)?;
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than 1 MiB");

    // Notepad and PowerShell write UTF-16 after a byte order mark, which overrules this guess, or
    // the country's own code page after none.
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let (text, _, is_malformed) = detector
        .guess(Some(WESTERN), Utf8Detection::Allow)
        .decode(&bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        "it is not plain text; save it as UTF-8"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Shows `path` in quotes. Unlike `{:?}` it keeps a Windows path's backslashes single, so that
/// it can be pasted into a command.
pub fn quoted(path: &Path) -> String {
    format!("\"{}\"", printable(&path.to_string_lossy()))
}

/// `text` with nothing left in it that could steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
