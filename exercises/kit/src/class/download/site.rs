//! How each course site names the files of a bulk download.

use std::collections::HashSet;
use std::fmt;

use super::canvas::{self, Users};
use super::{blackboard, brightspace};

/// Where a download comes from.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    /// No site: each folder, archive or file is a student.
    #[default]
    Folders,
}

/// What a site's name for a file says.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The student. Blackboard joins the assignment's title to it.
    pub name: String,
    pub id: String,
    /// The student's own name for the file. Empty for a folder, or for the site's own notes.
    pub file: String,
    /// Grows with time: Canvas's number for the file, or the time of the attempt. 0 if unknown.
    pub order: u128,
    /// Only Canvas says.
    pub late: Option<bool>,
    /// The name under which the site takes feedback on this file.
    pub feedback_path: Option<String>,
    /// Whether the ID may be part of a group's name.
    pub is_doubtful: bool,
}

impl Site {
    /// The site that most of `names` follow, if at least half of them follow one.
    pub fn recognise(names: &[&str]) -> Site {
        // Canvas's pattern is the loosest, so it comes first, where it loses a tie.
        let count = |site: &Site| {
            names
                .iter()
                .filter_map(|name| site.label(name, &Users::new()))
                .count()
        };
        let sites = [
            Site::Canvas,
            Site::Moodle,
            Site::Blackboard,
            Site::Brightspace,
        ];
        let best = sites.into_iter().max_by_key(count);
        let is_usual = |site: &Site| 2 * count(site) >= names.len().max(1);
        match best.filter(is_usual) {
            Some(Site::Canvas) if numbers_are_shared(names) => Site::Folders,
            site => site.unwrap_or(Site::Folders),
        }
    }

    /// Reads `name`, if it follows this site's pattern.
    pub fn label(self, name: &str, users: &Users) -> Option<Label> {
        match self {
            Site::Canvas => canvas::label(name, users),
            Site::Moodle => moodle(name),
            Site::Blackboard => blackboard::label(name),
            Site::Brightspace => brightspace::label(name),
            Site::Folders => None,
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Site::Canvas => "a Canvas download",
            Site::Moodle => "a Moodle download",
            Site::Blackboard => "a Blackboard download",
            Site::Brightspace => "a Brightspace download",
            Site::Folders => "a folder or file for each student",
        })
    }
}

/// Names such as `ada_2026_01_lab` and `cs_101_2_ada` only look like Canvas's, whose numbers
/// belong to one student and one file. Taking them for its would merge a class into one row.
fn numbers_are_shared(names: &[&str]) -> bool {
    let labels: Vec<Label> = names
        .iter()
        .filter_map(|name| canvas::label(name, &Users::new()))
        .collect();
    let different =
        |key: fn(&Label) -> String| HashSet::<_>::from_iter(labels.iter().map(key)).len();
    let ids = different(|label| label.id.clone());
    let numbers = different(|label| format!("{} {}", label.id, label.order));
    let stems = different(|label| label.file.split('.').take(1).collect());
    2 * ids <= different(|label| label.name.clone()) || (numbers == 1 && stems > 1)
}

/// Whether `text` is all digits.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Jane Doe_participant_assignsubmission_file`, then nothing, `_` or `_file`.
fn moodle(name: &str) -> Option<Label> {
    let (who, plugin) = name.split_once("_assignsubmission_")?;
    // The default group of a group assignment has no number.
    let numbered = who.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (name, id) = numbered.unwrap_or((who, who));
    Some(Label {
        name: name.to_string(),
        id: id.to_string(),
        file: plugin.split_once('_').unwrap_or_default().1.to_string(),
        feedback_path: numbered.map(|(name, id)| {
            // Moodle takes the second part for the number.
            format!(
                "{}_{id}_assignsubmission_file/feedback.txt",
                name.replace('_', " ")
            )
        }),
        ..Label::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sites_names_are_read() {
        let cases = "\
            doejane_12_34_my_ship_2_3_a.rs -> Canvas doejane|12|my_ship_2_3_a.rs
            de_la_cruz_LATE_12_34_ship-1.rs -> Canvas de_la_cruz|12|ship-1.rs late
            LATE_anon_a7Bx2_34_ship.rs -> Canvas anon_a7Bx2|a7Bx2|ship.rs late
            team_1_1101_5001_ship.rs -> Canvas team_1|1101|ship.rs
            lab_2_team_12_LATE_1101_5001_ship.rs -> Canvas lab_2_team_12|1101|ship.rs late
            doejane_4411_99123_20231234_ship.rs -> Canvas doejane|4411|20231234_ship.rs
            7-30 - Zoë Ng - Li - Jan 3, 2026 926 PM - a - b.rs -> Brightspace Zoë Ng - Li|7|a - b.rs
            doejane_12_text.html -> Canvas doejane|12|text.html
            Zoë Ng_7_assignsubmission_file -> Moodle Zoë Ng|7|
            Zoë Ng_7_assignsubmission_file_ -> Moodle Zoë Ng|7|
            Zoë_7_assignsubmission_file_a_1_2_b.rs -> Moodle Zoë|7|a_1_2_b.rs
            Lab_1_2_jd_attempt_2026-01-31-23-59-59_a.rs -> Blackboard Lab_1_2_jd||a.rs
            Lab_jd_attempt_2026-01-31-23-59-59.txt -> Blackboard Lab_jd||";
        for case in cases.lines() {
            let (file_name, expected) = case.trim().split_once(" -> ").unwrap();
            let site = Site::recognise(&[file_name]);
            let label = site.label(file_name, &Users::new()).unwrap();
            let late = label.late.filter(|late| *late).map_or("", |_| " late");
            let read = format!("{site:?} {}|{}|{}{late}", label.name, label.id, label.file);
            assert_eq!(read, expected);
        }
    }

    #[test]
    fn folders_with_numbers_in_their_names_are_not_canvas() {
        for folders in [
            ["ada", "lab_1_bo", "cy_2026_01_x"],
            ["ada_2026_01_lab", "bo_2026_02_lab", "cy_2026_01_lab"],
            ["cs_101_2_ada.zip", "cs_101_2_bo.zip", "cs_101_2_cy.zip"],
        ] {
            assert_eq!(Site::recognise(&folders), Site::Folders);
        }
    }
}
