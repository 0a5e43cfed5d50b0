//! `report.html`: one page that needs no other file, and runs no script.

mod charts;

use grading::{Stage, cut};

use super::escape::markup;
use super::{Overview, status_word};
use crate::class::marking::Record;
use crate::class::tally::Tally;
use crate::verdict::{StageGrade, Status};

/// The most of one file that the page shows, in bytes.
const CODE_BYTES: usize = 64_000;

pub const TAIL: &str = "</section>\n</main>\n</body>\n</html>\n";

/// All that comes before the first student.
pub fn head(overview: &Overview) -> String {
    let ids: Vec<&str> = overview.stages.iter().map(|stage| stage.id()).collect();
    let title = markup(&format!("Class report: {}", ids.join(", ")));
    let mut page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>\n",
        include_str!("style.css")
    );
    let confined = match overview.unconfined {
        None => " Students' code was confined.",
        Some(_) => "",
    };
    page += &format!("<p class=\"quiet\">From {}.{confined}</p>\n", overview.site);
    for notice in overview.unconfined.iter().chain(&overview.notices) {
        page += &format!("<p class=\"notice\">{}</p>\n", markup(notice));
    }
    page += &figures(overview.tally);
    page += &format!(
        "<div class=\"pair\">\n{}{}</div>\n",
        charts::histogram(overview.tally),
        charts::hardest_checks(overview)
    );
    page += &needs_review(overview.tally);
    page += &gradebook(overview);
    page += &charts::pass_rates(overview);
    page + "<section id=\"students\">\n<h2>Students</h2>\n\
            <p><label><input type=\"checkbox\" id=\"hide-full\"> Hide full marks</label></p>\n"
}

fn figures(tally: &Tally) -> String {
    let rows = || tally.rows.iter();
    let with = |status| rows().filter(|row| row.status == status).count();
    let full = rows().filter(|row| row.score == Some(tally.max_score));
    let figures = [
        ("Students", tally.rows.len().to_string()),
        ("Mean", format!("{:.1}/{}", tally.mean(), tally.max_score)),
        ("Median", format!("{}/{}", tally.median(), tally.max_score)),
        ("Full marks", full.count().to_string()),
        ("To review", with(Status::Review).to_string()),
        ("Missing", with(Status::Missing).to_string()),
    ];
    let items = figures.map(|(name, value)| format!("<div><dt>{name}</dt><dd>{value}</dd></div>"));
    format!("<dl class=\"figures\">{}</dl>\n", items.concat())
}

fn needs_review(tally: &Tally) -> String {
    let mut lines = String::new();
    for status in [Status::Review, Status::Missing] {
        let rows = tally.rows.iter().enumerate();
        for (index, row) in rows.filter(|(_, row)| row.status == status) {
            lines += &format!(
                "<tr><td><a href=\"#student-{index}\">{}</a></td><td>{}</td>\
                 <td class=\"number\">{}</td><td>{}</td></tr>\n",
                markup(&row.student.title()),
                badge(status_word(status)),
                row.score.map_or("none".into(), |score| score.to_string()),
                markup(&row.note)
            );
        }
    }
    let body = match &*lines {
        "" => "<p>Nobody.</p>".to_string(),
        _ => format!(
            "<table><tr><th>Student</th><th>Status</th><th class=\"number\">Score</th>\
             <th>Why</th></tr>\n{lines}</table>"
        ),
    };
    format!("<section>\n<h2>Who needs review</h2>\n{body}\n</section>\n")
}

fn gradebook(overview: &Overview) -> String {
    let Some(filled) = overview.gradebook else {
        return String::new();
    };
    let mut body = format!("<p>{}</p>\n", markup(&filled.summary));
    for (heading, names) in filled.lists.iter().filter(|(_, names)| !names.is_empty()) {
        let items = names
            .iter()
            .map(|name| format!("<li>{}</li>", markup(name)));
        let items = String::from_iter(items);
        body += &format!("<h3>{heading}</h3>\n<ul class=\"names\">{items}</ul>\n");
    }
    format!("<section>\n<h2>Gradebook</h2>\n{body}</section>\n")
}

/// One student, folded. A link to `#student-{index}` unfolds it.
pub fn student(index: usize, record: &Record, stages: &[&Stage]) -> String {
    let grade = &record.grade;
    let mut badges = String::new();
    if record.student.late == Some(true) {
        badges += &badge("late");
    }
    if grade.status() != Status::Graded {
        badges += &badge(status_word(grade.status()));
    }
    let is_full = grade.score() == grade.max_score() && grade.status() == Status::Graded;
    let score = match record.has_score {
        true => format!("{}/{}", grade.score(), grade.max_score()),
        false => "not graded".to_string(),
    };
    let mut page = format!(
        "<details class=\"{}\"><summary><span class=\"name\">{}</span>{badges}{}\
         <span class=\"score\">{score}</span></summary>\n<div id=\"student-{index}\">\n",
        if is_full { "full" } else { "short" },
        markup(&record.student.title()),
        charts::bar(f64::from(grade.score()) / f64::from(grade.max_score()))
    );
    for ((stage, grade), source) in stages.iter().zip(&grade.stages).zip(&record.sources) {
        page += &format!(
            "<h3>{}: {}</h3>\n<div class=\"pair work\"><div>{}</div>{}</div>\n",
            markup(stage.id()),
            grade.card.fraction(),
            failures(grade),
            source.as_deref().map(listing).unwrap_or_default()
        );
    }
    page + "</div></details>\n"
}

/// Checks that failed for one reason are shown together.
fn failures(grade: &StageGrade) -> String {
    let mut reasons: Vec<(&str, Vec<String>)> = Vec::new();
    for check in &grade.card.checks {
        let Some(why) = &check.failure else { continue };
        let name = format!("{} (&minus;{})", markup(&check.name), check.max_score);
        match reasons.iter_mut().find(|(reason, _)| reason == why) {
            Some((_, names)) => names.push(name),
            None => reasons.push((why, vec![name])),
        }
    }
    let is_new = |note: &&String| !reasons.iter().any(|(why, _)| why.starts_with(*note));
    let notes = grade.notes.iter().filter(is_new);
    let notes = notes.map(|note| format!("<pre class=\"notice\">{}</pre>", markup(note)));
    let mut page = String::from_iter(notes);
    for (why, names) in &reasons {
        let heading = match names.len() == grade.card.checks.len() {
            true => "Every check".to_string(),
            false => names.join("<br>"),
        };
        page += &format!(
            "<h4>{heading}</h4><pre class=\"why\">{}</pre>\n",
            markup(why)
        );
    }
    if reasons.is_empty() {
        page += "<p>Every check passed.</p>";
    }
    page
}

fn listing(source: &str) -> String {
    let code = cut(source, CODE_BYTES);
    let numbers = (1..=code.lines().count()).map(|number| format!("{number}\n"));
    // A browser drops the first newline after `<pre>`, which must not be the file's own.
    format!(
        "<div class=\"code\" tabindex=\"0\"><pre aria-hidden=\"true\">{}</pre><pre>\n{}</pre></div>",
        String::from_iter(numbers),
        markup(&code)
    )
}

fn badge(word: &str) -> String {
    format!("<span class=\"badge {word}\">{word}</span>")
}
