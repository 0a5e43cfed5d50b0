//! The server behind `--web`, without a browser. The page itself is tested by .ci/browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{Folder, assert_has, every_cell, run, shots};

const VERSION_1: &str = include_str!("fixtures/version-1.toml");

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(folder: &Folder, args: &str) -> Server {
        let mut command = folder.command(args);
        let mut child = command.arg("--web").stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(child.stdout.as_mut().unwrap());
        while !line.contains("Ctrl-C") {
            assert_ne!(output.read_line(&mut line).unwrap(), 0);
        }
        let address = line.split('/').nth(2).unwrap().to_string();
        Server { child, address }
    }

    fn raw(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn post(&self, headers: &str, body: &str) -> String {
        let length = body.len();
        self.raw(&format!(
            "POST /action HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        ))
    }

    fn own_headers(&self) -> String {
        format!(
            "Host: {}\r\nContent-Type: application/json\r\n",
            self.address
        )
    }

    fn get(&self, path: &str) -> Value {
        body(&self.raw(&format!(
            "GET {path} HTTP/1.1\r\n{}\r\n",
            self.own_headers()
        )))
    }

    fn act(&self, action: Value) -> Value {
        body(&self.post(&self.own_headers(), &action.to_string()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn body(response: &str) -> Value {
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn the_browser_plays_the_same_game_as_the_console() {
    let args = "play --place random --seed 9";
    let folder = Folder::new();
    let server = Server::start(&folder, args);
    assert!(server.address.starts_with("127.0.0.1:"));
    let fire = |index| server.act(json!({ "do": "fire", "row": index / 8, "col": index % 8 }));
    let end = (0..64)
        .map(fire)
        .find(|state| state["phase"] == "over")
        .unwrap();

    let turns = end["log"].as_array().unwrap().iter();
    let lines = turns.flat_map(|turn| turn["lines"].as_array().unwrap());
    let lines: Vec<&str> = lines.map(|line| line.as_str().unwrap()).collect();
    assert_eq!(lines, shots(&run(args, every_cell(8).concat())));
    assert_eq!(end["enemy"]["hulls"].as_array().unwrap().len(), 5);
    assert_eq!(fire(63)["refused"], "the game is over");
}

#[test]
fn nothing_that_is_sent_depends_on_an_unhit_ship() {
    let moved = VERSION_1.replace(
        "col = 3, direction = \"across\"",
        "col = 3, direction = \"down\"",
    );
    // One more row makes room for the Patrol Boat to point down from the cell that was hit.
    let sent = [VERSION_1, &moved].map(|save| {
        let folder = Folder::new();
        folder.write("game.toml", save.replace("size = 5", "size = 6"));
        let server = Server::start(&folder, "resume game.toml");
        (server.get("/state"), server.get("/hint"))
    });
    assert_ne!(VERSION_1, moved);
    assert_eq!(sent[0].0["phase"], "playing");
    assert_eq!(sent[0], sent[1]);
}

#[test]
fn a_refused_action_changes_nothing() {
    let folder = Folder::new();
    let server = Server::start(&folder, "play");
    let before = server.act(json!({ "do": "place", "row": 0, "col": 0, "down": false }));
    for (action, reason) in [
        (
            json!({ "do": "place", "row": 0, "col": 1, "down": true }),
            "another ship",
        ),
        (
            json!({ "do": "place", "row": u64::MAX, "col": 0, "down": true }),
            "off the board",
        ),
        (json!({ "do": "start" }), "ships left to place"),
        (json!({ "do": "fire", "row": 0, "col": 0 }), "not started"),
    ] {
        assert_has(server.act(action)["refused"].as_str().unwrap(), reason);
        assert_eq!(server.get("/state"), before);
    }
    server.act(json!({ "do": "random" }));
    server.act(json!({ "do": "start" }));
    assert_eq!(
        server.act(json!({ "do": "again" }))["refused"],
        "the game is under way"
    );
}

#[test]
fn another_origin_or_host_name_is_refused() {
    let folder = Folder::new();
    let server = Server::start(&folder, "play --place random");
    let (own, shot) = (
        server.own_headers(),
        r#"{"do": "fire", "row": 0, "col": 0}"#,
    );
    for headers in [
        own.replace("127.0.0.1", "game.example"),
        own.replace("127.0.0.1", "localhost.example"),
        own.replace("Host", "Ghost"),
        format!("{own}Origin: http://game.example\r\n"),
        format!("{own}Origin: http://127.0.0.1:1\r\n"),
        format!("{own}Origin: null\r\n"),
        format!("{own}Sec-Fetch-Site: cross-site\r\n"),
    ] {
        assert_has(&server.post(&headers, shot), "403 Forbidden");
        assert_has(
            &server.raw(&format!("GET /state HTTP/1.1\r\n{headers}\r\n")),
            "403 Forbidden",
        );
    }
    let form = own.replace("application/json", "text/plain");
    assert_has(&server.post(&form, shot), "400 Bad Request");
    assert_eq!(server.get("/state")["log"], json!([]));

    let named = format!("{own}Origin: http://{}\r\n", server.address);
    assert_has(
        &server.post(&named.replace("127.0.0.1", "localhost"), shot),
        "200 OK",
    );
}

#[test]
fn a_bad_or_silent_client_does_not_stop_the_game() {
    let folder = Folder::new();
    let server = Server::start(&folder, "play");
    let _silent = TcpStream::connect(&server.address).unwrap();
    let own = server.own_headers();
    assert_has(&server.raw("\0\0\0\r\n\r\n"), "400 Bad Request");
    assert_has(&server.post(&own, "{"), "400 Bad Request");
    assert_has(&server.post(&own, &" ".repeat(70_000)), "413 ");
    assert_has(&server.raw(&format!("GET /{}", "a".repeat(70_000))), "413 ");
    assert_has(
        &server.raw(&format!("GET /game.toml HTTP/1.1\r\n{own}\r\n")),
        "404 ",
    );
    assert_eq!(server.get("/state")["phase"], "placing");
}

#[test]
fn what_the_browser_cannot_do_is_explained() {
    let folder = Folder::new();
    assert_has(
        &folder.fail("play --web --two-players", ""),
        "cannot be used with",
    );
    folder.run("play --two-players --save game.toml", "");
    assert_has(&folder.fail("resume game.toml --web", ""), "without --web");
    let server = Server::start(&folder, "play");
    let (_, port) = server.address.split_once(':').unwrap();
    assert_has(
        &folder.fail(&format!("play --web --port {port}"), ""),
        "choose another with --port",
    );
}
