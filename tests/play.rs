//! `sumsmith play`: what it starts with, and what its server refuses.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

const SAVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/game.json");

fn play(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
    command.args(["play", "--no-open"]).args(args);
    command
}

struct Server {
    child: Child,
    /// `127.0.0.1:PORT`.
    host: String,
}

impl Server {
    fn start(args: &[&str]) -> Self {
        let mut child = play(args)
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let port = line
            .strip_prefix("http://127.0.0.1:")
            .and_then(|rest| rest.strip_suffix('/'))
            .unwrap();
        Self {
            child,
            host: format!("127.0.0.1:{port}"),
        }
    }

    /// The whole response to a request line with these headers.
    fn send(&self, line: &str, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request = format!(
            "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn ask(&self, line: &str, body: &str) -> String {
        self.send(line, &format!("Host: {}", self.host), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn status(response: &str) -> &str {
    &response[9..12]
}

#[test]
fn serves_its_page_under_a_strict_policy_and_no_other_file() {
    let server = Server::start(&[]);
    let page = server.ask("GET /", "");
    assert!(page.contains("<title>Sumsmith</title>"));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(
        server
            .ask("GET /js/main.js", "")
            .contains("content-type: text/javascript")
    );
    for path in ["/Cargo.toml", "/../Cargo.toml", "/js/"] {
        assert_eq!(
            status(&server.ask(&format!("GET {path}"), "")),
            "404",
            "{path}"
        );
    }
    // A path is only ever a puzzle's text.
    let request = serde_json::json!({ "ask": "open", "text": SAVE }).to_string();
    assert!(server.ask("POST /api", &request).contains(r#"{"error":"#));
}

#[test]
fn refuses_a_foreign_host_or_origin() {
    let server = Server::start(&[]);
    let (own, local) = (&server.host, server.host.replace("127.0.0.1", "localhost"));
    for (headers, expected) in [
        (format!("Host: {own}\r\nOrigin: http://{own}"), "200"),
        (format!("Host: {local}\r\nOrigin: http://{local}"), "200"),
        (
            format!("Host: {}", own.replace("127.0.0.1", "puzzles.example")),
            "403",
        ),
        ("Host: 127.0.0.1:1".into(), "403"),
        (
            format!("Host: {own}\r\nOrigin: http://puzzles.example"),
            "403",
        ),
        (format!("Host: {own}\r\nOrigin: null"), "403"),
    ] {
        assert_eq!(
            status(&server.send("GET /start.json", &headers, "")),
            expected,
            "{headers}"
        );
    }
}

#[test]
fn refuses_a_request_past_the_limit() {
    let response = Server::start(&[]).ask("POST /api", &" ".repeat((12 << 20) + 1));
    assert_eq!(status(&response), "413");
    assert!(response.contains("past the limit"));
}

#[test]
fn hangs_up_on_a_header_that_never_ends() {
    let server = Server::start(&[]);
    let mut stream = TcpStream::connect(&server.host).unwrap();
    stream.write_all(b"GET / HTTP/1.1\r\nHost:").unwrap();
    stream
        .set_read_timeout(Some(std::time::Duration::from_secs(60)))
        .unwrap();
    assert!(stream.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn starts_with_a_puzzle_a_saved_game_or_a_link() {
    let start = |args: &[&str]| Server::start(args).ask("GET /start.json", "");
    assert!(
        start(&["TWO+TWO=FOUR", "--where", "U=6", "--where", "T=7"])
            .contains("TWO + TWO = FOUR; U = 6; T = 7")
    );
    assert!(start(&[SAVE]).contains(r#""seconds":74"#));
    let link = format!(
        "https://example.org/#{}",
        include_str!("fixtures/v1/link.txt")
    );
    let linked = start(&[link.trim(), "--link-address", "https://example.org/sums/"]);
    assert!(
        linked.contains("14#288#4")
            && linked.contains(r#""link_address":"https://example.org/sums/""#)
    );
}

#[test]
fn says_why_it_cannot_start() {
    let server = Server::start(&[]);
    let taken = server.host.trim_start_matches("127.0.0.1:");
    for (args, code, reason) in [
        (&["TWO + TWO = FOUR"][..], 2, "has 7 solutions"),
        (&["AB + AB = ABCDE"], 1, "no solution"),
        (&["SEND + = MONEY"], 2, "puzzle:1:"),
        (&["https://example.org/#p1=U0VO.19"], 2, "link is damaged"),
        (
            &["--link-address", "example.org"],
            2,
            "starts with https://",
        ),
        (&["--port", taken], 2, "can't listen on port"),
        (&["--port", "0", "--timeout", "0.1"], 3, "running"),
    ] {
        let output = play(args).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{args:?}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(reason),
            "{args:?}"
        );
    }
}
