//! Fair games between honest sides, and peers that break the protocol.

use game::channel::Memory;
use game::levels::Level;
use game::net::{NetError, Role, Terms, play_fair, play_plain};
use game::{Coord, Dice, Game, Player, RepeatShot, Rules, ShipSpec, Shot, Spacing, View, Weapon};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{
    Orders, Played, against_tampering, assert_says, duel, pilot, reciting, terms,
};

const HELLO: &str = r#"{"type":"hello","protocol":"battleship-fair","version":1,"role":"guest"}"#;

/// One house rule for each of the low six bits.
fn house_rules(bits: u64) -> Rules {
    let [apart, silent, lose_turn, earns, salvo, armed] =
        [0, 1, 2, 3, 4, 5].map(|n| bits >> n & 1 == 1);
    let tanker = ShipSpec::new("Tanker", 3);
    let tanker = if silent { tanker } else { tanker.one_hit() };
    let boat = ShipSpec::new("Barque \"É\"", 2);
    let cross = Weapon::new("cross", vec![(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)], 3);
    let lob = Weapon::new("lob", vec![(2, 2), (2, 3)], 3);
    (Rules::builder().size(6))
        .fleet(vec![tanker, boat.clone(), boat, ShipSpec::new("Raft", 1)])
        .spacing(if apart {
            Spacing::Apart
        } else {
            Spacing::MayTouch
        })
        .announce_sinkings(!silent)
        .repeat_shot(if lose_turn {
            RepeatShot::LoseTurn
        } else {
            RepeatShot::Retry
        })
        .hit_earns_shot(earns)
        .salvo(salvo)
        .weapons(if armed { vec![cross, lob] } else { Vec::new() })
        .build()
        .unwrap()
}

/// Plays like a careless person: some shots go anywhere, tried or not, with any weapon.
fn play_carelessly(mut channel: Memory, terms: &Terms, rules: &Rules, seed: u64) -> Played {
    let mut strategy = Level::Normal.strategy(seed);
    let mut dice = Dice::new(seed);
    let mut captain = Orders(rules.random_layout(seed), |view: &View| {
        if dice.pick(&[true, true, false])?
            && let Some(shot) = strategy.shot(view)
        {
            return Some(shot);
        }
        let cells: Vec<Coord> = view.chart().marks().coords().collect();
        let weapon = dice
            .pick(&view.weapons())
            .filter(|_| dice.pick(&[true, false]) == Some(true))
            .map(|(weapon, _)| weapon.name().to_string());
        Some(Shot {
            at: dice.pick(&cells)?,
            weapon,
        })
    });
    play_fair(&mut channel, terms, &mut captain)
}

#[test]
fn some_house_rules_play_just_as_a_local_game_does() {
    compare_with_local_games((0..64).step_by(9));
}

#[test]
#[ignore = "slow: 192 games"]
fn every_combination_of_house_rules_plays_just_as_a_local_game_does() {
    compare_with_local_games(0..64 * 3);
}

fn compare_with_local_games(cases: impl Iterator<Item = u64>) {
    for case in cases {
        let rules = house_rules(case);
        let seeds = [case, case + 1000];
        let (host, guest) = duel(
            |channel| {
                play_carelessly(
                    channel,
                    &terms(Role::Host, Some(&rules), None),
                    &rules,
                    seeds[1],
                )
            },
            |channel| play_carelessly(channel, &Terms::new(Role::Guest), &rules, seeds[0]),
        );
        let finishes = [guest.unwrap(), host.unwrap()];

        let mut game = Game::new(rules.clone());
        for (player, seed) in Player::BOTH.into_iter().zip(seeds) {
            for (ship, at) in rules.fleet().iter().zip(rules.random_layout(seed)) {
                game.place(player, ship.name(), at).unwrap();
            }
        }
        game.start().unwrap();
        for report in finishes[0].view.history() {
            game.fire(report.player, report.shot.clone()).unwrap();
        }
        for (player, finish) in Player::BOTH.into_iter().zip(finishes) {
            assert_eq!(Some(finish.winner), game.winner());
            assert_eq!(finish.view, game.view(player), "case {case}");
            assert_eq!(finish.revealed, game.reveal(player.other()).ok());
        }
    }
}

fn meet(host: Terms, guest: Terms) -> (Played, Played) {
    duel(
        |mut channel| play_fair(&mut channel, &host, &mut pilot(1)),
        |mut channel| play_fair(&mut channel, &guest, &mut pilot(2)),
    )
}

#[test]
fn either_side_may_settle_the_rules_and_who_starts() {
    let classic = Rules::classic();
    let open = (None, None);
    let set = (Some(&classic), Some(Role::Host));
    for (host, guest) in [(open, open), (set, open), (open, set), (set, set)] {
        let (rules, player) = match host.0.or(guest.0) {
            Some(rules) => (rules.clone(), Player::One),
            None => (Rules::assignment(), Player::Two),
        };
        let (host, guest) = meet(
            terms(Role::Host, host.0, host.1),
            terms(Role::Guest, guest.0, guest.1),
        );
        let (host, guest) = (host.unwrap().view, guest.unwrap().view);
        assert_eq!((host.rules(), host.player()), (&rules, player));
        assert_eq!((guest.rules(), guest.player()), (&rules, player.other()));
    }
}

#[test]
fn both_sides_are_told_of_a_disagreement() {
    let host = terms(Role::Host, Some(&Rules::classic()), Some(Role::Host));
    for (guest, cause) in [
        (
            terms(Role::Guest, Some(&Rules::plain()), None),
            "different rules",
        ),
        (
            terms(Role::Guest, None, Some(Role::Guest)),
            "who fires first",
        ),
        (Terms::new(Role::Host), "the other the guest"),
    ] {
        let (host, guest) = meet(host.clone(), guest);
        assert_says(host.unwrap_err(), cause);
        assert_says(guest.unwrap_err(), cause);
    }
}

#[test]
fn both_sides_are_told_when_their_modes_differ() {
    for fair_role in [Role::Host, Role::Guest] {
        let (fair, plain) = duel(
            |mut channel| play_fair(&mut channel, &Terms::new(fair_role), &mut pilot(1)),
            |mut channel| play_plain(&mut channel, &Terms::new(fair_role.other()), &mut pilot(2)),
        );
        assert_says(fair.unwrap_err(), "the plain protocol; give `--plain`");
        assert_says(plain.unwrap_err(), "speaks fair mode; give `--plain`");
    }
}

#[test]
fn each_fault_of_the_peer_is_named() {
    let commit = json!({"type": "commit", "hash": "0".repeat(64)}).to_string();
    let with_rules = |rules: Value| {
        let mut hello: Value = serde_json::from_str(HELLO).unwrap();
        hello["rules"] = rules;
        hello.to_string()
    };
    let huge = with_rules(json!({"size": 1000}));
    let rude = with_rules(json!({"ship": [{"type": "A\x1b[2J", "length": 2}]}));
    let deep = "[".repeat(100_000);
    let shot = r#"{"type":"shot","at":[0,0]}"#;
    let cases: [(&[&str], &str); 13] = [
        (&["\x1b[2J"], r#""\u{1b}[2J", which is not a message"#),
        (&[&deep], "not a message"),
        (&[r#"{"type":"\u001b[2J"}"#], "unknown variant"),
        (
            &[r#"{"protocol":"battleship-fair","version":2}"#],
            "version 2",
        ),
        (&[&huge], "size is 1000"),
        (&[&rude], "rules cannot be played"),
        (&[HELLO], "the peer left"),
        (
            &[HELLO, shot],
            "`shot` message out of turn, when `commit` was due",
        ),
        (
            &[HELLO, r#"{"type":"commit","hash":"00"}"#],
            "64 lower-case",
        ),
        (
            &[HELLO, &commit, r#"{"type":"shot","at":[8,0]}"#],
            "(8, 0) is off the board",
        ),
        (
            &[
                HELLO,
                &commit,
                r#"{"type":"shot","at":[0,0],"weapon":"\u0007"}"#,
            ],
            "no special shot",
        ),
        (
            &[HELLO, &commit, shot, shot],
            "out of turn, when `reply` was due",
        ),
        (
            &[HELLO, r#"{"type":"bye","reason":"a\nb"}"#],
            r#"saying "a\nb""#,
        ),
    ];
    for (lines, cause) in cases {
        let result = play_fair(&mut reciting(lines), &Terms::new(Role::Host), &mut pilot(1));
        assert_says(result.unwrap_err(), cause);
    }
}

#[test]
fn a_peer_cannot_keep_the_turn_by_repeating() {
    let rules = Rules::builder().salvo(true).build().unwrap();
    let commit = json!({"type": "commit", "hash": "0".repeat(64)}).to_string();
    let mut lines = vec![HELLO, &commit];
    lines.extend([r#"{"type":"shot","at":[0,0]}"#; 2000]);
    let host = terms(Role::Host, Some(&rules), None);
    let result = play_fair(&mut reciting(&lines), &host, &mut pilot(1));
    assert!(
        matches!(result, Err(NetError::EndlessRepeats)),
        "{result:?}"
    );
}

#[test]
fn quitting_tells_the_peer() {
    let layout = Rules::assignment().random_layout(2);
    let (host, guest) = duel(
        |mut channel| play_fair(&mut channel, &Terms::new(Role::Host), &mut pilot(1)),
        |mut channel| {
            play_fair(
                &mut channel,
                &Terms::new(Role::Guest),
                &mut Orders(layout, |_: &View| None),
            )
        },
    );
    assert!(matches!(guest, Err(NetError::Quit)));
    assert_says(host.unwrap_err(), "the player quit");
}

#[test]
fn nothing_before_the_reveal_tells_more_than_the_rules_do() {
    let record = || {
        let mut sent = Vec::new();
        against_tampering(&Rules::plain(), |message| sent.push(message.clone())).unwrap();
        sent
    };
    let (sent, again) = (record(), record());
    let [_hello, commit, play @ .., _reveal] = &sent[..] else {
        panic!("{sent:?}");
    };
    assert_ne!(
        commit, &again[1],
        "the same seed must not give the same salt"
    );
    assert_eq!(play, &again[2..again.len() - 1]);
    for message in play {
        let text = message.to_string();
        let secrets = ["sunk", "ship", "salvo", "direction", "salt"];
        assert!(!secrets.iter().any(|word| text.contains(word)), "{text}");
    }
}

#[test]
#[ignore = "slow: 200 games"]
fn no_damage_to_a_message_causes_a_panic_or_a_wrong_result() {
    let rules = house_rules(0b111_000);
    let honest = against_tampering(&rules, |_| {}).unwrap();
    let paths = [
        "/at",
        "/at/0",
        "/strikes",
        "/strikes/0/at/1",
        "/strikes/0/result",
        "/salvo",
        "/ships/0/at/0",
    ];
    let values = [
        json!(u64::MAX),
        json!(-1),
        json!(77),
        json!([]),
        json!("sunk"),
        json!({}),
    ];
    let mut dice = Dice::new(3);
    let mut refused = 0;
    for _ in 0..200 {
        let path = dice.pick(&paths).unwrap();
        let value = dice.pick(&values.each_ref()).unwrap();
        let mut spared = dice.pick(&[0, 0, 1, 2, 3]).unwrap() + 1;
        let result = against_tampering(&rules, |message| {
            if let Some(part) = message.pointer_mut(path) {
                spared -= 1;
                if spared == 0 {
                    *part = value.clone();
                }
            }
        });
        match result {
            Ok(finish) => assert_eq!(finish, honest),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 150, "only {refused} games were refused");
}
