//! The little games of stages 1 to 4, played through a pipe. Their ships hide at random, so these
//! tests assert what holds for every layout.

use std::io::{Seek, Write};
use std::process::Command;

/// Each game, a shot that it accepts, and the stage that it points to.
const GAMES: [(&str, &str, &str); 4] = [
    ("ship", "3", "Stage 2 adds"),
    ("tanker", "3", "Stage 3 adds"),
    ("board", "3 4", "Stage 4 adds"),
    ("game", "3 4", "Stage 5 adds"),
];

/// What a game prints for this input. Every game must end well, whatever is typed.
fn play(game: &str, input: impl AsRef<[u8]>) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_little-game"));
    let output = command.arg(game).stdin(file).output().unwrap();
    assert!(output.status.success(), "{game}: {output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.ends_with("\nGame over.\n"), "{text}");
    text
}

fn every_cell() -> String {
    (0..64).map(|n| format!("{} {}\n", n / 8, n % 8)).collect()
}

#[test]
fn firing_along_the_row_sinks_both_ships() {
    // A tanker sinks with no `A hit!` before it.
    for (game, other, hits) in [("ship", "Patrol Boat", 3), ("tanker", "Tanker", 2)] {
        let text = play(game, "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n");
        assert!(text.contains("You sank the Cruiser!"), "{text}");
        assert!(text.contains(&format!("You sank the {other}!")), "{text}");
        assert!(text.contains("You sank both"), "{text}");
        assert_eq!(text.matches("A hit!").count(), hits, "{text}");
    }
}

#[test]
fn firing_at_every_cell_sinks_the_hidden_fleet() {
    let text = play("board", every_cell());
    let empty = "   0 1 2 3 4 5 6 7\n0:\n1:\n2:\n3:\n4:\n5:\n6:\n7:\n";
    assert!(text.contains(empty), "{text}");
    assert_eq!(text.matches("Ships left").count(), 5, "{text}");
    assert!(text.contains("You sank the fleet"), "{text}");
}

#[test]
fn the_match_is_won_by_whoever_sinks_five_ships() {
    let text = play("game", every_cell());
    for who in ["You", "The computer"] {
        let sinkings = text.matches(&format!("{who} sank")).count();
        assert_eq!(
            text.contains(&format!("{who} won")),
            sinkings == 5,
            "{text}"
        );
    }
    assert_eq!(text.matches(" won").count(), 1, "{text}");
}

#[test]
fn a_game_that_is_left_says_what_comes_next() {
    for (game, _, next) in GAMES {
        for input in ["", "Quit\nnever read\n"] {
            let text = play(game, input);
            assert!(text.contains(next), "{text}");
            assert!(!text.contains("or quit."), "{text}");
        }
    }
}

#[test]
fn a_line_that_cannot_be_read_is_asked_for_again() {
    for (game, shot, _) in GAMES {
        let mut input = b"\nfire\n-1\n9 9\n1 2 3\n\xff\xfe\n".to_vec();
        input.extend(format!("{}{shot}\n", " ".repeat(5000)).bytes());
        // The same cell twice: as Windows saves it, and with no line ending.
        input.extend(format!("\u{feff}{shot}\r\n{shot}").bytes());
        let text = play(game, input);
        assert_eq!(text.matches("or quit.").count(), 7, "{text}");
        assert_eq!(text.to_lowercase().matches("tried").count(), 1, "{text}");
    }
}
