//! The keyboard of the little games in stages 1 to 4. It knows only single digits.

use std::io::{self, BufRead, Read, Write};

/// No more of a line than this many bytes is kept.
const MAX_LINE: usize = 200;

/// Asks until a line holds `count` digits, each below `size`.
/// Gives `None` if the player types `quit` or the input ends.
pub fn ask_digits(prompt: &str, count: usize, size: usize) -> Option<Vec<usize>> {
    loop {
        print!("{prompt}");
        io::stdout().flush().ok()?;
        let line = next_line()?;
        if ["q", "quit"].contains(&line.trim().to_lowercase().as_str()) {
            return None;
        }
        match digits_below(size, &line) {
            Some(digits) if digits.len() == count => return Some(digits),
            _ => {
                let wanted = if count == 1 {
                    "a number"
                } else {
                    "two numbers"
                };
                println!("Type {wanted} from 0 to {}, or quit.", size - 1);
            }
        }
    }
}

/// The digits on a line, or `None` if it holds a letter, say, or a digit that is too large.
fn digits_below(size: usize, line: &str) -> Option<Vec<usize>> {
    let mut digits = Vec::new();
    for character in line.chars() {
        // Windows puts U+FEFF before text that is piped in from a file.
        if character.is_whitespace() || "(,)\u{feff}".contains(character) {
            continue;
        }
        let digit = character.to_digit(10)? as usize;
        if digit >= size {
            return None;
        }
        digits.push(digit);
    }
    Some(digits)
}

/// The next line, or `None` at the end of the input. A line that is too long counts as empty.
fn next_line() -> Option<String> {
    let mut input = io::stdin().lock();
    let mut start = input.by_ref().take(MAX_LINE as u64);
    let mut bytes = Vec::new();
    if start.read_until(b'\n', &mut bytes).ok()? == 0 {
        return None;
    }
    if bytes.len() == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        bytes.clear();
    }
    Some(String::from_utf8_lossy(&bytes).to_string())
}
