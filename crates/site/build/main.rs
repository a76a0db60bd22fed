//! Builds the site: the page and the worker as WebAssembly, and the static files around them.

mod bundle;
mod wasm;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use bundle::Bundle;
use wasm::{Build, Compiler};

const STYLES: [&str; 7] = ["base", "board", "game", "dialogs", "help", "study", "library"];
/// The crates that end up in the site.
const SOURCES: [&str; 8] = ["rules", "sgf", "decoder", "net", "engine", "worker", "table", "web"];
const NETWORK: &str = "../network/hoshi.bin.gz";
/// `start-worker.js` downloads the best worker that the browser can run. Leptos's flag makes its
/// views share their code.
const BUILDS: [Build; 4] = [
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
    Build {
        packages: &["decoder", "web"],
        suffix: "",
        profile: "page",
        flags: "--cfg erase_components",
    },
];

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
    for build in &BUILDS {
        compiler.compile(build)?;
        for package in build.packages {
            let (glue, wasm) = compiler.bind(build, package)?;
            bundle.add(&format!("{package}{}.wasm", build.suffix), &wasm)?;
            bundle.add(&format!("{package}{}.js", build.suffix), glue.as_bytes())?;
        }
    }
    let styles = STYLES.iter().map(|name| read(&format!("style/{name}.css")));
    bundle.add("style.css", styles.collect::<Result<String>>()?.as_bytes())?;
    for name in ["icon.svg", "start-worker.js", "start-page.js", "index.html"] {
        bundle.add(name, bundle.link(&read(name)?)?.as_bytes())?;
    }
    bundle.finish()
}
