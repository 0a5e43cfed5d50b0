//! `junit.xml`: a suite for each student, and a case for each check.

use super::escape::markup;
use super::status_word;
use crate::class::marking::Record;
use crate::class::tally::Tally;

pub const TAIL: &str = "</testsuites>\n";

pub fn head(tally: &Tally) -> String {
    let checks = || tally.stages.iter().flat_map(|stage| &stage.by_check);
    let ungraded = tally.rows.iter().filter(|row| row.score.is_none());
    let tests = checks().count() * tally.rows.len();
    let errors = checks().count() * ungraded.count();
    let failures = tests - errors - checks().sum::<usize>();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <testsuites name=\"Battleship\" tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\">\n"
    )
}

/// `name` is one that no other student has.
pub fn suite(name: &str, record: &Record) -> String {
    let (name, grade) = (markup(name), &record.grade);
    let tag = if record.has_score { "failure" } else { "error" };
    let (mut cases, mut tests, mut lost) = (String::new(), 0, 0);
    for stage in &grade.stages {
        for check in &stage.card.checks {
            let case = markup(&format!("{}::{}", stage.stage, check.name));
            cases += &format!("    <testcase classname=\"{name}\" name=\"{case}\" time=\"0\"");
            cases += &match &check.failure {
                None => "/>\n".to_string(),
                Some(why) => format!(
                    "><{tag} type=\"check\" message=\"{}\">{}</{tag}></testcase>\n",
                    markup(why.lines().next().unwrap_or_default()),
                    markup(why)
                ),
            };
            tests += 1;
            lost += usize::from(check.failure.is_some());
        }
    }

    let (failures, errors) = if record.has_score {
        (lost, 0)
    } else {
        (0, lost)
    };
    let score = record.has_score.then(|| grade.score().to_string());
    let properties = [
        ("student", markup(&record.student.name)),
        ("id", markup(&record.student.id)),
        ("score", score.unwrap_or_default()),
        ("max_score", grade.max_score().to_string()),
        ("status", status_word(grade.status()).to_string()),
    ];
    let property = |(key, value)| format!("      <property name=\"{key}\" value=\"{value}\"/>\n");
    format!(
        "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" \
         skipped=\"0\" time=\"0\">\n    <properties>\n{}    </properties>\n{cases}  </testsuite>\n",
        properties.map(property).concat()
    )
}
