//! Compiles crates to WebAssembly with a nested `cargo`, and generates their JavaScript glue.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::simd::Simd;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "site";
/// Every build selects them all, so that their dependencies get the same features and are reused.
const PACKAGES: [&str; 4] = ["decoder", "unpacker", "web", "worker"];
/// Meant for the outer build: its flags, and clippy's wrapper.
const NOT_INHERITED: [&str; 6] = [
    "RUSTFLAGS",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "RUSTC_WORKSPACE_WRAPPER",
    "CLIPPY_ARGS",
];

pub struct Module {
    pub glue: String,
    pub wasm: Vec<u8>,
}

pub struct Compiler {
    crates: PathBuf,
    /// The outer build holds the lock on its own folder. All its profiles share this one.
    target_dir: PathBuf,
    out: PathBuf,
}

impl Compiler {
    pub fn new(crates: &Path, out: &Path) -> Result<Self> {
        let rustc = env::var("RUSTC")?;
        let library =
            Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
        ensure!(
            Path::new(String::from_utf8_lossy(&library.stdout).trim()).is_dir(),
            "Rust's WebAssembly library is missing. Add it with `rustup target add {TARGET}`."
        );
        // `out` is <target>/<profile>/build/<package>/out.
        let target_dir = out.ancestors().nth(4).unwrap_or(out).join("site");
        Ok(Self { crates: crates.into(), target_dir, out: out.into() })
    }

    /// Compiles every package, or with `simd` only the worker.
    pub fn compile(&self, simd: Option<&Simd>) -> Result<()> {
        let mut cargo = Command::new(env::var("CARGO")?);
        cargo.current_dir(&self.crates).args(["build", "--target", TARGET, "--profile", PROFILE]);
        cargo.args(PACKAGES.iter().flat_map(|package| ["--package", package]));
        cargo.arg("--target-dir").arg(&self.target_dir);
        for variable in NOT_INHERITED {
            cargo.env_remove(variable);
        }
        if let Some(simd) = simd {
            simd.configure(cargo.args(["--bin", "worker"]), PROFILE)?;
        }
        // Cargo would take the nested build's output for instructions.
        let status = cargo.stdout(std::io::stderr()).status().context("cannot run cargo")?;
        ensure!(status.success(), "the site did not compile for the browser");
        Ok(())
    }

    /// Generates the glue of a package that was just compiled.
    pub fn bind(&self, package: &str) -> Result<Module> {
        let built = self.target_dir.join(TARGET).join(PROFILE).join(package);
        let folder = self.out.join("bindgen");
        let mut bindgen = Bindgen::new();
        bindgen.input_path(built.with_extension("wasm")).out_name(package).web(true)?;
        bindgen.omit_default_module_path(true).remove_name_section(true).generate(&folder)?;
        let glue = fs::read_to_string(folder.join(format!("{package}.js")))?;
        Ok(Module { glue, wasm: fs::read(folder.join(format!("{package}_bg.wasm")))? })
    }
}
