//! Making sure that a withheld solution is in no file of a handout.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use grading::Stage;

use crate::files;
use crate::handout::Handout;

/// Shorter lines, such as `Ok(())`, turn up everywhere.
const TELLING_LENGTH: usize = 16;

/// Fails if a file holds most of what the reference adds to the starter, as a stray copy would.
pub(super) fn check(handout: &Handout, stage: &Stage) -> Result<()> {
    let starter = lines(&files::read(&stage.starter_file())?);
    let mut answer = &lines(&files::read(&stage.reference_file())?) - &starter;
    answer.retain(|line| line.len() >= TELLING_LENGTH && !line.starts_with("//"));
    for (path, bytes) in handout.files.iter().filter(|_| !stage.is_withheld()) {
        let shared = lines(bytes).intersection(&answer).count();
        ensure!(
            shared * 3 <= answer.len() * 2,
            "{} holds most of the solution of stage {}; move it out of the course",
            path.display(),
            stage.id()
        );
    }
    Ok(())
}

fn lines(bytes: &[u8]) -> HashSet<String> {
    let text = String::from_utf8_lossy(bytes);
    text.lines().map(|line| line.trim().to_string()).collect()
}
