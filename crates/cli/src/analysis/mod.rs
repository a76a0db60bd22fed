//! `hoshi analysis`: KataGo's JSON analysis protocol, with one query or reply on each line.

mod query;
mod queue;
mod report;

use std::io::{BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use query::{Failure, Fields};
use queue::Queue;
use serde_json::{Value, json};

use crate::{networks, options};

/// In bytes. A long game's query has 10 KB.
const LONGEST_LINE: u64 = 1_000_000;
/// The release of KataGo whose protocol this follows.
const PROTOCOL_VERSION: &str = "1.16.4";

#[derive(clap::Args)]
pub struct Options {
    /// A network in KataGo's format [default: Hoshi's own]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The visits for a query that names none
    #[arg(long, value_name = "N", default_value = "500", value_parser = clap::value_parser!(u32).range(1..))]
    visits: u32,
    /// Search threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    threads: usize,
}

/// Answers queries until the input ends and all are done.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let network = options.network.as_deref().map(networks::read).transpose()?;
    let (mut queue, lines) = (Queue::new(options.threads, network), read_lines());
    let mut output = std::io::stdout().lock();
    // KataGo says the same, and a client may wait for it.
    eprintln!("Started, ready to begin handling requests");
    loop {
        let replies = match if queue.is_empty() { lines.recv().ok() } else { lines.try_recv().ok() }
        {
            Some(line) => answer(&line, &mut queue, options.visits),
            None if queue.is_empty() => return Ok(()),
            None => queue.work().into_iter().collect(),
        };
        replies.iter().try_for_each(|reply| writeln!(output, "{reply}"))?;
    }
}

/// Reads on a thread of its own, so that a search can notice the next line.
fn read_lines() -> Receiver<Vec<u8>> {
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        let (mut input, mut line) = (std::io::stdin().lock(), Vec::new());
        while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line).unwrap_or(0) > 0 {
            if !line.ends_with(b"\n") {
                _ = input.skip_until(b'\n');
            }
            _ = sender.send(std::mem::take(&mut line));
        }
    });
    lines
}

/// Returns the replies that are due at once.
fn answer(line: &[u8], queue: &mut Queue, visits: u32) -> Vec<Value> {
    let request: Value = match serde_json::from_slice(line) {
        _ if line.trim_ascii().is_empty() => return Vec::new(),
        _ if line.len() as u64 > LONGEST_LINE => {
            return vec![
                json!({ "error": format!("a line may have {LONGEST_LINE} bytes at most") }),
            ];
        }
        Ok(request) => request,
        Err(error) => return vec![json!({ "error": format!("the line is not JSON: {error}") })],
    };
    let Some(id) = request["id"].as_str() else {
        return vec![json!({ "error": "a request must be an object with a string \"id\"" })];
    };
    act(id, &request, queue, visits)
        .unwrap_or_else(|(field, error)| vec![json!({ "id": id, "field": field, "error": error })])
}

fn act(id: &str, request: &Value, queue: &mut Queue, visits: u32) -> Result<Vec<Value>, Failure> {
    let (fields, mut echo) = (Fields(request), request.clone());
    let Some(action) = fields.optional::<String>("action")? else {
        let (searches, warning) = query::read(id, fields, visits)?;
        queue.add(searches);
        let warning = warning.map(|text| json!({ "id": id, "field": "rules", "warning": text }));
        return Ok(warning.into_iter().collect());
    };
    let ended = match &action[..] {
        "query_version" => {
            (echo["version"], echo["git_hash"]) = (PROTOCOL_VERSION.into(), "<omitted>".into());
            Vec::new()
        }
        "clear_cache" => {
            queue.clear_cache();
            Vec::new()
        }
        "terminate" => {
            let id: String = fields.required("terminateId")?;
            queue.terminate(Some(&id), fields.optional("turnNumbers")?)
        }
        "terminate_all" => queue.terminate(None, fields.optional("turnNumbers")?),
        _ => {
            let known = "the actions are query_version, clear_cache, terminate and terminate_all";
            return Err(("action", known.into()));
        }
    };
    Ok([echo].into_iter().chain(ended).collect())
}
