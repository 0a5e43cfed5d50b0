//! One student's part of the report: their failures beside their code.

use grading::{CheckResult, Stage, cut, printable};
use maud::{Markup, html};

use super::{badge, charts, prose, status_word};
use crate::class::batch::Record;
use crate::class::tally::Row;
use crate::verdict::{StageGrade, Status};

/// The most of one file that the page shows, in bytes.
const CODE_BYTES: usize = 64_000;

/// One student, folded. A link to `#student-{index}` unfolds it.
pub fn folded(index: usize, row: &Row, record: &Record, stages: &[&Stage]) -> Markup {
    let (score, most) = (row.score.unwrap_or_default(), record.grade.max_score());
    let work = stages.iter().zip(&record.grade.stages).zip(&record.sources);
    let mut tags = vec![status_word(row.status)];
    tags.extend((!row.student.adjustments.is_empty()).then_some("adjusted"));
    tags.extend((row.student.late == Some(true)).then_some("late"));
    let title = row.student.title();
    html! {
        details.student.full[score >= most && row.status == Status::Graded]
            data-who=(title) data-tags=(tags.join(" ")) data-section=(row.student.section) {
            summary {
                span.name { (title) }
                @for tag in tags.iter().filter(|tag| **tag != "graded") { (badge(tag)) }
                (charts::bar(f64::from(score) / f64::from(most)))
                span.score { @if row.score.is_some() { (score) "/" (most) } @else { "not graded" } }
            }
            div id={ "student-" (index) } {
                @if let Some(computed) = row.before_adjustment() {
                    p { "Adjusted to " (score) ". The computed score is " (computed) "." }
                }
                @if !row.note.is_empty() { p.notice { (row.note) } }
                @for ((stage, grade), source) in work {
                    h3 { (stage.id()) ": " (grade.card.fraction()) }
                    div.pair.work {
                        div { (failures(grade)) }
                        @if let Some(source) = source { (listing(source)) }
                    }
                }
            }
        }
    }
}

/// Checks that failed for one reason are shown together.
fn failures(grade: &StageGrade) -> Markup {
    let mut reasons: Vec<(&str, Vec<&CheckResult>)> = Vec::new();
    for check in &grade.card.checks {
        let Some(why) = &check.failure else { continue };
        match reasons.iter_mut().find(|(reason, _)| reason == why) {
            Some((_, checks)) => checks.push(check),
            None => reasons.push((why, vec![check])),
        }
    }
    let is_new = |note: &&String| !reasons.iter().any(|(why, _)| why.starts_with(*note));
    html! {
        @if let Some(advice) = grade.advice() { p.advice { strong { "Advice: " } (prose(advice)) } }
        @for note in grade.notes.iter().filter(is_new) { pre.notice { (note) } }
        @for (why, checks) in &reasons {
            h4 {
                @if checks.len() == grade.card.checks.len() { "Every check" } @else {
                    @for check in checks { (check.name) " (−" (check.max_score) ")" br; }
                }
            }
            pre.why { (why) }
        }
        @if reasons.is_empty() { p { "Every check passed." } }
    }
}

fn listing(source: &str) -> Markup {
    let code = printable(&cut(source, CODE_BYTES));
    html! {
        pre.code tabindex="0" { @for line in code.lines() { span { (line) "\n" } } }
    }
}
