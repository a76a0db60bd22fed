//! The worker's SIMD builds.
//!
//! With the target features in `RUSTFLAGS`, each build would compile every dependency again. Stable
//! Cargo has no flags for single packages, so this script stands in for `rustc` and adds them.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

const FEATURES_VARIABLE: &str = "HOSHI_TARGET_FEATURES";
/// The SIMD library, and all that depends on it.
const SIMD_PACKAGES: [&str; 4] = ["fearless_simd", "net", "engine", "worker"];

pub struct Simd {
    pub worker: &'static str,
    features: &'static str,
    /// Cargo cannot see the added flags, and would reuse the wrong build. Each build sets another
    /// `codegen-units` for `fearless_simd`, which gives all `SIMD_PACKAGES` a cache entry of their own.
    codegen_units: u8,
}

/// `start-worker.js` downloads the best worker that the browser can run.
pub const BUILDS: [Simd; 2] = [
    Simd { worker: "worker-simd", features: "+simd128", codegen_units: 2 },
    Simd { worker: "worker-relaxed", features: "+simd128,+relaxed-simd", codegen_units: 3 },
];

impl Simd {
    pub fn configure(&self, cargo: &mut Command, profile: &str) -> Result<()> {
        let setting =
            format!("profile.{profile}.package.fearless_simd.codegen-units={}", self.codegen_units);
        cargo.args(["--config", &setting]);
        cargo.env("RUSTC_WRAPPER", env::current_exe()?).env(FEATURES_VARIABLE, self.features);
        Ok(())
    }
}

/// Runs `rustc`, if that is what this process was started for.
pub fn wrap_rustc() -> Result<Option<ExitCode>> {
    let Ok(features) = env::var(FEATURES_VARIABLE) else { return Ok(None) };
    let mut arguments = env::args_os().skip(1);
    let mut rustc = Command::new(arguments.next().context("no compiler is named")?);
    if env::var("CARGO_PKG_NAME").is_ok_and(|package| SIMD_PACKAGES.contains(&&package[..])) {
        rustc.arg(format!("-Ctarget-feature={features}"));
    }
    Ok(Some(if rustc.args(arguments).status()?.success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }))
}
