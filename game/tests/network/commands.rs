//! `battleship host` and `battleship join`, run as a user runs them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc;

use crate::stranger::Stranger;
use crate::support::{PATIENCE, assert_says};

/// A running command, which is stopped if a test fails before it ends.
struct Running {
    child: Child,
    stdout: BufReader<ChildStdout>,
}

#[derive(Debug, PartialEq)]
struct Ended {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// Starts a command whose input stays open, as a person's does.
fn start_attended(arguments: &str) -> Running {
    let mut child = Command::new(env!("CARGO_BIN_EXE_battleship"))
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    Running { child, stdout }
}

fn start(arguments: &str, input: &str) -> Running {
    let mut running = start_attended(arguments);
    let mut stdin = running.child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    running
}

/// Starts a host on a free port, and returns it with the address that it printed.
fn host(arguments: &str, input: &str) -> (Running, String) {
    let mut host = start(&format!("host --listen 127.0.0.1:0 {arguments}"), input);
    let mut line = String::new();
    host.stdout.read_line(&mut line).unwrap();
    let address = line.trim().strip_prefix("Listening on ").unwrap();
    (host, address.to_string())
}

impl Running {
    /// Reads on until the output ends with `prompt`.
    fn wait_for(&mut self, prompt: &str) {
        let mut shown = Vec::new();
        while !shown.ends_with(prompt.as_bytes()) {
            let mut byte = [0];
            self.stdout.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
    }

    fn end(mut self) -> Ended {
        let (mut stdout, mut stderr) = (String::new(), String::new());
        self.stdout.read_to_string(&mut stdout).unwrap();
        self.child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut stderr)
            .unwrap();
        let code = self.child.wait().unwrap().code();
        Ended {
            code,
            stdout,
            stderr,
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn game(host_arguments: &str, join_arguments: &str, guest_input: &str) -> [Ended; 2] {
    let (host, address) = host(host_arguments, "");
    // On a thread of its own, so that neither side is held up by a full pipe.
    let host = std::thread::spawn(|| host.end());
    let guest = start(&format!("join {address} {join_arguments}"), guest_input).end();
    [host.join().unwrap(), guest]
}

fn after<'a>(text: &'a str, heading: &str) -> &'a str {
    text.rsplit_once(heading).unwrap().1
}

#[test]
fn two_computers_finish_a_game_in_either_mode() {
    for mode in ["", "--plain"] {
        let arguments = format!("--auto normal --seed 1 {mode}");
        let sides = game(&arguments, &arguments, "");
        assert!(sides.iter().all(|side| side.code == Some(0)), "{sides:?}");
        let mut results = sides
            .each_ref()
            .map(|side| after(&side.stdout, "Game over. ").lines().next());
        results.sort();
        assert_eq!(results, [Some("The peer won."), Some("You won.")]);
        assert!(
            sides[0]
                .stdout
                .contains("To open it to your LAN, use --listen 0.0.0.0:")
        );
        assert!(sides[1].stdout.contains("You fire first."));
        assert_eq!(
            sides[1].stdout.contains("every reply was true"),
            mode.is_empty()
        );
        assert_eq!(
            game(&arguments, &arguments, "")[1],
            sides[1],
            "a seed repeats the game"
        );
    }
}

#[test]
fn the_same_seed_gives_the_two_sides_different_fleets() {
    let [hosts, guests] = ["host --first me", "join"].map(|command| {
        let ended = start(&format!("{command} --console --seed 1"), "quit\n").end();
        assert_eq!(ended.code, Some(0));
        after(&ended.stdout, "Your fleet").to_string()
    });
    assert!(hosts.contains('C'), "{hosts}");
    assert_ne!(hosts, guests);
}

#[test]
fn a_person_places_and_plays_by_the_hosts_rules() {
    let cells = (0..100).map(|n| format!("{} {}\n", n / 10, n % 10));
    let input = format!(
        "0 0 across\nrandom\nhelp\nsave x\n10 0\n0 0\n{}",
        cells.collect::<String>()
    );
    let [host, guest] = game(
        "--auto easy --rules classic --first me",
        "--place manual",
        &input,
    );
    assert_eq!((host.code, guest.code), (Some(0), Some(0)), "{guest:?}");
    for text in [
        "0: C C C C C",
        "The peer fires first.",
        "cannot be saved",
        "off the board",
        "You fired at (0, 0): already tried.",
        "The peer's fleet\n",
    ] {
        assert!(
            guest.stdout.contains(text),
            "{text:?} is not in {}",
            guest.stdout
        );
    }
}

#[test]
fn a_stranger_plays_the_plain_host() {
    let (host, address) = host("--plain --auto hard", "");
    let stranger = Stranger {
        guesses_first: true,
        strong: true,
        sloppy: true,
    };
    let peer = std::thread::spawn(move || stranger.play(TcpStream::connect(address).unwrap()));
    let ended = host.end();
    assert!(peer.join().unwrap());
    assert_eq!(ended.code, Some(0));
    assert!(ended.stdout.contains("Game over. The peer won."));
}

#[test]
fn a_peer_that_quits_or_speaks_the_other_mode_is_a_failure() {
    let [host, guest] = game("--auto easy", "", "quit\n");
    assert_eq!((host.code, guest.code), (Some(1), Some(0)));
    assert_says(host.stderr.trim(), "the peer left");

    for (host_mode, guest_mode) in [("--plain", ""), ("", "--plain")] {
        let [host, guest] = [host_mode, guest_mode].map(|mode| format!("--auto easy {mode}"));
        for side in game(&host, &guest, "") {
            assert_eq!(side.code, Some(1));
            assert_says(
                side.stderr.trim(),
                "give `--plain` to both sides or to neither",
            );
        }
    }
}

#[test]
fn a_player_at_a_prompt_hears_at_once_that_the_peer_has_left() {
    for (mode, place, prompt) in [
        ("", "random", "Your shot: "),
        ("", "manual", "Place your Battleship (length 4): "),
        ("--plain", "random", "Your shot: "),
    ] {
        let (mut host, address) = host(&format!("--auto easy {mode}"), "");
        let mut guest = start_attended(&format!("join {address} --place {place} {mode}"));
        guest.wait_for(prompt);
        host.wait_for("Your fleet is ready.");
        drop(host);
        let ended = end_with_nothing_typed(guest);
        assert_eq!(ended.code, Some(1));
        assert_says(ended.stderr.trim(), "the peer left");
    }

    // This host quits while it is placing its ships, and says so.
    let (_host, address) = host("--place manual", "quit\n");
    let guest = start_attended(&format!("join {address} --place manual"));
    let ended = end_with_nothing_typed(guest);
    assert_says(ended.stderr.trim(), "saying \"the player quit\"");
}

fn end_with_nothing_typed(running: Running) -> Ended {
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send(running.end()));
    ended
        .recv_timeout(PATIENCE)
        .expect("it is still at its prompt")
}

#[test]
fn both_sides_get_the_summaries_of_special_shots_and_salvos() {
    let rules = "--auto easy --seed 1 --rules examples/house-rules.toml";
    let [host, guest] = game(rules, rules, "");
    let told = |side: &Ended, shooter: &str| -> Vec<String> {
        let lines = side.stdout.lines();
        let about_shooter = lines.filter_map(|line| line.strip_prefix(shooter));
        let summaries = about_shooter.filter(|rest| !rest.starts_with("at "));
        summaries.map(String::from).collect()
    };
    let summaries = told(&guest, "You fired ");
    assert_eq!(summaries, told(&host, "The peer fired "));
    for part in ["a cross at (", "shots in all"] {
        assert!(summaries.concat().contains(part), "{summaries:?}");
    }
}

#[test]
fn a_peer_that_stalls_is_a_failure() {
    for mode in ["", "--plain"] {
        let (host, address) = host(&format!("--auto easy --timeout 0.2 {mode}"), "");
        let _peer = TcpStream::connect(address).unwrap();
        let ended = host.end();
        assert_eq!(ended.code, Some(1));
        assert_says(ended.stderr.trim(), "timed out after 0.2 s");
    }
}

#[test]
fn rules_that_plain_cannot_express_are_refused_before_anything_starts() {
    let ended = start("join --console --rules assignment", "").end();
    assert_eq!((ended.code, ended.stdout.as_str()), (Some(1), ""));
    assert_says(ended.stderr.trim(), "cannot express these rules");
}

#[test]
fn a_person_can_carry_the_messages_and_choose_the_shots() {
    let input = "1 2\nmiss\n2\nguess(10 10)\nYour turn\n0 0\n3\n";
    let ended = start("join --console --seed 1", input).end();
    assert_eq!(ended.code, Some(0));
    for text in [
        "To the peer: guess(2 3)\n",
        "Try again",
        "You fired at (1, 2): miss.",
        "The peer fired at (9, 9)",
        "Game over. You won.",
    ] {
        assert!(
            ended.stdout.contains(text),
            "{text:?} is not in {}",
            ended.stdout
        );
    }
}
