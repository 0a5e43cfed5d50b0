//! The report's histogram and pass rates.

use grading::{CheckData, Stage, Step};

use crate::class::outputs::Overview;
use crate::class::outputs::escape::markup;
use crate::class::tally::{Passes, Tally};

/// The histogram has a column for each tenth of the points, and one for full marks.
const TENTHS: usize = 10;
/// How many checks "What to teach again" names.
const HARDEST: usize = 6;

/// How many of a stage's files passed one check.
struct Rate<'a> {
    stage: &'a Stage,
    step: &'a Step,
    check: &'a CheckData,
    passed: usize,
    files: usize,
}

impl Rate<'_> {
    fn share(&self) -> f64 {
        self.passed as f64 / self.files.max(1) as f64
    }

    fn row(&self, place: &str) -> String {
        let hidden = if self.check.hidden { " (hidden)" } else { "" };
        format!(
            "<tr><td><code>{}</code>{hidden}{place}</td><td>{}</td>\
             <td class=\"number\">{}%</td><td class=\"number quiet\">{} of {}</td></tr>\n",
            markup(&self.check.name),
            bar(self.share()),
            // Rounded down, so that 100% means everyone.
            self.passed * 100 / self.files.max(1),
            self.passed,
            self.files
        )
    }
}

fn rates<'a>((stage, passes): (&&'a Stage, &Passes)) -> Vec<Rate<'a>> {
    let checks = stage.checks().zip(&passes.by_check);
    let rate = |((step, check), &passed)| Rate {
        stage,
        step,
        check,
        passed,
        files: passes.files,
    };
    checks.map(rate).collect()
}

/// A bar that is filled to `share`, from 0 to 1.
pub fn bar(share: f64) -> String {
    let percent = share * 100.0;
    format!("<span class=\"bar\"><span style=\"width:{percent:.0}%\"></span></span>")
}

pub fn histogram(tally: &Tally) -> String {
    let hundredths = |points: f64| (points * 100.0).round() as usize;
    let most = hundredths(tally.max_score.into());
    let mut counts = [0; TENTHS + 1];
    for score in tally.scores() {
        counts[hundredths(score) * TENTHS / most] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or_default().max(1);
    let column = |(tenth, count): (usize, usize)| {
        let from = (most * tenth / TENTHS) as f64 / 100.0;
        let and_up = if tenth < TENTHS { "+" } else { "" };
        format!(
            "<li><span>{count}</span><span class=\"column\" style=\"height:{}px\"></span>\
             <span class=\"quiet\">{from}{and_up}</span></li>",
            (count * 190).div_ceil(tallest)
        )
    };
    format!(
        "<section>\n<h2>Score histogram</h2>\n<ol class=\"histogram\">{}</ol>\n\
         <p class=\"quiet axis\">Students, by points</p>\n</section>\n",
        String::from_iter(counts.into_iter().enumerate().map(column))
    )
}

pub fn hardest_checks(overview: &Overview) -> String {
    let stages = overview.stages.iter().zip(&overview.tally.stages);
    let mut rates: Vec<Rate> = stages.flat_map(rates).collect();
    rates.retain(|rate| rate.passed < rate.files);
    rates.sort_by(|a, b| a.share().total_cmp(&b.share()));
    let row = |rate: &Rate| {
        let Rate { stage, step, .. } = rate;
        let place = format!("{}, step {}: {}", stage.id(), step.number, step.title);
        rate.row(&format!(
            "<br><small class=\"quiet\">{}</small>",
            prose(&place)
        ))
    };
    let body = match String::from_iter(rates.iter().take(HARDEST).map(row)) {
        rows if rows.is_empty() => "<p>No file failed a check.</p>".to_string(),
        rows => format!("<table class=\"rates\">\n{rows}</table>"),
    };
    format!("<section>\n<h2>What to teach again</h2>\n{body}\n</section>\n")
}

pub fn pass_rates(overview: &Overview) -> String {
    let mut rows = String::new();
    let stages = overview.stages.iter().zip(&overview.tally.stages);
    for rates in stages.map(rates) {
        for rates in rates.chunk_by(|a, b| a.step.number == b.step.number) {
            let Rate { stage, step, .. } = rates[0];
            let place = format!("{}, step {}: {}", stage.id(), step.number, step.title);
            rows += &format!("<tr><th colspan=\"4\">{}</th></tr>\n", prose(&place));
            rows.extend(rates.iter().map(|rate| rate.row("")));
        }
    }
    format!(
        "<section>\n<h2>Pass rate per check</h2>\n\
         <p class=\"quiet\">Among the students whose file for the stage was found.</p>\n\
         <table class=\"rates wide\">\n{rows}</table>\n</section>\n"
    )
}

/// A step's title, whose code is between backticks.
fn prose(title: &str) -> String {
    let part = |(index, text)| match index % 2 {
        0 => markup(text),
        _ => format!("<code>{}</code>", markup(text)),
    };
    title.split('`').enumerate().map(part).collect()
}
