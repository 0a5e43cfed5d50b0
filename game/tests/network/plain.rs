//! Games in the plain protocol.

use std::net::{TcpListener, TcpStream};
use std::thread;

use game::channel::Channel;
use game::net::{Connector, Listener, NetError, Role, Terms, plain_rules, play_plain};
use game::protocol::Message;
use game::{Coord, Dice, Placement, Player, Rules, View};
use pretty_assertions::assert_eq;

use crate::stranger::Stranger;
use crate::support::{Orders, PATIENCE, Puppet, assert_says, duel, pilot, reciting, terms};

const PLAIN_FILE: &str = "announce_sinkings = false\nrepeat_shot = 'lose-turn'\n";
const ONE_BOAT: &str = "[[ship]]\ntype = 'Boat'\nlength = 2\n";

#[test]
fn a_strangers_program_can_play_us_in_either_role() {
    for case in 0..16 {
        let [we_host, guesses_first, strong, sloppy] = [1, 2, 4, 8].map(|bit| case & bit != 0);
        let stranger = Stranger {
            guesses_first,
            strong,
            sloppy,
        };
        let (role, mut channel, peer): (_, Box<dyn Channel>, _) = if we_host {
            let listener = Listener::bind("127.0.0.1:0", PATIENCE).unwrap();
            let stream = TcpStream::connect(listener.address()).unwrap();
            let peer = thread::spawn(move || stranger.play(stream));
            (Role::Host, Box::new(listener), peer)
        } else {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let connector = Connector::new(&listener.local_addr().unwrap().to_string(), PATIENCE);
            let peer = thread::spawn(move || stranger.play(listener.accept().unwrap().0));
            (Role::Guest, Box::new(connector), peer)
        };
        // Left to itself, the side that joined guesses first.
        let first = (guesses_first != we_host).then_some(Role::Host);
        // Both guess row by row, and our fleet lies in the first five rows.
        let layout = (0..5).map(|row| Placement::across(row, 0)).collect();
        let mut captain = Orders(layout, |view: &View| Some(view.chart().untried()[0].into()));

        let finish = play_plain(&mut *channel, &terms(role, None, first), &mut captain).unwrap();
        assert_eq!(peer.join().unwrap(), strong, "{stranger:?}");
        assert_eq!(
            finish.winner != finish.view.player(),
            strong,
            "{stranger:?}"
        );
        assert_eq!(finish.view.player() == Player::Two, guesses_first);
    }
}

#[test]
fn both_sides_see_the_same_game() {
    for seed in 0..5 {
        let (host, guest) = duel(
            |mut channel| play_plain(&mut channel, &Terms::new(Role::Host), &mut pilot(seed)),
            |mut channel| play_plain(&mut channel, &Terms::new(Role::Guest), &mut pilot(seed + 9)),
        );
        let (host, guest) = (host.unwrap(), guest.unwrap());
        assert_eq!(host.view.history(), guest.view.history());
        assert_eq!(host.winner, guest.winner);
        let loser = if host.winner == Player::One {
            host
        } else {
            guest
        };
        assert_eq!(loser.view.own_afloat(), [""; 0]);
    }
}

#[test]
fn a_repeat_loses_the_turn() {
    let rules = Rules::from_toml(&format!("size = 3\n{PLAIN_FILE}{ONE_BOAT}")).unwrap();
    let said = [
        "guess(1 2)",
        "Your turn",
        "2",
        "guess(1 2)",
        "Your turn",
        "5",
        "guess(1 1)",
    ];
    let mut peer = reciting(&said);
    let mut captain = Orders(vec![Placement::across(0, 0)], |_: &View| {
        Some(Coord::new(2, 0).into())
    });
    let finish = play_plain(
        &mut peer,
        &terms(Role::Host, Some(&rules), None),
        &mut captain,
    );
    assert_eq!(finish.unwrap().winner, Player::One);
    let heard = [
        "4",
        "guess(3 1)",
        "Your turn",
        "5",
        "guess(3 1)",
        "Your turn",
        "3",
    ];
    assert_eq!(peer.heard, heard);
}

#[test]
fn each_fault_of_the_peer_is_named() {
    let long = "z".repeat(100_000);
    let cases: [(&[&str], &str); 11] = [
        (&[], "the peer left"),
        (&["guess(1 1)"], "the peer left"),
        (&[""], "not a message"),
        (
            &["\x1b]0;\x07\u{9b}\u{202e}"],
            r#""\u{1b}]0;\u{7}\u{9b}\u{202e}""#,
        ),
        (&[&long], "zzz\"..., which is not a message"),
        (&["guess(11 1)"], "guess(11 1) is off the board"),
        (&["guess(0 1)"], "count from 1"),
        (&["4"], "\"4\" out of turn"),
        (&["guess(1 1)", "guess(1 2)"], "\"guess(1 2)\" out of turn"),
        (
            &["guess(1 1)", "Your turn", "Your turn"],
            "\"Your turn\" out of turn",
        ),
        (
            &[r#"{"type":"hello","protocol":"battleship-fair"}"#],
            "speaks fair mode",
        ),
    ];
    for (lines, cause) in cases {
        let result = play_plain(&mut reciting(lines), &Terms::new(Role::Host), &mut pilot(1));
        assert_says(result.unwrap_err(), cause);
    }
}

#[test]
fn a_peer_that_never_admits_defeat_cannot_keep_the_game_going() {
    for reply in ["2", "4", "5"] {
        let mut peer = Puppet::new(&[], |line| match line {
            "Your turn" => vec!["guess(1 1)".to_string()],
            guess if guess.starts_with("guess") => vec![reply.to_string()],
            _ => vec!["Your turn".to_string()],
        });
        let result = play_plain(&mut peer, &Terms::new(Role::Guest), &mut pilot(1));
        assert!(matches!(result, Err(NetError::Unsinkable)), "{result:?}");
        assert_eq!(
            peer.heard
                .iter()
                .filter(|line| line.starts_with("guess"))
                .count(),
            100
        );
    }
}

#[test]
fn rules_that_the_protocol_cannot_express_are_refused_by_name() {
    let check = |file: String| {
        let rules = Rules::from_toml(&file).unwrap();
        plain_rules(&terms(Role::Host, Some(&rules), None))
    };
    let weapon = "[[weapon]]\nname = 'pair'\ncells = [[0, 0], [0, 1]]\n";
    let cases = [
        (
            format!("salvo = true\n{PLAIN_FILE}{ONE_BOAT}"),
            "needs salvo = false.",
        ),
        (
            format!("hit_earns_shot = true\n{PLAIN_FILE}{ONE_BOAT}"),
            "needs hit_earns_shot = false.",
        ),
        (
            format!("{PLAIN_FILE}{ONE_BOAT}{weapon}"),
            "needs no [[weapon]].",
        ),
        (
            format!("announce_sinkings = false\n{ONE_BOAT}"),
            "needs repeat_shot = \"lose-turn\".",
        ),
        (
            "repeat_shot = 'lose-turn'".into(),
            "needs announce_sinkings = false, no one_hit ship.",
        ),
    ];
    for (file, cause) in cases {
        assert_says(check(file).unwrap_err(), cause);
    }
    let allowed = check(format!(
        "size = 26\nships_may_touch = false\n{PLAIN_FILE}{ONE_BOAT}"
    ));
    assert_eq!(allowed.unwrap().size(), 26);
}

#[test]
fn whatever_parses_prints_as_a_line_that_parses_the_same() {
    let pieces = [
        "guess(",
        "GUESS (",
        "1",
        "0",
        "26",
        " ",
        ",",
        ")",
        "é",
        "-",
        "18446744073709551615",
    ];
    let mut dice = Dice::new(7);
    let mut parsed = 0;
    for _ in 0..30_000 {
        let middle: String = (0..4).map(|_| dice.pick(&pieces).unwrap()).collect();
        if let Ok(message) = format!("guess({middle})").parse::<Message>() {
            assert_eq!(message.to_string().parse(), Ok(message));
            parsed += 1;
        }
    }
    assert!(parsed > 100, "only {parsed} lines parsed");
}
