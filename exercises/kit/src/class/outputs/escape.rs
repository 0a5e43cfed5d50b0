//! Keeping students' text as text.

use grading::printable;

/// `text` for HTML or XML, between tags or in a quoted attribute.
pub fn markup(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('"', "&quot;");
    let text = text.replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// `text` for a spreadsheet's cell, where it must not be run as a formula.
pub fn cell(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.to_string()
    }
}
