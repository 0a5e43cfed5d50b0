//! Step 4: writing the highlights, and an error for each way in which that can fail.

use std::error::Error;
use std::io::{self, Write};

use ex_stats::stats::{Highlights, StatsError, write_highlights};
use harness::{advise_on_panic, case, expect, expect_snapshot, expect_text, given, then};

harness::checks![
    writes_the_highlights,
    refuses_without_a_shot_or_a_hit,
    passes_on_an_error_of_the_output,
];

const UNWRAPS: &str =
    "`write_highlights` panics where it should return a `StatsError`. `?` passes an error on.";

fn writes_the_highlights() {
    given! { let mut highlights = example(); }
    expect_snapshot!(written(&highlights), "two_sinkings", {
        got if !got.starts_with(' ') && got.starts_with("First") =>
            "Each line of `write_highlights` starts with two spaces.",
        got if got.contains("Some(") =>
            "`write_highlights` prints an `Option`. Take the number out of it first.",
        got if got.contains("[\"") =>
            "`write_highlights` prints the list with `{:?}`. Join its names into one text.",
        got if got.contains(", .") =>
            "`write_highlights` puts a comma after the last name. Commas go only between names.",
        got if got.ends_with('.') =>
            "A line of `write_highlights` has no newline at its end. `writeln!` adds one.",
        "" =>
            "`write_highlights` writes nothing to `output`. `println!` writes to the screen \
             instead.",
    });

    then! { highlights.sunk.clear(); }
    expect_snapshot!(written(&highlights), "no_sinking", {
        got if got.contains("Sank") =>
            "`write_highlights` writes its second line though no ship was sunk.",
    });
}

fn refuses_without_a_shot_or_a_hit() {
    advise_on_panic("`None` value", UNWRAPS);
    given! {
        let mut highlights = Highlights { first_hit: None, ..example() };
        let mut output = Vec::new();
    }
    expect!(message(write_highlights(&highlights, &mut output)), error("no shot hit a ship"), {
        Ok(()) =>
            "`write_highlights` says `Ok` though there was no hit. That is one of its errors.",
    });

    then! { highlights.busiest_row = None; }
    expect!(message(write_highlights(&highlights, &mut output)), error("no shot was fired"), {
        Err(got) if got == "no shot hit a ship" =>
            "`write_highlights` looks for a hit before it looks for a shot. With no shots there \
             are no hits either, so the order matters.",
    });
    expect!(
        String::from_utf8_lossy(&output),
        "".into(),
        "`write_highlights` writes before it has looked for its errors. Look first."
    );
}

fn passes_on_an_error_of_the_output() {
    given! { let converted = StatsError::from(io::Error::other("the pipe is closed")); }
    expect_text!(converted.to_string(), "cannot write: the pipe is closed", {
        got if !got.contains("the pipe is closed") =>
            "Your message loses the output's own error. `from` should keep it in a variant, and \
             `fmt` should print it.",
        got if got.contains("Custom {") =>
            "`fmt` prints the output's error with `{:?}`. A message for people uses `{}`.",
    });

    advise_on_panic("the disk is full", UNWRAPS);
    // The disk fills up in the first line, and then in the second.
    for room in [10, 65] {
        case!(room);
        given! { let mut output = Disk::with_room_for(room); }
        then! { let result = write_highlights(&example(), &mut output); }
        expect!(message(result), error("cannot write: the disk is full"), {
            Ok(()) =>
                "`write_highlights` ignores the result of a write. Every write can fail, so pass \
                 each one's error on.",
        });
    }
}

/// The highlights that the lesson shows.
fn example() -> Highlights {
    Highlights {
        first_hit: Some(3),
        longest_streak: 4,
        busiest_row: Some(6),
        sunk: vec!["Tanker".to_string(), "Patrol Boat".to_string()],
    }
}

/// What `write_highlights` writes.
fn written(highlights: &Highlights) -> String {
    let mut output = Vec::new();
    write_highlights(highlights, &mut output).unwrap();
    String::from_utf8_lossy(&output).into_owned()
}

/// The student names the variants, so a check knows an error by its message.
fn message(result: Result<(), impl Error>) -> Result<(), String> {
    result.map_err(|error| error.to_string())
}

fn error(message: &str) -> Result<(), String> {
    Err(message.to_string())
}

/// An output that fails once, when it runs out of room. So a later write cannot hide that an
/// earlier one's error was ignored.
struct Disk {
    room: usize,
}

impl Disk {
    fn with_room_for(bytes: usize) -> Disk {
        Disk { room: bytes }
    }
}

impl Write for Disk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.room {
            self.room = usize::MAX;
            return Err(io::Error::other("the disk is full"));
        }
        self.room -= bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
