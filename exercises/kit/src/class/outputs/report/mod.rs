//! `report.html`: one page that needs no other file.

mod charts;
mod student;

use std::io::Write;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Overview, status_word};
use crate::class::gradebook::Filled;
use crate::class::tally::Tally;
use crate::verdict::Status;

/// Where the students go in the page. No escaped text can look like it.
const STUDENTS: &str = "<!-- students -->";

/// Writes the page, one student at a time.
pub fn write(out: &mut impl Write, class: &Overview) -> Result<()> {
    let page = page(class).into_string();
    let (before, after) = page.split_once(STUDENTS).expect("the page has the mark");
    writeln!(out, "{before}")?;
    for (index, row) in class.tally.rows.iter().enumerate() {
        let student = student::folded(index, row, &class.record(row)?, class.stages);
        writeln!(out, "{}", student.into_string())?;
    }
    Ok(writeln!(out, "{after}")?)
}

fn page(class: &Overview) -> Markup {
    let ids: Vec<&str> = class.stages.iter().map(|stage| stage.id()).collect();
    let title = format!("Class report: {}", ids.join(", "));
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                h1 { (title) }
                p.quiet {
                    "From " (class.site) "."
                    @if class.unconfined.is_none() { " Students' code was confined." }
                }
                @for notice in class.unconfined.iter().chain(&class.notices) { p.notice { (notice) } }
                (figures(class.tally))
                div.pair { (charts::histogram(class.tally)) (charts::hardest_checks(class)) }
                (needs_review(class.tally))
                @if let Some(filled) = class.gradebook { (gradebook(filled)) }
                (charts::pass_rates(class))
                section #students {
                    h2 { "Students" }
                    p { label { input #hide-full type="checkbox"; " Hide full marks" } }
                    (PreEscaped(STUDENTS))
                }
            } }
        }
    }
}

fn figures(tally: &Tally) -> Markup {
    let most = tally.max_score;
    let full = tally.rows.iter().filter(|row| row.score == Some(most));
    html! {
        dl.figures {
            div { dt { "Students" } dd { (tally.rows.len()) } }
            div { dt { "Mean" } dd { (format!("{:.1}/{most}", tally.mean())) } }
            div { dt { "Median" } dd { (tally.median()) "/" (most) } }
            div { dt { "Full marks" } dd { (full.count()) } }
            div { dt { "To review" } dd { (tally.with(Status::Review).count()) } }
            div { dt { "Missing" } dd { (tally.with(Status::Missing).count()) } }
        }
    }
}

fn needs_review(tally: &Tally) -> Markup {
    let rows = Vec::from_iter(
        tally
            .with(Status::Review)
            .chain(tally.with(Status::Missing)),
    );
    html! {
        section {
            h2 { "Who needs review" }
            @if rows.is_empty() { p { "Nobody." } } @else {
                table {
                    tr { th { "Student" } th { "Status" } th.number { "Score" } th { "Why" } }
                    @for (index, row) in rows {
                        tr {
                            td { a href={ "#student-" (index) } { (row.student.title()) } }
                            td { (badge(status_word(row.status))) }
                            td.number { @if let Some(score) = row.score { (score) } @else { "none" } }
                            td { (row.note) }
                        }
                    }
                }
            }
        }
    }
}

fn gradebook(filled: &Filled) -> Markup {
    html! {
        section {
            h2 { "Gradebook" }
            p { (filled.summary) }
            @for (heading, names) in filled.lists.iter().filter(|(_, names)| !names.is_empty()) {
                h3 { (heading) }
                ul.names { @for name in names { li { (name) } } }
            }
        }
    }
}

fn badge(word: &str) -> Markup {
    html! { span.badge.(word) { (word) } }
}
