//! Finding the students and the column to fill, in Canvas's export or Moodle's worksheet.

use anyhow::{Result, bail};
use grading::{Points, Stage};

use crate::class::download::{Site, one_line};
use crate::class::sheet::{Sheet, number, plain_id};

/// How far down the header is looked for.
const TITLE_ROWS: usize = 20;

/// Where things are in a sheet whose first row is its header.
pub struct Layout {
    pub site: Site,
    pub people: Vec<Person>,
    /// The columns that hold names.
    pub name_columns: Vec<usize>,
    /// The columns that may say who a row is, in any way.
    pub identity_columns: Vec<usize>,
    /// The columns that could take the grade.
    choices: Vec<Column>,
}

/// A student's row.
pub struct Person {
    pub row: usize,
    /// What the site's download knows the student by.
    pub id: String,
}

#[derive(Clone)]
pub struct Column {
    pub index: usize,
    /// The cell that says what the column is out of. It may be empty.
    pub out_of: String,
}

impl Layout {
    /// Recognises `sheet`, and removes any title above its header, which no site would take.
    pub fn of(sheet: &mut Sheet) -> Option<Layout> {
        for _ in 0..TITLE_ROWS.min(sheet.rows.len()) {
            if let Some(layout) = canvas(sheet).or_else(|| moodle(sheet)) {
                return Some(layout);
            }
            sheet.rows.remove(0);
        }
        None
    }

    /// The column that the user `named`, or else the only one that can be meant.
    pub fn column(&self, sheet: &Sheet, named: Option<&str>, stages: &[&Stage]) -> Result<Column> {
        let heading = |column: &Column| sheet.cell(0, column.index).to_lowercase();
        let mut meant = self.choices.clone();
        if let Some(named) = named.map(|name| name.trim().to_lowercase()) {
            meant.retain(|column| {
                let heading = heading(column);
                let (title, id) = assignment(&heading).unwrap_or((&heading, &heading));
                [&heading, title, id].contains(&&*named)
            });
            if meant.is_empty() {
                let mut columns = (0..sheet.rows[0].len()).map(|index| Column {
                    index,
                    out_of: String::new(),
                });
                let is_free = |c: &Column| !self.identity_columns.contains(&c.index);
                meant.extend(columns.find(|column| heading(column) == named && is_free(column)));
            }
        } else if let ([stage], [_, _, ..]) = (stages, &meant[..]) {
            // The stage's name alone could be a quiz about it, so the points must agree too.
            meant.retain(|column| {
                let points = number(&column.out_of).and_then(|n| Points::try_from(n).ok());
                let is_name = |word| word == stage.name();
                heading(column)
                    .split(|c: char| !c.is_alphanumeric())
                    .any(is_name)
                    && points == Some(stage.max_score())
            });
        }
        if let [column] = &meant[..] {
            return Ok(column.clone());
        }

        let mut offered: Vec<usize> = self.choices.iter().map(|column| column.index).collect();
        if offered.is_empty() && self.site == Site::Canvas {
            bail!("it has no assignment; create one in Canvas, and export the gradebook again");
        } else if offered.is_empty() {
            offered.extend(1..sheet.rows[0].len());
        }
        let quoted = |index| format!("\n  --column \"{}\"", one_line(sheet.cell(0, index)));
        let offered = String::from_iter(offered.into_iter().map(quoted));
        match named {
            Some(named) => bail!("no one column is called {named:?}; choose one of{offered}"),
            None => bail!("it is not plain which column to fill; choose one of{offered}"),
        }
    }
}

/// The title and the number in a heading such as `Lab 1 (5501)`.
fn assignment(heading: &str) -> Option<(&str, &str)> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u128>().ok().map(|_| (title.trim(), id))
}

/// Canvas's headings are the same in every language.
fn canvas(sheet: &Sheet) -> Option<Layout> {
    let columns = || 0..sheet.rows[0].len();
    let headed = |names: &[&str]| -> Vec<usize> {
        let plain = |index| sheet.cell(0, index).to_lowercase().replace(['_', ' '], "");
        columns().filter(|i| names.contains(&&*plain(*i))).collect()
    };
    let name_columns = headed(&["student", "lastname", "firstname"]);
    let (&name, &id) = (name_columns.first()?, headed(&["id"]).first()?);
    headed(&["section"]).first()?;

    let rows = || 1..sheet.rows.len();
    let is_points = |row: &usize| {
        sheet
            .cell(*row, name)
            .eq_ignore_ascii_case("Points Possible")
    };
    let points_row = rows().find(is_points);
    // The row that says "Manual Posting" has neither a name nor an ID.
    let is_person = |row: &usize| {
        let is_blank = sheet.cell(*row, name).is_empty() && sheet.cell(*row, id).is_empty();
        !is_points(row) && !is_blank
    };
    let person = |row| Person {
        row,
        id: plain_id(sheet.cell(row, id)),
    };
    let column = |index| Column {
        index,
        out_of: points_row.map_or("", |row| sheet.cell(row, index)).into(),
    };
    let assignments = columns().filter(|index| assignment(sheet.cell(0, *index)).is_some());
    let is_open = |column: &Column| !column.out_of.contains("read only");
    let ids = headed(&["id", "sisuserid", "sisloginid", "integrationid"]);
    Some(Layout {
        site: Site::Canvas,
        people: rows().filter(is_person).map(person).collect(),
        identity_columns: [&name_columns[..], &ids].concat(),
        name_columns,
        choices: assignments.map(column).filter(is_open).collect(),
    })
}

/// `Participant 12` in any language, as its word and its number.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word = word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    (is_word && word.len() < cell.len()).then(|| (word.trim(), &cell[word.len()..]))
}

/// Moodle's headings are translated. Unless they are English, its columns are known by their places:
/// the identifier comes first and then the name, and the grade comes just before its maximum, which
/// is the same in every row.
fn moodle(sheet: &Sheet) -> Option<Layout> {
    let columns = || 0..sheet.rows[0].len();
    let headed = |name: &str| {
        let heading = |index: &usize| sheet.cell(0, *index).replace('_', " ");
        columns().find(|index| heading(index).eq_ignore_ascii_case(name))
    };
    let filled =
        |row: usize| (0..sheet.rows[row].len()).filter(move |i| !sheet.cell(row, *i).is_empty());
    let id = headed("Identifier").or(filled(0).next())?;
    let first = (1..sheet.rows.len()).find(|row| participant(sheet.cell(*row, id)).is_some())?;
    // A title is narrower than the rows below it, and a header is not.
    if filled(0).count() < filled(first).count().max(4) {
        return None;
    }
    let (word, _) = participant(sheet.cell(first, id))?;
    let person = |row| {
        let (_, id) = participant(sheet.cell(row, id)).filter(|(own, _)| *own == word)?;
        let id = plain_id(id);
        Some(Person { row, id })
    };
    let people: Vec<Person> = (first..sheet.rows.len()).filter_map(person).collect();

    let cells = |index| people.iter().map(move |p| sheet.cell(p.row, index));
    let is_grade = |index: &usize| {
        let maximum = number(sheet.cell(first, index + 1)).filter(|maximum| *maximum > 0.0);
        let fits = |cell: &str| cell.is_empty() || number(cell).is_some();
        maximum.is_some()
            && cells(index + 1).all(|cell| number(cell) == maximum)
            && cells(*index).all(fits)
    };
    let by_place = || columns().rfind(is_grade).map(|index| (index, index + 1));
    let grade = headed("Grade")
        .zip(headed("Maximum Grade"))
        .or_else(by_place);
    let column = |(index, maximum)| Column {
        index,
        out_of: sheet.cell(first, maximum).to_string(),
    };
    let name = headed("Full name").unwrap_or(id + 1);
    let others = id + 1..grade.map_or(id + 3, |(index, _)| index);
    Some(Layout {
        site: Site::Moodle,
        name_columns: vec![name],
        identity_columns: others.chain([name]).collect(),
        choices: Vec::from_iter(grade.map(column)),
        people,
    })
}
