//! `report.html`: one page that needs no other file.

mod charts;
mod student;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Overview, count, status_word};
use crate::class::gradebook::Filled;
use crate::class::tally::{Row, StageTally, Tally};
use crate::verdict::Status;

/// Where the students go in the page. No escaped text can look like it.
const STUDENTS: &str = "<!-- students -->";

/// Writes the page, one student at a time.
pub fn write(out: &mut impl Write, class: &Overview) -> Result<()> {
    let page = page(class).into_string();
    let (before, after) = page.split_once(STUDENTS).expect("the page has the mark");
    writeln!(out, "{before}")?;
    for (index, row) in class.tally.rows.iter().enumerate() {
        let student = student::folded(index, row, &class.record(row)?, &class.assignment.stages);
        writeln!(out, "{}", student.into_string())?;
    }
    Ok(writeln!(out, "{after}")?)
}

fn page(class: &Overview) -> Markup {
    let ids: Vec<&str> = class
        .assignment
        .stages
        .iter()
        .map(|stage| stage.id())
        .collect();
    let title = format!("Class report: {}", ids.join(", "));
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                main {
                    h1 { (title) }
                    p.quiet {
                        "From " (class.site) "."
                        @if class.unconfined.is_none() { " Students' code was confined." }
                    }
                    @for notice in class.unconfined.iter().chain(&class.notices) { p.notice { (notice) } }
                    (figures(class.tally))
                    div.pair { (charts::histogram(class.tally)) (charts::hardest_checks(class)) }
                    (mistakes(class))
                    @if let Some(filled) = &class.gradebook { (gradebook(filled)) }
                    (charts::pass_rates(class))
                    (filters(class.tally))
                    (needs_review(class.tally))
                    section #students { h2 { "Students" } (PreEscaped(STUDENTS)) }
                }
                script { (PreEscaped(include_str!("filter.js"))) }
            }
        }
    }
}

fn figures(tally: &Tally) -> Markup {
    let (most, scores) = (tally.max_score, tally.scores());
    let full = scores.iter().filter(|score| **score >= f64::from(most));
    html! {
        dl.figures {
            div { dt { "Students" } dd { (tally.rows.len()) } }
            div { dt { "Mean" } dd { (format!("{:.1}/{most}", tally.mean())) } }
            div { dt { "Median" } dd { (tally.median()) "/" (most) } }
            div { dt { "Full marks" } dd { (full.count()) } }
            div { dt { "To review" } dd { (tally.with(Status::Review).count()) } }
            div { dt { "Missing" } dd { (tally.with(Status::Missing).count()) } }
        }
        p.quiet {
            "The mean, the median and the histogram leave out missing work. They count "
            (count(scores.len(), "score")) ", after adjustments."
        }
    }
}

/// The students of each stage, grouped by the mistake that their first failure gave away.
fn mistakes(class: &Overview) -> Markup {
    let stages = || class.assignment.stages.iter().zip(&class.tally.stages);
    html! {
        section {
            h2 { "Common mistakes" }
            @if stages().all(|(_, stage)| stage.mistakes.is_empty() && stage.errors.is_empty()) {
                p { "No file showed a known mistake." }
            }
            @for (stage, counted) in stages() {
                @if !counted.mistakes.is_empty() {
                    h3 { (stage.id()) ": files that compile, by their first mistake" }
                    (grouped(&counted.mistakes, counted, class.tally))
                }
                @if !counted.errors.is_empty() {
                    h3 { (stage.id()) ": files that do not compile, by their first error" }
                    (grouped(&counted.errors, counted, class.tally))
                }
            }
        }
    }
}

fn grouped(groups: &BTreeMap<String, Vec<usize>>, stage: &StageTally, tally: &Tally) -> Markup {
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    html! {
        @for (what, rows) in groups {
            details.mistake {
                summary { span.share { (rows.len()) " of " (stage.files.len()) } span.name { (prose(what)) } }
                ul.names { @for index in rows { li { (link(*index, &tally.rows[*index])) } } }
            }
        }
    }
}

/// The controls of filter.js, which shows them.
fn filters(tally: &Tally) -> Markup {
    let mut sections =
        BTreeSet::from_iter(tally.rows.iter().map(|row| row.student.section.as_str()));
    sections.remove("");
    html! {
        form #filters hidden role="search" aria-label="Filter the students" {
            label { "Name or ID " input name="who" type="search"; }
            label {
                "Status "
                select name="status" {
                    option value="" { "Any" }
                    @for tag in ["review", "missing", "graded", "adjusted", "late"] { option { (tag) } }
                }
            }
            label hidden[sections.is_empty()] {
                "Section "
                select name="section" {
                    option value="" { "Any" }
                    @for section in &sections { option value=(section) { (section) } }
                }
            }
            label { input #hide-full name="short" type="checkbox"; " Hide full marks" }
            button name="fold" type="button" { "Unfold all" }
            output name="shown" {}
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
                table.reviews {
                    tr { th { "Student" } th { "Status" } th.number { "Score" } th { "Why" } }
                    @for (index, row) in rows {
                        tr data-student=(index) {
                            td { (link(index, row)) }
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

fn link(index: usize, row: &Row) -> Markup {
    html! { a href={ "#student-" (index) } { (row.student.title()) } }
}

fn badge(word: &str) -> Markup {
    html! { span.badge.(word) { (word) } }
}

/// A sentence whose code is between backticks.
fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 0 { (part) } @else { code { (part) } }
        }
    }
}
