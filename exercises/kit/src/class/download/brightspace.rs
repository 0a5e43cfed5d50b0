//! Brightspace's names: `user-folder - Jane Doe - Jan 30, 2026 926 PM`, then nothing or ` - file`.

use super::site::{Label, is_number};

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// Reads `name`, if it is Brightspace's.
pub fn label(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, _) = parts[0]
        .split_once('-')
        .filter(|(user, folder)| is_number(user) && is_number(folder))?;
    let date =
        (2..parts.len()).find(|index| numbers(parts[*index]).iter().any(|n| n.len() == 4))?;
    let attempt = parts[..=date].join(" - ");
    Some(Label {
        name: parts[1..date].join(" - "),
        id: user.to_string(),
        file: parts[date + 1..].join(" - "),
        order: time(parts[date]).unwrap_or_default(),
        feedback_path: Some(format!("{attempt}/feedback.txt")),
        ..Label::default()
    })
}

/// A number that grows with a time such as `Jan 30, 2026 926 PM` or `30 January 2026 2126`.
fn time(text: &str) -> Option<u128> {
    let text = text.to_lowercase().replace(['.', ':', '_'], "");
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    let month = MONTHS
        .iter()
        .position(|month| words.iter().any(|word| word.starts_with(month)))?;
    let [day, year, clock] = numbers(&text)[..] else {
        return None;
    };
    let (day, year, mut clock): (u128, u128, u128) =
        (day.parse().ok()?, year.parse().ok()?, clock.parse().ok()?);
    if words.contains(&"am") || words.contains(&"pm") {
        clock = clock % 1200 + if words.contains(&"pm") { 1200 } else { 0 };
    }
    (day <= 31 && year <= 9999 && clock < 2400)
        .then(|| ((year * 100 + month as u128) * 100 + day) * 10_000 + clock)
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_in_order() {
        let times = [
            "Dec 31, 2025 1159 PM",
            "Jan 9, 2026 1205 AM",
            "Jan 9, 2026 926 AM",
            "Jan 9, 2026 1001 AM",
            "Jan 9, 2026 1230 PM",
            "Jan 9, 2026 1:05 p.m.",
            "9 January, 2026 2126",
            "Jan 30, 2026 100 AM",
            "Feb 1, 2026 100 AM",
        ];
        assert!(
            times
                .map(|text| time(text).unwrap())
                .is_sorted_by(|a, b| a < b)
        );
        assert_eq!(time("30 août 2026 2126"), None);
    }
}
