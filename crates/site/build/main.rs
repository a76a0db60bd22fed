//! Builds the site: the page and the worker as WebAssembly, and the static files around them.

mod bundle;
mod catalogues;
mod simd;
mod wasm;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use bundle::Bundle;
use wasm::{Compiler, Module};

const STYLES: [&str; 14] = [
    "base", "layout", "board", "messages", "play", "dialogs", "learn", "study", "library",
    "lesson", "problem", "analysis", "editor", "progress",
];
/// The crates that end up in the site.
const SOURCES: [&str; 12] = [
    "rules", "sgf", "archive", "unpacker", "decoder", "net", "engine", "worker", "problems",
    "text", "app", "web",
];
const NETWORK: &str = "../network/hoshi.bin.gz";

fn main() -> Result<ExitCode> {
    simd::wrap_rustc()?.map_or_else(|| build().map(|()| ExitCode::SUCCESS), Ok)
}

fn build() -> Result<()> {
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in SOURCES.into_iter().chain(["../Cargo.toml", "../Cargo.lock", "../network"]) {
        println!("cargo::rerun-if-changed={}", crates.join(input).display());
    }
    let read = |name: &str| {
        fs::read_to_string(crates.join("web/static").join(name)).with_context(|| name.to_owned())
    };

    let mut bundle = Bundle::new(&out);
    // Linting needs no site.
    if cfg!(clippy) {
        return bundle.finish();
    }
    let compiler = Compiler::new(&crates, &out)?;
    // A file is added after all that it names.
    bundle.add("network.bin", &fs::read(crates.join(NETWORK))?)?;
    bundle.add("problems.sgf", &fs::read(crates.join("problems/collection.sgf"))?)?;
    let mut add_module = |name: &str, Module { glue, wasm }| {
        bundle.add(&format!("{name}.wasm"), &wasm)?;
        bundle.add(&format!("{name}.js"), glue.as_bytes())
    };
    compiler.compile(None)?;
    for (name, package) in [
        ("web", "web"),
        ("decoder", "decoder"),
        ("unpacker", "unpacker"),
        ("worker-plain", "worker"),
    ] {
        add_module(name, compiler.bind(package)?)?;
    }
    for build in &simd::BUILDS {
        compiler.compile(Some(build))?;
        add_module(build.worker, compiler.bind("worker")?)?;
    }
    let styles = STYLES.iter().map(|name| read(&format!("style/{name}.css")));
    bundle.add("style.css", styles.collect::<Result<String>>()?.as_bytes())?;
    catalogues::add(&mut bundle, &crates.join("text/locales"))?;
    for name in ["icon.svg", "icon-192.png", "icon-512.png", "webgpu.js", "webgpu.wgsl"] {
        bundle.add(name, &fs::read(crates.join("web/static").join(name))?)?;
    }
    let best_build = read("best-build.js")?;
    bundle.add_linked("start-worker.js", &(best_build.clone() + &read("start-worker.js")?))?;
    for name in [
        "browser-check.js",
        "database.js",
        "failure.js",
        "offline.js",
        "start-page.js",
        "manifest.json",
    ] {
        bundle.add_linked(name, &read(name)?)?;
    }
    bundle.define("files", bundle.paths().join(" "));
    bundle.add_linked("index.html", &read("index.html")?)?;
    bundle.define("build", bundle.hash());
    bundle.add_linked("service-worker.js", &(best_build + &read("service-worker.js")?))?;
    bundle.finish()
}
