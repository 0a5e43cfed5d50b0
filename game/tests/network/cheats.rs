//! Peers that speak fair mode well and play it badly.

use game::net::{Cheat, NetError, Role, play_fair};
use game::{Coord, Placement, Rules, View};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{Orders, Played, Puppet, against_tampering, assert_says, reciting, terms};

/// A guest's commitment, worked out as the protocol's page describes it.
fn commitment(reveal: &Value) -> String {
    let mut text = format!(
        "battleship-fair 1\nguest\n{}\n",
        reveal["salt"].as_str().unwrap()
    );
    for ship in reveal["ships"].as_array().unwrap() {
        let direction = ship["direction"].as_str().unwrap();
        text += &format!("{} {} {direction}\n", ship["at"][0], ship["at"][1]);
    }
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn reveal(ships: &[(usize, usize, &str)]) -> Value {
    let ship = |&(row, col, direction)| json!({"at": [row, col], "direction": direction});
    let ships: Vec<Value> = ships.iter().map(ship).collect();
    json!({"type": "reveal", "salt": "5a".repeat(32), "ships": ships})
}

fn rules(file: &str) -> Rules {
    Rules::from_toml(file).unwrap()
}

#[test]
fn the_commitment_is_the_documented_hash() {
    let mut sent = Vec::new();
    against_tampering(&Rules::assignment(), |message| sent.push(message.clone())).unwrap();
    assert_eq!(sent[1]["hash"], commitment(sent.last().unwrap()));
}

/// Plays against a guest who changes the first reply that `lie` accepts, and checks that the
/// host names that very shot.
#[track_caller]
fn assert_caught(rules: &Rules, mut lie: impl FnMut(&mut Value) -> bool, cause: &str) {
    let (mut replies, mut told) = (0, None);
    let result = against_tampering(rules, |message| {
        if message["type"] == "reply" && told.is_none() {
            replies += 1;
            let at = message["strikes"][0]["at"].clone();
            if lie(message) {
                told = Some(format!(
                    "lied about shot {replies} at ({}, {})",
                    at[0], at[1]
                ));
            }
        }
    });
    let error = result.unwrap_err();
    assert_says(&error, &told.expect("there was no chance to lie"));
    assert_says(&error, cause);
    assert_says(&error, "no winner");
}

/// A lie that makes these `changes` to a strike whose result is `truth`.
fn restate(truth: &str, changes: Value) -> impl FnMut(&mut Value) -> bool {
    move |reply| {
        let strike = reply["strikes"][0].as_object_mut().unwrap();
        let applies = strike["result"] == truth;
        if applies {
            strike.extend(changes.as_object().unwrap().clone());
        }
        applies
    }
}

#[test]
fn a_false_reply_is_caught_at_the_end() {
    let classic = Rules::classic();
    assert_caught(
        &classic,
        restate("hit", json!({"result": "miss"})),
        "its layout gives a hit",
    );
    assert_caught(
        &classic,
        restate("miss", json!({"result": "hit"})),
        "its layout gives a miss",
    );
    assert_caught(
        &classic,
        restate("sunk", json!({"result": "hit"})),
        "sunk at",
    );
}

#[test]
fn a_false_salvo_is_caught_though_sinkings_are_silent() {
    let fleet = "[[ship]]\ntype = 'Boat'\nlength = 1\ncount = 2";
    let rules = rules(&format!(
        "size = 3\nsalvo = true\nannounce_sinkings = false\n{fleet}"
    ));
    let secret = reveal(&[(0, 0, "across"), (2, 2, "across")]);
    let reply = |at, result| json!({"type": "reply", "strikes": [{"at": at, "result": result}]});
    let mut ends_turn = reply([0, 1], "miss");
    ends_turn["salvo"] = json!(2);
    let shot = |at| json!({"type": "shot", "at": at});
    let script = [reply([0, 0], "hit"), ends_turn, shot([1, 0]), shot([1, 1])];

    let layout = vec![Placement::across(1, 0), Placement::across(1, 1)];
    let error = against_script(&rules, layout, &secret, &script).unwrap_err();
    assert_says(
        &error,
        "shot 2 at (0, 1): it reported a miss at (0, 1) and a salvo of 2",
    );
    assert_says(&error, "gives a miss at (0, 1) and a salvo of 1");
}

#[test]
fn an_impossible_reply_is_caught_at_once() {
    let tanker = |wreck| json!({"result": "sunk", "ship": "Tanker", "wreck": wreck});
    for (changes, cause) in [
        (json!({"result": "repeat"}), "calls a new cell a repeat"),
        (json!({"result": "sunk", "ship": "\x1b[2J"}), "not afloat"),
        (json!({"at": [99, 0]}), "cells that the shot struck"),
        (tanker(json!([[0, 0], [0, 1], [0, 99]])), "wreck"),
    ] {
        assert_caught(&Rules::assignment(), restate("miss", changes), cause);
    }
    let told = json!({"result": "sunk", "ship": "Carrier"});
    assert_caught(&Rules::plain(), restate("hit", told), "sinkings are silent");
    for (salvo, shots) in [(false, 1), (true, 0), (true, 6)] {
        let rules = Rules::builder().salvo(salvo).build().unwrap();
        let claim = |reply: &mut Value| {
            let applies = !salvo || reply.get("salvo").is_some();
            if applies {
                reply["salvo"] = json!(shots);
            }
            applies
        };
        assert_caught(&rules, claim, "salvo");
    }
}

/// The host fires first, row by row, at a guest who commits to `secret` and follows `script`.
fn against_script(
    rules: &Rules,
    layout: Vec<Placement>,
    secret: &Value,
    script: &[Value],
) -> Played {
    let hello =
        json!({"type": "hello", "protocol": "battleship-fair", "version": 1, "role": "guest"});
    let opening = [hello, json!({"type": "commit", "hash": commitment(secret)})];
    let lines: Vec<String> = (opening.iter().chain(script).chain([secret]))
        .map(Value::to_string)
        .collect();
    let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
    let mut captain = Orders(layout, |view: &View| Some(view.chart().untried()[0].into()));
    let host = terms(Role::Host, Some(rules), Some(Role::Host));
    play_fair(&mut reciting(&lines), &host, &mut captain)
}

#[test]
fn a_peer_that_never_admits_a_hit_is_audited_once_every_cell_is_tried() {
    let rules = rules("size = 2\nrepeat_shot = 'lose-turn'\n[[ship]]\ntype = 'Boat'\nlength = 2");
    let mut script = Vec::new();
    for at in [[0, 0], [0, 1], [1, 0], [1, 1]] {
        script.push(json!({"type": "reply", "strikes": [{"at": at, "result": "miss"}]}));
        script.push(json!({"type": "shot", "at": [0, 0]}));
    }
    let secret = reveal(&[(1, 0, "across")]);
    let play = |script| against_script(&rules, vec![Placement::across(0, 0)], &secret, script);
    assert!(matches!(play(&script), Err(NetError::Unsinkable)));
    let Err(NetError::Cheat(Cheat::Lie { number, at, .. })) = play(&script[..7]) else {
        panic!("the lie was missed");
    };
    assert_eq!((number, at), (3, Coord::new(1, 0)));
}

#[test]
fn an_illegal_fleet_is_caught() {
    let rules = rules("ships_may_touch = false\n[[ship]]\ntype = 'Boat'\nlength = 2\ncount = 2");
    let cases: [(&[_], &str); 6] = [
        (&[(0, 0, "across"), (0, 7, "across")], "off the board"),
        (
            &[(0, 0, "across"), (usize::MAX, 0, "down")],
            "off the board",
        ),
        (&[(0, 0, "across"), (0, 1, "down")], "on another ship"),
        (&[(0, 0, "across"), (1, 2, "down")], "touch"),
        (&[(0, 0, "across")], "wrong number of ships"),
        (
            &[(0, 0, "across"), (2, 0, "across"), (4, 0, "across")],
            "wrong number of ships",
        ),
    ];
    for (ships, cause) in cases {
        let secret = reveal(ships);
        let result = against_tampering(&rules, |message| match message["type"].as_str() {
            Some("commit") => message["hash"] = json!(commitment(&secret)),
            Some("reveal") => *message = secret.clone(),
            _ => {}
        });
        let error = result.unwrap_err();
        assert_says(&error, "fleet is illegal");
        assert_says(&error, cause);
    }
}

fn at_the_reveal(mut edit: impl FnMut(&mut Value)) -> NetError {
    let result = against_tampering(&Rules::assignment(), |message| {
        if message["type"] == "reveal" {
            edit(message);
        }
    });
    result.unwrap_err()
}

#[test]
fn a_moved_ship_is_caught() {
    let error = at_the_reveal(|reveal| reveal["ships"].as_array_mut().unwrap().swap(3, 4));
    assert_says(error, "moved a ship");
}

#[test]
fn a_refusal_to_reveal_is_no_win_for_anyone() {
    let goodbye = json!({"type": "bye", "reason": "no"});
    let salt_with_ships = json!({"type": "reveal", "salt": "00\n0 0 down", "ships": []});
    for instead in [Value::Null, goodbye, salt_with_ships] {
        let error = at_the_reveal(|reveal| *reveal = instead.clone());
        assert_says(&error, "refused to reveal");
        assert_says(&error, "no winner");
    }
}

#[test]
fn a_peer_cannot_pass_our_own_fleet_off_as_its_own() {
    // It answers as our own board would, and sends back our commitment and our secret.
    let rules = rules("size = 2\n[[ship]]\ntype = 'Raft'\nlength = 1");
    let sunk = json!({"at": [0, 0], "result": "sunk", "ship": "Raft"});
    let mut mirror = Puppet::new(&[], |line| match line {
        shot if shot.contains("\"shot\"") => {
            vec![json!({"type": "reply", "strikes": [sunk], "won": true}).to_string()]
        }
        line => vec![line.replace("\"guest\"", "\"host\"")],
    });
    let mut captain = Orders(vec![Placement::across(0, 0)], |_: &View| {
        Some(Coord::new(0, 0).into())
    });
    let result = play_fair(
        &mut mirror,
        &terms(Role::Guest, Some(&rules), None),
        &mut captain,
    );
    assert!(
        matches!(result, Err(NetError::Cheat(Cheat::Moved { shots: 1 }))),
        "{result:?}"
    );
}
