//! Starts programs and talks GTP to them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use net::sample;

pub const HOSHI: &str = env!("CARGO_BIN_EXE_hoshi");

pub fn hoshi(arguments: &[&str]) -> Output {
    Command::new(HOSHI).args(arguments).stdin(Stdio::null()).output().unwrap()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Reports a skipped test, or fails it if `HOSHI_REQUIRE_PEERS` is set.
pub fn skip(what: &str) {
    let is_required = std::env::var_os("HOSHI_REQUIRE_PEERS").is_some();
    assert!(!is_required, "HOSHI_REQUIRE_PEERS is set, so this may not be skipped: {what}");
    // Written past the test runner's capture, so that it always shows.
    std::io::stderr().write_all(format!("skipped: {what}\n").as_bytes()).unwrap();
}

pub struct Program {
    pub process: Child,
    pub output: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(program: &str, arguments: &[&str]) -> Option<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().ok()?;
        Some(Self { output: BufReader::new(process.stdout.take()?), process })
    }

    /// `hoshi gtp`, seeded and quick.
    pub fn gtp(arguments: &[&str]) -> Self {
        Self::start(HOSHI, &[&["gtp", "--seed", "1", "--visits", "100"], arguments].concat())
            .unwrap()
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.output.read_line(&mut line).unwrap() > 0, "the program has ended");
        line
    }

    /// The next reply, without the blank line that ends it.
    pub fn reply(&mut self) -> String {
        let lines = std::iter::repeat_with(|| self.line()).take_while(|line| line != "\n");
        lines.collect::<String>().trim_end().to_owned()
    }

    pub fn raw(&mut self, command: &str) -> String {
        self.send(format!("{command}\n").as_bytes());
        self.reply()
    }

    /// Runs commands parted by `;`, which must all succeed, and returns the last one's result.
    pub fn ask(&mut self, commands: &str) -> String {
        let results = commands.split(';').map(|command| {
            let reply = self.raw(command);
            reply
                .strip_prefix('=')
                .unwrap_or_else(|| panic!("{command}: {reply}"))
                .trim()
                .to_owned()
        });
        results.reduce(|_, last| last).unwrap()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// A small generated network, in a file that lasts as long as the value.
pub fn sample_network(version: u32) -> tempfile::TempPath {
    let mut file = tempfile::Builder::new().suffix(".bin.gz").tempfile().unwrap();
    file.write_all(&sample::gzip(&sample::network(version, sample::Encoding::Binary))).unwrap();
    file.into_temp_path()
}
