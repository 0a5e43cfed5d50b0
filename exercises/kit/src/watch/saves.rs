//! Noticing that a student's file has been saved.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use notify::{RecursiveMode, Watcher};

/// How often the files are looked at with no event to prompt it. Shared and synced folders often
/// send none, so this goes on even while events seem to work.
const POLL: Duration = Duration::from_millis(250);
/// How long a file must stay the same to count as written.
const SETTLE: Duration = Duration::from_millis(10);
/// The same for a file that is empty or gone, as it is for a moment in many editors' saves.
const SETTLE_EMPTY: Duration = Duration::from_millis(200);

/// The text as well as the date, since a date alone can miss a quick second save.
#[derive(PartialEq)]
struct State(Vec<u8>, Option<SystemTime>);

fn look(files: &[PathBuf]) -> Vec<State> {
    let state = |file| {
        let modified = fs::metadata(file).and_then(|metadata| metadata.modified());
        State(fs::read(file).unwrap_or_default(), modified.ok())
    };
    files.iter().map(state).collect()
}

/// Calls `saved`, from another thread, with the positions of the `files` that have changed.
pub(super) fn watch(files: Vec<PathBuf>, poll: bool, saved: impl Fn(Vec<usize>) + Send + 'static) {
    let (prompt, prompted) = mpsc::channel();
    let on_event = {
        let prompt = prompt.clone();
        move |event: notify::Result<notify::Event>| {
            // Looking at the files is itself an access.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = prompt.send(());
            }
        }
    };
    let mut watcher = (!poll)
        .then(|| notify::recommended_watcher(on_event).ok())
        .flatten();
    for folder in files.iter().filter_map(|file| file.parent()) {
        // The folder, since a save by rename replaces the file. If this fails, polling remains.
        if let Some(watcher) = &mut watcher {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    let mut known = look(&files);
    thread::spawn(move || {
        let _kept_alive = (watcher, prompt);
        loop {
            let _ = prompted.recv_timeout(POLL);
            let mut now = look(&files);
            while now != known {
                let changed: Vec<usize> =
                    (0..files.len()).filter(|&i| now[i] != known[i]).collect();
                let is_empty = changed.iter().any(|&i| now[i].0.is_empty());
                if is_empty {
                    let _ = prompted.recv_timeout(SETTLE_EMPTY);
                }
                thread::sleep(SETTLE);
                prompted.try_iter().for_each(drop);
                let later = look(&files);
                if later == now {
                    known = now;
                    saved(changed);
                }
                now = later;
            }
        }
    });
}
