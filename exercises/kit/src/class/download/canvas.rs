//! Canvas's names: `doejane[_LATE]_user_attachment_file`, or `[LATE_]anon_id_attachment_file`.
//!
//! A group's file starts with the group's name. That and the student's own name for the file may
//! both hold numbers, so `team_1_1101_5001_ship.rs` can be read in more than one way.

use std::collections::HashMap;

use super::site::{Label, is_number};
use crate::class::names::is_joined;

/// The names of the course's users by their Canvas IDs, as far as they are known.
pub type Users = HashMap<String, String>;

/// The likeliest reading of `name`, if it has one.
pub fn label(name: &str, users: &Users) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    let mut readings: Vec<Label> = (1..parts.len())
        .filter_map(|id| reading(&parts, id))
        .collect();
    let is_plain = |label: &Label| {
        let has_users_name = users
            .get(&label.id)
            .is_some_and(|name| is_joined(name, &label.name));
        has_users_name || label.late == Some(true) || label.name == format!("anon_{}", label.id)
    };
    if let Some(plain) = readings.iter().position(is_plain) {
        return Some(readings.swap_remove(plain));
    }
    while readings.len() > 1 && is_groups_number(&readings[0]) {
        readings.remove(0);
    }
    let last = readings.len().checked_sub(1)?;
    let known = readings
        .iter()
        .rposition(|label| users.contains_key(&label.id));
    let mut label = readings.swap_remove(known.unwrap_or(0));
    // The user whom a later reading names may have left the course.
    label.is_doubtful = known.is_some_and(|index| index < last) && label.id.len() < 4;
    Some(label)
}

/// Whether the ID is too short to be a user's, beside the number after it.
fn is_groups_number(label: &Label) -> bool {
    label.id.len() == 1 || (label.id.len() == 2 && label.order >= 1000)
}

/// The reading in which the part at `index` is the user's ID. Text and links have no attachment.
fn reading(parts: &[&str], index: usize) -> Option<Label> {
    let (who, id) = (&parts[..index], parts[index]);
    let (order, file) = match &parts[index + 1..] {
        file @ ["text.html" | "link.html"] => (0, file),
        [attachment, file @ ..] if !file.is_empty() => (attachment.parse().ok()?, file),
        _ => return None,
    };
    let (name, late) = match who {
        ["anon"] => (format!("anon_{id}"), false),
        ["LATE", "anon"] => (format!("anon_{id}"), true),
        _ if !is_number(id) => return None,
        [name @ .., "LATE"] => (name.join("_"), true),
        name => (name.join("_"), false),
    };
    // "Re-Upload Submissions" takes the first two parts that are numbers, so the name is one word.
    let word = name.replace(|c: char| !c.is_alphabetic(), "");
    let word = if word.is_empty() { "group" } else { &word };
    let word = if who.contains(&"anon") { "anon" } else { word };
    Some(Label {
        feedback_path: (order > 0).then(|| format!("{word}_{id}_{order}_feedback.txt")),
        name,
        id: id.to_string(),
        file: file.join("_"),
        order,
        late: Some(late),
        is_doubtful: false,
    })
}
