//! The networks that the commands use.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use anyhow::Context;
use engine::{Engine, Seat};
use net::{Kernel, Network};

const LARGEST_FILE: u64 = 1_000_000_000;

pub static OWN: LazyLock<Arc<Network>> = LazyLock::new(|| {
    let file = Cursor::new(include_bytes!("../../../network/hoshi.bin.gz"));
    Arc::new(Network::read(file, LARGEST_FILE).expect("the tests read the same bytes"))
});

pub fn read(path: &Path) -> anyhow::Result<Arc<Network>> {
    let read = || anyhow::Ok(Network::read(File::open(path)?, LARGEST_FILE)?);
    read().map(Arc::new).with_context(|| format!("cannot load the network {}", path.display()))
}

/// An engine with Hoshi's own network, and the one that the user brought, if any.
pub fn engine(threads: usize, seed: u64, guest: Option<&Arc<Network>>) -> Engine {
    let mut engine = Engine::new(threads, seed);
    engine.seat(Seat::Own, &OWN, Kernel::best());
    if let Some(network) = guest {
        engine.seat(Seat::Guest, network, Kernel::best());
    }
    engine
}
