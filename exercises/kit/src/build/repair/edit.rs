//! Changes to a file that keep each line at its number.

use std::ops::Range;

/// New text for a range of a file.
pub(super) type Edit = (Range<usize>, String);

/// Edits that are made together.
pub(super) type Change = Vec<Edit>;

pub(super) fn replace(bytes: Range<usize>, new: impl Into<String>) -> Edit {
    (bytes, new.into())
}

pub(super) fn insert(offset: usize, new: impl Into<String>) -> Edit {
    (offset..offset, new.into())
}

/// A text after a change.
pub(super) struct Edited {
    pub(super) text: String,
    /// Where each edit was in the old text, and where it is in the new.
    pub(super) moves: Vec<(Range<usize>, Range<usize>)>,
}

impl Edited {
    /// Makes the change. An edit that overlaps an earlier one is left out.
    pub(super) fn new(old: &str, mut change: Change) -> Edited {
        change.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut text, mut moves) = (String::new(), Vec::new());
        let mut done = 0;
        for (bytes, new) in change {
            let (Some(kept), Some(removed)) = (old.get(done..bytes.start), old.get(bytes.clone()))
            else {
                continue;
            };
            text += kept;
            let start = text.len();
            text += &new.replace('\n', " ");
            moves.push((bytes.clone(), start..text.len()));
            text.extend(removed.matches('\n'));
            done = bytes.end;
        }
        text += &old[done..];
        Edited { text, moves }
    }

    /// Where the byte that was at `offset` is now, or the start of what replaced it.
    pub(super) fn moved(&self, offset: usize, old_text: &str) -> usize {
        match self.moves.iter().rfind(|(old, _)| old.start <= offset) {
            None => offset,
            Some((old, new)) if offset < old.end => new.start,
            Some((old, new)) => {
                let line_breaks = old_text[old.clone()].matches('\n').count();
                new.end + line_breaks + offset - old.end
            }
        }
    }
}
