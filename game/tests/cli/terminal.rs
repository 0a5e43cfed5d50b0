//! Games on a pseudo-terminal, which counts as 80 x 24.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{self, OpenptFlags};

use crate::support::{Folder, WORKED_EXAMPLE, assert_has};

/// Ends every wipe of the screen, and clears what has scrolled off it.
const WIPE: &str = "\x1b[3J";

/// All that the terminal is sent when `typed` is typed ahead. It must end the game.
fn on_terminal(folder: &Folder, args: &str, no_color: &str, typed: &str) -> String {
    let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    fcntl_setfd(&keyboard, FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&keyboard).unwrap();
    pty::unlockpt(&keyboard).unwrap();
    let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
    let open = || {
        File::options()
            .read(true)
            .write(true)
            .custom_flags(OpenptFlags::NOCTTY.bits().cast_signed())
            .open(name.to_str().unwrap())
            .unwrap()
    };
    let mut command = folder.command(args);
    command.env("TERM", "xterm").env("NO_COLOR", no_color);
    command.env("COLUMNS", "80").env("LINES", "24");
    let mut child = command.stdin(open()).stdout(open()).spawn().unwrap();
    drop(command);

    let mut keyboard = File::from(keyboard);
    keyboard.write_all(typed.as_bytes()).unwrap();
    let mut shown = Vec::new();
    // Linux reports the end of a terminal as an error.
    let _ = keyboard.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap().replace('\r', "")
}

#[test]
fn boards_stand_side_by_side_with_the_last_shots_and_the_ships_afloat() {
    let folder = Folder::new();
    folder.write("game.toml", include_str!("fixtures/version-1.toml"));
    let boards = "
Enemy waters                     Your fleet
   0  1  2  3  4                    0  1  2  3  4
 0 ·  ·  ·  ·  ·                  0 T  T  T  ·  ·
 1 ·  X  ·  ·  ·                  1 -  ·  ·  ·  ·
 2 ·  X  ·  ·  ·                  2 ·  · [-] ·  ·
 3 ·  X  ·  ·  ·                  3 ·  ·  ·  ·  X
 4 ·  · [-][X] ·                  4 ·  ·  ·  ·  P
Afloat: Patrol Boat (2)          Afloat: Tanker (3),
                                 Patrol Boat (2)
";
    let shown = on_terminal(&folder, "resume game.toml", "1", "hint\nquit\n");
    assert_has(&shown, boards);
    assert!(!shown.contains('\x1b'), "NO_COLOR is set");
    assert_has(
        &on_terminal(&folder, "resume game.toml", "", "quit\n"),
        "\x1b[38;5;1m",
    );
}

#[test]
fn boards_too_wide_for_the_terminal_stand_one_under_the_other() {
    let folder = Folder::new();
    folder.write("rules.toml", "size = 26");
    let shown = on_terminal(
        &folder,
        "play --rules rules.toml --place random",
        "1",
        "quit\n",
    );
    assert_has(&shown, "\nEnemy waters\n");
    assert!(shown.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn results_that_a_tall_board_pushes_away_are_given_again_at_the_prompt() {
    let folder = Folder::new();
    folder.write("rules.toml", "size = 26");
    let play = |rules| {
        let args = format!("play --rules {rules} --place random --seed 1");
        on_terminal(&folder, &args, "1", "0 0\nquit\n")
    };
    let shown = play("rules.toml");
    let (_, last_board) = shown.rsplit_once("Enemy waters").unwrap();
    assert_has(
        last_board,
        "You fired at (0, 0): miss.\nThe computer fired at",
    );
    assert_has(last_board, " 23 24 25\nAfloat:");
    assert!(!last_board.contains("Your fleet"), "{last_board}");
    assert_eq!(play("classic").matches("You fired").count(), 1);
}

#[test]
fn quitting_keeps_a_copy_of_the_moves_that_are_not_saved() {
    let folder = Folder::new();
    let shown = on_terminal(&folder, "play --place random", "1", "3 4\nquit\n");
    assert_has(&shown, "2 moves are not saved, except in a temporary copy.");
    let [copy] = &folder.names()[..] else {
        panic!("the folder holds {:?}", folder.names());
    };
    assert_has(&shown, copy);
    assert_has(&folder.read(copy), "player = 1, row = 3, col = 4");
}

#[test]
fn two_players_never_share_a_screen_with_ships_on_it() {
    let second_fleet = "0 0 d\n0 2 d\n0 4 d\n0 6 d\n3 6 d\n";
    // Player 1 types one shot too many, which must not bring up Player 2's ships.
    let typed = format!("\n{WORKED_EXAMPLE}\n{second_fleet}\n7 7\n7 6\n\n7 7\n\nquit\n");
    let shown = on_terminal(&Folder::new(), "play --two-players", "1", &typed);
    let mut owners = Vec::new();
    for screen in shown.split(WIPE) {
        let (waiting, playing) = screen
            .rsplit_once("has looked away")
            .unwrap_or((screen, ""));
        assert!(!waiting.contains(" B "), "{screen}");
        let fleets = [" 4 B  B  B  B", " 0 B  ·  C"].map(|row| playing.contains(row));
        match fleets {
            [false, false] => continue,
            [true, false] => assert_has(waiting, "Player 1, press Enter"),
            [false, true] => assert_has(waiting, "Player 2, press Enter"),
            [true, true] => panic!("both fleets are on one screen:\n{screen}"),
        }
        owners.push(if fleets[0] { 1 } else { 2 });
    }
    assert_eq!(owners, [1, 2, 1, 2, 1]);
    assert_has(&shown, &format!("{WIPE}Player 1 fired at (7, 7): miss."));
    assert_has(&shown, "Enter alone shows Player 2's ships");
}

#[test]
fn replay_steps_forwards_and_back() {
    let folder = Folder::new();
    folder.write("game.toml", include_str!("fixtures/version-1.toml"));
    let shown = on_terminal(&folder, "replay game.toml", "1", "\n4\nback\nwhat\nend\n\n");
    let moves: String = shown
        .split("Move ")
        .skip(1)
        .map(|rest| &rest[..1])
        .collect();
    assert_eq!(moves, "01436");
}
