# shellcheck shell=bash
# Sourced by the other scripts: moves to the checkout, and finds a Rust that can build WebAssembly.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

wasm_target=wasm32-unknown-unknown
own_toolchain=$PWD/.toolchain/rust

has_wasm() {
  [ -d "$(rustc --print target-libdir --target "$wasm_target" 2>/dev/null)" ]
}

use_own_toolchain() {
  if [ -x "$own_toolchain/bin/cargo" ]; then export PATH="$own_toolchain/bin:$PATH"; fi
}

# Tries rustup, and then conda-forge's Rust in a folder of our own.
install_wasm() {
  has_wasm && return
  if command -v rustup >/dev/null; then rustup target add "$wasm_target" || true; fi
  has_wasm && return
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$own_toolchain" --channel conda-forge \
      rust=1.96 "rust-std-$wasm_target=1.96"
    use_own_toolchain
  fi
  has_wasm && return
  echo "Hoshi needs Rust 1.95 or later with its WebAssembly library. See https://rustup.rs" >&2
  exit 1
}

has_wasm || use_own_toolchain
