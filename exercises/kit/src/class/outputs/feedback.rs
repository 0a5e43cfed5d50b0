//! What each student is told: a text file, the same in a zip for the site, and a comment on Moodle.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use grading::Stage;
use maud::html;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Overview, status_word};
use crate::class::download::Site;
use crate::class::gradebook::COMMENT_OPENING;
use crate::class::tally::Row;
use crate::files;
use crate::verdict::StageGrade;

/// How each file starts, which tells it from any that the instructor has put in the folder.
const OPENING: &str = "Battleship feedback for ";
const WITHHELD: &str = "This check is hidden, so its details are not shown.";

/// What students are told of hidden checks.
#[derive(Clone, Copy)]
pub enum HiddenChecks {
    /// As much as of the others.
    Shown,
    /// Only the points, so that the checks can be used again.
    Kept,
}

/// Writes `feedback/` and `feedback.zip`. Gives a notice if the site cannot take somebody's file.
pub fn write(results: &Path, class: &Overview) -> Result<Option<String>> {
    let folder = results.join("feedback");
    let (mut written, mut undelivered) = (HashSet::new(), Vec::new());
    files::write_with(&results.join("feedback.zip"), |out| {
        let mut zip = ZipWriter::new(out);
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut paths = HashSet::new();
        for row in &class.tally.rows {
            let (name, page) = (format!("{}.txt", row.file_name), page(class, row)?);
            files::write(&folder.join(&name), page.as_bytes())?;
            written.insert(name.to_lowercase());
            let path = match class.site {
                Site::Blackboard | Site::Folders => Some(&name),
                Site::Canvas | Site::Moodle | Site::Brightspace => {
                    row.student.feedback_path.as_ref()
                }
            };
            match path.filter(|path| row.score.is_some() && paths.insert(path.to_string())) {
                Some(path) => {
                    zip.start_file(path, options)?;
                    zip.write_all(page.as_bytes())?;
                }
                None => undelivered.push(name),
            }
        }
        zip.finish()?;
        Ok(())
    })?;
    remove_stale(&folder, &written)?;
    let names = undelivered.join(", ");
    Ok((!names.is_empty())
        .then(|| format!("Not in feedback.zip, since the site could not deliver them: {names}.")))
}

/// Removes an earlier run's files for students who have left the download.
fn remove_stale(folder: &Path, written: &HashSet<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_stale = name.ends_with(".txt") && !written.contains(&name.to_lowercase());
        if is_stale && fs::read(&path).is_ok_and(|text| text.starts_with(OPENING.as_bytes())) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn page(class: &Overview, row: &Row) -> Result<String> {
    let mut page = format!("{OPENING}{}\n", row.student.title());
    let Some(score) = row.score else {
        return Ok(page + "This submission has not been graded yet.\n");
    };
    page += &format!("Score: {score}/{}\n", class.tally.max_score);
    page += &format!("Status: {}\n", status_word(row.status));
    for remark in remarks(class, row) {
        page += &format!("{remark}\n");
    }
    if row.computed.is_some() {
        for (stage, grade) in grades(class, row)? {
            page += &format!("\n{}", grade.page(stage));
        }
    }
    Ok(page)
}

/// The score, its notes and any advice on one line of HTML, as Moodle's comments are.
pub fn comment(class: &Overview, row: &Row) -> Result<String> {
    let score = row.score.unwrap_or_default();
    let mut sentences = vec![format!(
        "{COMMENT_OPENING} {score}/{}.",
        class.tally.max_score
    )];
    sentences.extend(remarks(class, row));
    for (stage, grade) in grades(class, row)?
        .into_iter()
        .filter(|_| row.computed.is_some())
    {
        let lost = stage
            .steps
            .iter()
            .map(|step| (step.number, grade.card.step(step.number)));
        for (number, card) in lost.filter(|(_, card)| card.first_failure().is_some()) {
            sentences.push(format!(
                "{}, step {number}: {}.",
                stage.name(),
                card.fraction()
            ));
        }
        sentences.extend(
            grade
                .notes
                .iter()
                .filter_map(|note| note.lines().next().map(str::to_string)),
        );
        sentences.extend(grade.advice().map(|advice| advice.replace('\n', " ")));
    }
    Ok(html! { (sentences.join(" ")) }.into_string())
}

/// What a student should know beside the score.
fn remarks(class: &Overview, row: &Row) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(computed) = row.before_adjustment() {
        let most = class.tally.max_score;
        remarks.push(format!(
            "The computed score was {computed}/{most}, and your instructor adjusted it."
        ));
    }
    let note = row.student.instructors_note();
    if !note.is_empty() {
        remarks.push(format!("From your instructor: {note}"));
    }
    remarks.extend(row.student.shares.clone());
    match (row.student.late, row.before_adjustment()) {
        (Some(true), None) => {
            remarks.push("Handed in late. The score has no penalty for that.".into())
        }
        (Some(true), Some(_)) => remarks.push("Handed in late.".into()),
        _ => {}
    }
    remarks
}

/// Each stage's grade, as the student may see it.
fn grades<'a>(class: &Overview<'a>, row: &Row) -> Result<Vec<(&'a Stage, StageGrade)>> {
    let stages = class.assignment.stages.iter().copied();
    let mut grades: Vec<_> = stages.zip(class.record(row)?.grade.stages).collect();
    if let HiddenChecks::Kept = class.hidden_checks {
        for (stage, grade) in &mut grades {
            withhold_hidden_checks(stage, grade);
        }
    }
    Ok(grades)
}

/// Leaves only the points of the hidden checks in `grade`.
pub fn withhold_hidden_checks(stage: &Stage, grade: &mut StageGrade) {
    let checks = stage.checks().zip(&mut grade.card.checks);
    for (number, (_, check)) in (1..).zip(checks.filter(|((_, data), _)| data.hidden)) {
        check.name = format!("hidden check {number}");
        check.failure = check.failure.as_ref().map(|_| WITHHELD.to_string());
        check.advice = None;
    }
    // The compiler quotes a hidden check that does not fit the student's code.
    if grade
        .build_problem
        .as_ref()
        .is_some_and(|problem| problem.contains("hidden.rs"))
    {
        grade.compile_error = None;
    }
    let failures = grade
        .card
        .checks
        .iter_mut()
        .filter_map(|check| check.failure.as_mut());
    for text in failures
        .chain(&mut grade.notes)
        .chain(&mut grade.build_problem)
        .filter(|text| text.contains("hidden.rs"))
    {
        *text = "A hidden check does not compile with your file. Compare your names and types \
            with the lesson's."
            .into();
    }
}
