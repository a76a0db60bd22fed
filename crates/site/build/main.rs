//! Builds the site: the page and the worker as WebAssembly, and the static files around them.

mod bundle;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use bundle::Bundle;
use wasm::{Compiler, Module};

const STYLES: [&str; 7] = ["base", "board", "game", "dialogs", "help", "study", "library"];
/// The crates that end up in the site.
const SOURCES: [&str; 8] = ["rules", "sgf", "decoder", "net", "engine", "worker", "table", "web"];
const NETWORK: &str = "../network/hoshi.bin.gz";
/// `start-worker.js` downloads the best worker that the browser can run.
const MODULES: [Module; 5] = [
    worker("worker-relaxed", "+simd128,+relaxed-simd"),
    worker("worker-simd", "+simd128"),
    worker("worker-plain", ""),
    Module { name: "decoder", package: "decoder", profile: "page", features: "" },
    Module { name: "web", package: "web", profile: "page", features: "" },
];

const fn worker(name: &'static str, features: &'static str) -> Module {
    Module { name, package: "worker", profile: "worker", features }
}

fn main() -> Result<()> {
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in SOURCES.into_iter().chain(["../Cargo.toml", "../Cargo.lock", NETWORK]) {
        println!("cargo::rerun-if-changed={}", crates.join(input).display());
    }
    let read = |name: &str| {
        fs::read_to_string(crates.join("web/static").join(name)).with_context(|| name.to_owned())
    };

    let compiler = Compiler::new(&crates, &out)?;
    let mut bundle = Bundle::new(&out);
    // A file is added after all that it names.
    bundle.add("network.bin", &fs::read(crates.join(NETWORK))?)?;
    for module in MODULES {
        let (glue, wasm) = compiler.build(&module)?;
        bundle.add(&format!("{}.wasm", module.name), &wasm)?;
        bundle.add(&format!("{}.js", module.name), glue.as_bytes())?;
    }
    let styles = STYLES.iter().map(|name| read(&format!("style/{name}.css")));
    bundle.add("style.css", styles.collect::<Result<String>>()?.as_bytes())?;
    for name in ["icon.svg", "start-worker.js", "start-page.js", "index.html"] {
        bundle.add(name, bundle.link(&read(name)?)?.as_bytes())?;
    }
    bundle.finish()
}
