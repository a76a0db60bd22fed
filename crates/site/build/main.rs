//! Builds the site: the page and the worker as WebAssembly, and the static files around them.

mod bundle;
mod catalogues;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result};
use bundle::Bundle;
use wasm::{Build, Compiler, Module};

const STYLES: [&str; 8] =
    ["base", "board", "game", "dialogs", "help", "study", "library", "lesson"];
/// The crates that end up in the site.
const SOURCES: [&str; 8] = ["rules", "sgf", "decoder", "net", "engine", "worker", "table", "web"];
const NETWORK: &str = "../network/hoshi.bin.gz";
/// `start-worker.js` downloads the best worker that the browser can run.
const WORKERS: [Build; 3] = [
    Build {
        packages: &["worker"],
        suffix: "-relaxed",
        profile: "worker",
        flags: "-Ctarget-feature=+simd128,+relaxed-simd",
    },
    Build {
        packages: &["worker"],
        suffix: "-simd",
        profile: "worker",
        flags: "-Ctarget-feature=+simd128",
    },
    Build { packages: &["worker"], suffix: "-plain", profile: "worker", flags: "" },
];
/// Leptos's flag makes its views share their code.
const PAGE: Build = Build {
    packages: &["decoder", "web"],
    suffix: "",
    profile: "page",
    flags: "--cfg erase_components",
};

fn main() -> Result<()> {
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in SOURCES.into_iter().chain(["../Cargo.toml", "../Cargo.lock", NETWORK]) {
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
    // Each build ends in a long step on one core, so the page's runs beside the workers'.
    let (workers, page) = thread::scope(|scope| {
        let page = scope.spawn(|| compiler.modules(&[PAGE]));
        (compiler.modules(&WORKERS), page.join().expect("building does not panic"))
    });
    for Module { name, glue, wasm } in workers?.into_iter().chain(page?) {
        bundle.add(&format!("{name}.wasm"), &wasm)?;
        bundle.add(&format!("{name}.js"), glue.as_bytes())?;
    }
    let styles = STYLES.iter().map(|name| read(&format!("style/{name}.css")));
    bundle.add("style.css", styles.collect::<Result<String>>()?.as_bytes())?;
    catalogues::add(&mut bundle, &crates.join("table/locales"))?;
    for name in ["icon.svg", "icon-192.png", "icon-512.png"] {
        bundle.add(name, &fs::read(crates.join("web/static").join(name))?)?;
    }
    let best_build = read("best-build.js")?;
    bundle.add_linked("start-worker.js", &(best_build.clone() + &read("start-worker.js")?))?;
    for name in ["database.js", "failure.js", "offline.js", "start-page.js", "manifest.json"] {
        bundle.add_linked(name, &read(name)?)?;
    }
    bundle.define("files", bundle.paths().join(" "));
    bundle.add_linked("index.html", &read("index.html")?)?;
    bundle.define("build", bundle.hash());
    bundle.add_linked("service-worker.js", &(best_build + &read("service-worker.js")?))?;
    bundle.finish()
}
