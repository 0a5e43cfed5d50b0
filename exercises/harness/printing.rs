//! The printing macros, for a stage's `lib.rs` to bring in ahead of the student's file.
//!
//! They print as usual until there is too much to read, and then do nothing. A check may call a
//! function thousands of times, so a forgotten `dbg!` in it would otherwise use up the time limit.
#![allow(unused, reason = "most files print nothing")]

use std::fmt::Arguments;
use std::sync::atomic::{AtomicUsize, Ordering};

/// How many bytes are printed.
const ROOM: usize = 100_000;

/// Gives `text` and its `ending` to `print`, while there is room.
pub(crate) fn limited(print: fn(&str), text: Arguments, ending: &str) {
    static PRINTED: AtomicUsize = AtomicUsize::new(0);
    if PRINTED.load(Ordering::Relaxed) < ROOM {
        let text = format!("{text}{ending}");
        print(&text);
        if PRINTED.fetch_add(text.len(), Ordering::Relaxed) + text.len() >= ROOM {
            print("\n[further printing is cut]\n");
        }
    }
}

pub(crate) fn to_stdout(text: &str) {
    std::print!("{text}");
}

pub(crate) fn to_stderr(text: &str) {
    std::eprint!("{text}");
}

macro_rules! print {
    ($($text:tt)*) => {
        crate::printing::limited(crate::printing::to_stdout, format_args!($($text)*), "")
    };
}

macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => {
        crate::printing::limited(crate::printing::to_stdout, format_args!($($text)*), "\n")
    };
}

macro_rules! eprint {
    ($($text:tt)*) => {
        crate::printing::limited(crate::printing::to_stderr, format_args!($($text)*), "")
    };
}

macro_rules! eprintln {
    () => { eprint!("\n") };
    ($($text:tt)*) => {
        crate::printing::limited(crate::printing::to_stderr, format_args!($($text)*), "\n")
    };
}

macro_rules! dbg {
    () => { eprintln!("[{}:{}]", file!(), line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                eprintln!("[{}:{}] {} = {:#?}", file!(), line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($(dbg!($value)),+,) };
}
