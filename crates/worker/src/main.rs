//! The Web Worker's entry point. It is built only as part of the site.

#[cfg(target_arch = "wasm32")]
mod browser;

/// The start script calls `browser::start`, once it has the network.
fn main() {}
