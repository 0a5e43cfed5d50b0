//! `--groups`: who worked together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::names::{key, one_line, words};
use super::sheet::{Sheet, plain_id};

/// A pair or a team.
pub struct Group {
    pub name: String,
    pub members: Vec<Member>,
}

/// One row of the file. Only Canvas's export gives more than an ID.
#[derive(Default)]
pub struct Member {
    /// Canvas's number for the user.
    pub canvas_id: String,
    /// An ID of any kind, a login or a name.
    pub id: String,
    pub name: String,
    pub section: String,
}

/// Where things are in the file.
struct Columns {
    member: usize,
    group: usize,
    first_row: usize,
}

/// Reads Canvas's group export, or two columns: the student and the group.
pub fn read(path: &Path) -> Result<Vec<Group>> {
    groups_in(path).with_context(|| format!("cannot use the groups in {}", path.display()))
}

fn groups_in(path: &Path) -> Result<Vec<Group>> {
    const FORM: &str =
        "give Canvas's group export, or two columns: a student's id, and their group";
    let mut read = Sheet::read(path, by_header)?;
    if read.is_none() {
        read = Sheet::read(path, without_header)?;
    }
    let (sheet, columns) = read.context(FORM)?;
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    let mut group_of = HashMap::new();
    let [canvas_id, name, section] =
        ["canvas_user_id", "name", "sections"].map(|heading| sheet.headed(heading));
    for row in columns.first_row..sheet.rows.len() {
        let cell =
            |column: Option<usize>| one_line(column.map_or("", |column| sheet.cell(row, column)));
        let (group, line) = (cell(Some(columns.group)), sheet.lines[row]);
        if group.is_empty() {
            continue;
        }
        let member = Member {
            canvas_id: plain_id(&cell(canvas_id)),
            id: cell(Some(columns.member)),
            name: cell(name),
            section: cell(section),
        };
        let who = if member.id.is_empty() {
            &member.canvas_id
        } else {
            &member.id
        };
        ensure!(!who.is_empty(), "line {line} names a group and no student");
        let group_key = Vec::from_iter(group.split_whitespace())
            .join(" ")
            .to_lowercase();
        match group_of.insert(plain_id(who), group_key.clone()) {
            Some(earlier) if earlier == group_key => continue,
            Some(earlier) => bail!(
                "line {line} puts {who} in \"{group}\", but they are in \"{earlier}\"; {FORM}"
            ),
            None => {}
        }
        let empty = Group {
            name: group,
            members: Vec::new(),
        };
        groups
            .entry(group_key)
            .or_insert(empty)
            .members
            .push(member);
    }
    let is_shared = groups.values().any(|group| group.members.len() > 1);
    ensure!(is_shared, "no group has two members; {FORM}");
    Ok(groups.into_values().collect())
}

fn by_header(sheet: &Sheet) -> Option<Columns> {
    let headings = [
        "group_name",
        "group",
        "team",
        "pair",
        "team_name",
        "group_id",
        "team_id",
    ];
    let group = *sheet.all_headed(&headings).first()?;
    let headings = [
        "login_id",
        "canvas_user_id",
        "id",
        "student_id",
        "login",
        "username",
        "email",
    ];
    let other = || filled(sheet, 0).into_iter().find(|column| *column != group);
    let member = sheet
        .all_headed(&headings)
        .first()
        .copied()
        .or_else(other)?;
    Some(Columns {
        member,
        group,
        first_row: 1,
    })
}

/// The group's column is the one in which a value comes twice.
fn without_header(sheet: &Sheet) -> Option<Columns> {
    let [mut member, mut group] = filled(sheet, 0)[..] else {
        return None;
    };
    let different = |column| {
        let cells = (0..sheet.rows.len()).map(|row| key(sheet.cell(row, column)));
        HashSet::<_>::from_iter(cells).len()
    };
    if different(member) < different(group) {
        (member, group) = (group, member);
    }
    Some(Columns {
        member,
        group,
        first_row: 0,
    })
}

fn filled(sheet: &Sheet, row: usize) -> Vec<usize> {
    sheet
        .columns()
        .filter(|column| !words(sheet.cell(row, *column)).is_empty())
        .collect()
}
