//! Games with piped input and output.

use std::io::{self, Write};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::support::{Folder, SINKING_SHOTS, WORKED_EXAMPLE, assert_has, every_cell, run, shots};

const SEEDED: &str = "play --place random --seed 1";
const BY_HAND: &str = "play --place manual --seed 1";

#[test]
fn one_shot_a_line_plays_any_game_to_its_end() {
    for options in [
        "--level easy",
        "--level normal --rules classic",
        "--level hard --rules plain",
        "--level expert",
    ] {
        let transcript = run(&format!("{SEEDED} {options}"), every_cell(10).concat());
        assert_has(&transcript, "\nGame over. ");
        assert_has(&transcript, "% accuracy.\n  First hit on shot ");
        assert_has(&transcript, ".\n\nThe computer's fleet\n");
        assert!(!transcript.contains('\x1b'));
    }
}

#[test]
fn no_command_plays_the_computer() {
    let transcript = run("", "0 0\nquit\n");
    assert_has(&transcript, "against the computer (normal)");
    assert_eq!(shots(&transcript).len(), 2);
}

#[test]
fn only_the_same_seed_gives_the_same_game() {
    let play = |args| run(args, every_cell(8).concat());
    assert_eq!(play("play --seed 7"), play("play --seed 7"));
    assert_ne!(play("play --seed 7"), play("play --seed 8"));
    assert_ne!(play("play"), play("play"));
}

#[test]
fn ships_placed_by_hand_are_drawn_as_the_exact_grid() {
    let grid = "\nYour fleet
   0 1 2 3 4 5 6 7
0:
1:             P
2:             P
3:   C C C
4: B B B B
5:
6:   T T T     P P
7:
\nYour shot: ";
    assert_has(&run(BY_HAND, WORKED_EXAMPLE), grid);
}

#[test]
fn a_refused_ship_is_asked_for_again() {
    let input = "undo\n0 5 a\n0 0\n9 0 d\n0 0 a\n0 1 d\nundo\n7 0 a\nrandom one\nrandom\n";
    let transcript = run(BY_HAND, input);
    for reply in [
        "(length 4): There is no ship to take back.",
        "(length 4): Not there: the ship would run off the board.",
        "(length 4): Give a row, a column and across or down",
        "(length 4): That is off the board",
        "(length 3): Not there: the ship would lie on another ship.",
        "Place your Tanker",
    ] {
        assert_has(&transcript, reply);
    }
    assert!(!transcript.contains("Place your Patrol Boat"));
    let (_, own) = transcript.rsplit_once("Your fleet").unwrap();
    assert_has(own, "7: B B B B");
    let counts = ['B', 'C', 'T', 'P'].map(|symbol| own.matches(symbol).count());
    assert_eq!(counts, [4, 3, 3, 4]);
}

#[test]
fn a_mistake_gets_one_line_and_costs_no_turn() {
    let clean = run(SEEDED, "3 4\n5 5\n");
    let mistakes: [&[u8]; 9] = [
        b"3 4",
        b"",
        b"3",
        b"3 4 5",
        b"a b",
        b"-1 0",
        b"8 0",
        b"\xff\xfe 1",
        b"99999999999999999999 1",
    ];
    for mistake in mistakes {
        let transcript = run(SEEDED, [b"3,4\r\n", mistake, b"\n(5, 5)\n"].concat());
        let mut lines: Vec<&str> = transcript.lines().collect();
        let reason = clean.lines().zip(&lines).position(|(a, b)| a != *b);
        assert!(lines.remove(reason.unwrap()).starts_with("Your shot: "));
        assert_eq!(lines, clean.lines().collect::<Vec<_>>());
    }
}

#[test]
fn commands_cost_no_turn() {
    let transcript = run(SEEDED, "HELP\nhint\nboard\n3 4\n");
    assert_has(&transcript, "save FILE");
    assert_eq!(transcript.matches("Enemy waters").count(), 3);
    assert_eq!(shots(&transcript), shots(&run(SEEDED, "3 4\n")));
}

#[test]
fn quit_and_the_end_of_input_work_at_every_prompt() {
    for args in [SEEDED, BY_HAND, "play --two-players --place manual"] {
        for input in ["", "help\n Quit \nrandom\nrandom\n0 0\n"] {
            let transcript = run(args, input);
            assert!(transcript.ends_with("\nGoodbye.\n"), "{transcript}");
            assert_eq!(shots(&transcript), [""; 0]);
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    let folder = Folder::new();
    let mut command = folder.command(SEEDED);
    command
        .stdin(Stdio::piped())
        .stdout(writer)
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(reader);
    // The input stays open, so only the closed output can end the game.
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"board\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn an_endless_line_is_refused() {
    let error = Folder::new().fail(SEEDED, vec![b'1'; 2 << 20]);
    assert_has(&error, "longer than 1 MiB");
}

/// Both players place the worked example. Player 1 never misses, and Player 2 always does.
fn two_player_game() -> String {
    let turns = SINKING_SHOTS.iter().zip(every_cell(8));
    let turns: String = turns.map(|(hit, miss)| format!("{hit}\n{miss}")).collect();
    run(
        "play --two-players --place manual",
        WORKED_EXAMPLE.repeat(2) + &turns,
    )
}

#[test]
fn two_players_see_no_ship_until_the_end() {
    let transcript = two_player_game();
    let (during, _) = transcript.split_once("Game over").unwrap();
    let rows = during.lines().filter(|line| line.get(1..2) == Some(":"));
    assert!(rows.clone().count() > 300);
    for row in rows {
        assert!(!row.contains(['B', 'C', 'T', 'P']), "{row}");
    }
}

#[test]
fn the_end_names_the_winner_the_scores_and_the_fleets() {
    let transcript = two_player_game();
    let end = "\
Player 1 fired at (6, 7): hit and sunk the Patrol Boat.
Game over. Player 1 won.
Player 1: 12 shots, 12 hits, 100% accuracy.
  First hit on shot 1, longest streak 12, busiest row 4.
  Sank: Battleship, Cruiser, Tanker, Patrol Boat, Patrol Boat.
Player 2: 11 shots, 0 hits, 0% accuracy.
  No highlights: no shot hit a ship.

Player 2's fleet
   0 1 2 3 4 5 6 7
0:
1:             X
2:             X
3:   X X X
4: X X X X
5:
6:   X X X     X X
7:

Player 1's fleet
   0 1 2 3 4 5 6 7
0: - - - - - - - -
1: - - -       P
2:             P
3:   C C C
4: B B B B
5:
6:   T T T     P P
7:

";
    assert_eq!(&transcript[transcript.len() - end.len()..], end);
}

#[test]
fn the_hint_points_beside_a_hit_and_knows_only_the_players_shots() {
    let hint = |second_fleet: &str| {
        let input = format!("{WORKED_EXAMPLE}{second_fleet}4 1\n0 0\nhint\n");
        let transcript = run("play --two-players --place manual", input);
        transcript.split_once("likeliest").unwrap().1.to_string()
    };
    let map = hint(WORKED_EXAMPLE);
    let neighbours = ["Try (3, 1)", "Try (5, 1)", "Try (4, 0)", "Try (4, 2)"];
    assert!(neighbours.iter().any(|cell| map.contains(cell)), "{map}");
    let row = map.lines().find(|line| line.starts_with("4:")).unwrap();
    assert_eq!(row.split(' ').nth(2), Some("X"));
    assert_eq!(map, hint("2 1 d\n0 4 a\n2 4 a\n4 4 a\n6 4 a\n"));
}
