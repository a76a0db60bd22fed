use std::io::{Read, Write};
use std::net::TcpStream;

use crate::program::{HOSHI, Program, hoshi, text};

struct Server {
    program: Program,
    port: String,
}

impl Server {
    fn start() -> Self {
        let mut program = Program::start(HOSHI, &["serve", "--port", "0", "--no-open"]).unwrap();
        let line = program.line();
        let port = line
            .trim()
            .strip_prefix("Hoshi is at http://127.0.0.1:")
            .unwrap()
            .trim_end_matches('/');
        Self { port: port.into(), program }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap()
    }

    /// The response's head in lower case, and its body.
    fn ask(&self, request: &str, header: &str) -> (String, Vec<u8>) {
        let mut stream = self.connect();
        // In one piece, since the server may hang up after a bad first line.
        let head =
            format!("{request} HTTP/1.1\r\nHost: hoshi\r\nConnection: close\r\n{header}\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let body =
            response.split_off(response.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        (text(&response).to_lowercase(), body)
    }
}

#[test]
fn every_file_has_its_type_its_caching_and_the_policy() {
    let server = Server::start();
    for file in site::FILES {
        let (head, body) = server.ask(&format!("GET /{}", file.path), "Accept: */*");
        assert_eq!(body, file.plain);
        assert!(head.contains(&format!("content-type: {}", file.media_type)), "{head}");
        assert!(
            head.contains(if file.is_immutable() { "immutable" } else { "no-cache" }),
            "{head}"
        );
        assert!(head.contains("default-src 'none'") && !head.contains("unsafe-inline"), "{head}");
    }
}

#[test]
fn the_encoding_is_one_that_the_client_accepts() {
    let server = Server::start();
    let index = site::FILES.iter().find(|file| file.path == "index.html").unwrap();
    for (accepted, body) in
        [("gzip, br", index.brotli), ("br;q=0, GZIP; q=0.5", index.gzip), ("zstd", index.plain)]
    {
        assert_eq!(
            server.ask("GET /?size=9", &format!("Accept-Encoding: {accepted}")).1,
            body,
            "{accepted}"
        );
    }
    let (head, body) = server.ask("GET /", &format!("If-None-Match: \"other\", {}", index.tag));
    assert!(head.starts_with("http/1.1 304") && body.is_empty(), "{head}");
}

#[test]
fn anything_else_is_refused() {
    let server = Server::start();
    for (request, status) in [
        ("GET /missing", 404),
        ("GET /../Cargo.toml", 404),
        ("GET /assets/%2e%2e/%2e%2e/Cargo.toml", 404),
        ("GET /assets/", 404),
        ("POST /", 405),
        ("GET / /", 400),
    ] {
        assert!(
            server.ask(request, "Accept: */*").0.starts_with(&format!("http/1.1 {status}")),
            "{request}"
        );
    }
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let output = hoshi(&["serve", "--port", &server.port, "--no-open"]);
    assert!(!output.status.success());
    assert!(text(&output.stderr).contains(&format!("port {} is already in use", server.port)));
}

#[test]
fn head_has_the_length_and_no_body() {
    let server = Server::start();
    let (length, (head, body)) =
        (server.ask("GET /", "Accept: */*").1.len(), server.ask("HEAD /", "Accept: */*"));
    assert!(head.contains(&format!("content-length: {length}\r")) && body.is_empty(), "{head}");
}

#[test]
fn an_oversized_request_is_refused_and_a_slow_one_is_dropped() {
    let server = Server::start();
    let (mut large, mut slow) = (server.connect(), server.connect());
    slow.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    // The server may hang up before it has all of this.
    _ = write!(large, "GET / HTTP/1.1\r\nCookie: {}", "x".repeat(100_000));
    let mut status = [0; 12];
    large.read_exact(&mut status).unwrap();
    assert_eq!(text(&status), "HTTP/1.1 431");
    assert!(server.ask("GET /", "Accept: */*").0.starts_with("http/1.1 200"));
    slow.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    slow.read_to_end(&mut Vec::new()).expect("the server hangs up");
}

#[test]
#[cfg(unix)]
fn a_signal_ends_it_cleanly_even_with_a_connection_open() {
    for signal in ["INT", "TERM"] {
        let mut server = Server::start();
        let _idle = server.connect();
        let kill = format!("kill -{signal} {}", server.program.process.id());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(server.program.process.wait().unwrap().success(), "{signal}");
    }
}
