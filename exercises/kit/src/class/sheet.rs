//! A CSV file, as spreadsheets really save it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::submission::text;

/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 32 << 20;
const DELIMITERS: [u8; 4] = *b",;\t|";

/// A table, and how it was written.
pub struct Sheet {
    /// Without the rows that are blank.
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    has_crlf: bool,
    has_mark: bool,
}

impl Sheet {
    /// The file at `path`, read with each delimiter that it may have.
    pub fn readings(path: &Path) -> Result<impl Iterator<Item = Sheet>> {
        ensure!(path.is_file(), "there is no such file");
        let mut bytes = Vec::new();
        (File::open(path)?.take(MAX_BYTES + 1)).read_to_end(&mut bytes)?;
        let limit = MAX_BYTES >> 20;
        let is_small = bytes.len() as u64 <= MAX_BYTES;
        ensure!(is_small, "it is over the limit of {limit} MB");
        let text = text::decode(&bytes)
            .context("it is not CSV, or is UTF-32; save it as \"CSV UTF-8\"")?;
        // Course sites read UTF-8, and the mark lets Excel still read what was anything else.
        let has_mark = text.as_bytes() != bytes;
        Ok(DELIMITERS.into_iter().map(move |delimiter| Sheet {
            rows: parse(&text, delimiter),
            delimiter,
            has_crlf: text.contains("\r\n"),
            has_mark,
        }))
    }

    /// The text of a cell, trimmed. A spreadsheet may leave out a row's last, empty cells.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.rows[row].get(column);
        cell.map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let row = &mut self.rows[row];
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }

    /// The table as UTF-8, with every row at least as wide as the first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .flexible(true)
            .terminator(match self.has_crlf {
                true => csv::Terminator::CRLF,
                false => csv::Terminator::Any(b'\n'),
            })
            .from_writer(Vec::from(mark));
        for row in &self.rows {
            let padding = (row.len()..self.rows[0].len()).map(|_| "");
            let cells = row.iter().map(String::as_str).chain(padding);
            writer.write_record(cells).expect("memory takes any row");
        }
        writer.into_inner().expect("memory takes any row")
    }
}

fn parse(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Text in memory, with rows of any width, gives no errors.
    let rows = reader.into_records().flatten();
    let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    rows.map(|row| row.iter().map(str::to_string).collect())
        .collect()
}

/// `text` for a cell, where it must not be run as a formula.
pub fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// A number with either decimal mark. Points have at most two decimals, so a mark that comes
/// before another, as in `1,000.00`, only groups digits.
pub fn number(cell: &str) -> Option<f64> {
    let cell: String = cell.chars().filter(|c| !c.is_whitespace()).collect();
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, ""));
    let plain = format!("{}.{fraction}", whole.replace(['.', ','], ""));
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// An ID without what a spreadsheet adds to a number: `1,001`, `1001.00`, `'1001` or `="1001"`.
pub fn plain_id(cell: &str) -> String {
    let cell = cell.trim_matches(['\'', '=', '"']);
    let is_zeros = |digits: &str| matches!(digits, "0" | "00");
    let decimal = cell
        .rsplit_once(['.', ','])
        .filter(|(_, end)| is_zeros(end));
    let whole = decimal.map_or(cell, |(whole, _)| whole);
    let digits = whole.replace(|c: char| c.is_whitespace() || ".,'’".contains(c), "");
    (digits.parse::<u128>()).map_or(cell.to_string(), |number| number.to_string())
}
