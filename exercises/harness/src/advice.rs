//! Advice: a sentence or two on the mistake that a failure gives away.
//!
//! It names the idea and the function to look at, and gives no solution. Its text is always the
//! same, since a class report groups students by it. Wrong advice is worse than none.

use std::sync::Mutex;

static FOR_NEXT_EXPECTATION: Mutex<Option<&str>> = Mutex::new(None);
static FOR_PANICS: Mutex<Vec<(&str, &str)>> = Mutex::new(Vec::new());

/// If `condition` holds, and the next expectation is not met, the student is given `advice`.
///
/// Where several conditions hold, the first wins. Empty advice is none. It works with
/// [`fail`](crate::fail) too.
pub fn advise_if(condition: bool, advice: &'static str) {
    if condition && !advice.is_empty() {
        FOR_NEXT_EXPECTATION.lock().unwrap().get_or_insert(advice);
    }
}

/// From here to the end of the check, a panic whose message holds `words` gives `advice`.
///
/// Empty `words` match any panic but that of a `todo!()`. Where several match, the last wins.
pub fn advise_on_panic(words: &'static str, advice: &'static str) {
    let mut for_panics = FOR_PANICS.lock().unwrap();
    for_panics.retain(|&(known, _)| known != words);
    for_panics.push((words, advice));
}

/// The advice for the expectation that has just been judged. It is not kept for the next.
pub(crate) fn take() -> Option<String> {
    let advice = FOR_NEXT_EXPECTATION.lock().unwrap().take();
    advice.map(str::to_string)
}

pub(crate) fn for_panic(message: &str) -> Option<String> {
    let for_panics = FOR_PANICS.lock().unwrap();
    let found = for_panics
        .iter()
        .rfind(|(words, _)| message.contains(words));
    found.map(|(_, advice)| advice.to_string())
}
