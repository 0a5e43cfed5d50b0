//! Making a student's text safe to show.

/// At most `limit` bytes of `text`, with any cut marked.
pub fn cut(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_string();
    }
    let kept = &text[..text.floor_char_boundary(limit)];
    format!("{kept}\n[cut: {limit} of {} bytes shown]", text.len())
}

/// `text` with every character that could steer a terminal spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (c.is_control() && c != '\n' && c != '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `text` with `spaces` before each line that is not empty, and a newline after each line.
pub fn indent(text: &str, spaces: usize) -> String {
    let indented = text.lines().map(|line| match line {
        "" => "\n".to_string(),
        line => format!("{:spaces$}{line}\n", ""),
    });
    indented.collect()
}
