//! `new --listen`, with this test as the browser.

use crate::new::workspace;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

const JSON: &str = "Content-Type: application/json; charset=utf-8\r\n";

/// The status of the reply.
fn send(address: &str, head: &str, body: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(format!("{head}\r\n{body}").as_bytes()).unwrap();
    BufReader::new(stream).read_line(&mut reply).unwrap();
    reply.split(' ').nth(1).unwrap().into()
}

fn post(address: &str, headers: &str, letter: &str) -> String {
    let url = format!("https://codeforces.com/contest/118/problem/{letter}");
    let batch = json!({"id": "b", "size": 3});
    let body = json!({"name": letter, "url": url, "timeLimit": 1000, "memoryLimit": 256, "tests": [], "batch": batch}).to_string();
    send(address, &format!("POST / HTTP/1.1\r\n{headers}Content-Length: {}\r\n", body.len()), &body)
}

#[test]
fn it_creates_one_batch_and_takes_nothing_from_a_web_page() {
    let scratch = workspace();
    scratch.write("testdata/cf-118b/mine.in", "kept");
    let mut command = scratch.xtask("new --listen --port 0");
    let mut run = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stderr, mut line) = (BufReader::new(run.stderr.take().unwrap()), String::new());
    stderr.read_line(&mut line).unwrap();
    let address = line.strip_prefix("Listening on ").unwrap().split(". ").next().unwrap();
    assert!(address.starts_with("127.0.0.1:"));

    let _silent = TcpStream::connect(address).unwrap();
    for headers in [
        "Content-Type: text/plain; application/json\r\n".into(),
        String::new(),
        format!("{JSON}Origin: https://example.org\r\n"),
        format!("{JSON}origin: http://localhost:8000\r\n"),
        format!("{JSON}Origin: null\r\n"),
    ] {
        assert_eq!(post(address, &headers, "Z"), "400", "{headers}");
    }
    let huge = format!("POST / HTTP/1.1\r\n{JSON}Content-Length: 999999999999\r\n");
    assert_eq!(send(address, &huge, ""), "400");
    assert_eq!(send(address, &format!("OPTIONS / HTTP/1.1\r\n{JSON}"), ""), "400");
    for letter in ["A", "B", "C"] {
        assert_eq!(post(address, &format!("{JSON}Origin: moz-extension://1\r\n"), letter), "200");
    }

    stderr.read_to_string(&mut String::new()).unwrap();
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("cf-118b exists already"));
    let exists = |letter| scratch.path(&format!("crates/cf-118{letter}")).exists();
    assert_eq!(["a", "b", "c", "z"].map(exists), [true, false, true, false]);
    assert_eq!(scratch.read("testdata/cf-118b/mine.in"), "kept");
}
