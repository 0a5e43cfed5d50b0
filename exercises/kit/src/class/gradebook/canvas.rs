//! Canvas's gradebook export. Its headings are the same in every language.

use super::layout::{Column, Layout};
use super::people::{People, Person};
use crate::class::download::Site;
use crate::class::names::words;
use crate::class::sheet::{Sheet, plain_id};

const NAMES: [&str; 3] = ["Student", "LastName", "FirstName"];
const IDS: [&str; 4] = ["ID", "SIS User ID", "SIS Login ID", "Integration ID"];

/// Reads `sheet`, if it is Canvas's.
pub fn layout(sheet: &Sheet) -> Option<Layout> {
    let (names, ids) = (sheet.all_headed(&NAMES), sheet.all_headed(&IDS));
    let (&name, id, section) = (
        names.first()?,
        sheet.headed("ID")?,
        sheet.headed("Section")?,
    );
    let rows = 1..sheet.rows.len();
    let is_points = |row: &usize| words(sheet.cell(*row, name)) == ["points", "possible"];
    let points_row = rows.clone().find(is_points);

    let mut people = Vec::new();
    for row in rows.filter(|row| !is_points(row)) {
        // The row that says "Manual Posting" has neither a name nor an ID.
        if sheet.cell(row, name).is_empty() && sheet.cell(row, id).is_empty() {
            continue;
        }
        let name = sheet.cells(row, &names).join(", ");
        let mut aliases = sheet.cells(row, &ids);
        // A folder may be named as Canvas names files.
        aliases.push(words(&name).concat());
        people.push(Person {
            row,
            id: plain_id(sheet.cell(row, id)),
            name,
            aliases,
            section: sheet.cell(row, section).to_string(),
            ..Person::default()
        });
    }

    let assignment = |index| {
        // A heading such as `Lab 1 (5501)`.
        let (title, number) = sheet.cell(0, index).strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u128>().ok()?;
        let out_of = points_row.map(|row| sheet.cell(row, index).to_string());
        let is_open = !out_of
            .as_ref()
            .is_some_and(|cell| cell.contains("read only"));
        let names = vec![title.trim().to_string(), number.to_string()];
        is_open.then_some(Column {
            index,
            names,
            out_of,
        })
    };
    Some(Layout {
        people: People::new(Site::Canvas, people),
        choices: sheet.columns().filter_map(assignment).collect(),
        // In the order in which Canvas's import wants them.
        identity: [names, ids, sheet.all_headed(&["Root Account", "Section"])].concat(),
        ..Layout::default()
    })
}
