//! Deciding which of a gradebook's rows each student is. Nothing is guessed.

use std::collections::{BTreeSet, HashMap};

use super::layout::Layout;
use crate::class::download::{Site, Student};
use crate::class::sheet::Sheet;

type Index = HashMap<String, BTreeSet<usize>>;

/// The rows of each of `students`: none, one, or those of a Moodle group. No row is given twice.
pub fn rows_of(students: &[&Student], sheet: &Sheet, layout: &Layout) -> Vec<Vec<usize>> {
    let [mut by_id, mut by_alias, mut by_group] = <[Index; 3]>::default();
    for person in &layout.people {
        let add = |index: &mut Index, key| index.entry(key).or_default().insert(person.row);
        let cell = |column: &usize| sheet.cell(person.row, *column);
        add(&mut by_id, person.id.clone());
        let name = Vec::from_iter(layout.name_columns.iter().map(cell)).join(" ");
        add(&mut by_alias, words(&name));
        for column in &layout.identity_columns {
            if !layout.name_columns.contains(column) {
                let user = cell(column).split('@').next().unwrap_or_default();
                add(&mut by_alias, words(user));
                add(&mut by_alias, words(cell(column)));
                add(&mut by_group, cell(column).to_string());
            }
        }
    }
    by_alias.remove("");

    let only = |rows: &&BTreeSet<usize>| rows.len() == 1;
    let alias = |text: &str| by_alias.get(&words(text)).filter(only);
    let find = |student: &&Student| match student.site {
        // A group's download has the group's number, which may be some participant's too.
        Site::Moodle if layout.site == Site::Moodle => {
            by_group.get(&student.name).or(by_id.get(&student.id))
        }
        Site::Canvas if layout.site == Site::Canvas => by_id.get(&student.id),
        // One site's numbers mean nothing on another.
        Site::Canvas | Site::Moodle => alias(&student.name),
        Site::Blackboard | Site::Folders => alias(&student.id).or(alias(&student.name)),
    };
    let found: Vec<_> = students.iter().map(find).collect();

    let mut claims = vec![0; sheet.rows.len()];
    for row in found.iter().copied().flatten().flatten() {
        claims[*row] += 1;
    }
    let undisputed = |rows: Option<&BTreeSet<usize>>| {
        let rows = rows.into_iter().flatten().copied();
        rows.filter(|row| claims[*row] == 1).collect()
    };
    found.into_iter().map(undisputed).collect()
}

/// A name's words in order, so that `Doe, Jane` and `jane-doe` are the same.
fn words(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}
