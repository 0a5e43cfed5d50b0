//! Brightspace's grade export.

use super::layout::{Column, Layout};
use super::people::{People, Person};
use crate::class::download::Site;
use crate::class::sheet::{Sheet, plain_id};

/// The heading of the last column, whose cells hold `#`.
pub const END_OF_LINE: &str = "End-of-Line Indicator";

/// Reads `sheet`, if it is Brightspace's.
pub fn layout(sheet: &Sheet) -> Option<Layout> {
    let keys = sheet.all_headed(&["OrgDefinedId", "Username"]);
    let (&key, _) = (keys.first()?, sheet.headed(END_OF_LINE)?);
    let names = sheet.all_headed(&["First Name", "Last Name"]);
    let others = [keys.clone(), sheet.all_headed(&["Email"])].concat();
    let sections = sheet.all_headed(&["Sections", "Section", "Section Membership"]);
    let person = |row| {
        let name = sheet.cells(row, &names).join(" ").trim().to_string();
        let mut aliases = sheet.cells(row, &others);
        // Some sites put the user name before the name in a download.
        aliases.extend(
            sheet
                .cells(row, &keys)
                .iter()
                .map(|key| format!("{key} {name}")),
        );
        Person {
            row,
            id: plain_id(sheet.cell(row, key)),
            name,
            aliases,
            section: sheet.cells(row, &sections).join(", "),
            ..Person::default()
        }
    };
    let item = |index| {
        // A heading such as `Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>`.
        let heading = sheet.cell(0, index).to_lowercase();
        let (title, details) = heading.split_once(" points grade")?;
        let maximum = details
            .split_once("points:")
            .and_then(|(_, rest)| rest.split([' ', '>']).next());
        Some(Column {
            index,
            names: vec![title.to_string(), format!("{title} points grade")],
            out_of: maximum.map(str::to_string),
        })
    };
    Some(Layout {
        people: People::new(
            Site::Brightspace,
            (1..sheet.rows.len()).map(person).collect(),
        ),
        choices: sheet.columns().filter_map(item).collect(),
        identity: keys,
        ..Layout::default()
    })
}
