# shellcheck shell=bash
# Sourced by the other scripts: finds, or installs, the programs that tests and benchmarks use.

# Where Debian keeps GNU Go, and where set_up_katago puts KataGo.
export PATH="$PATH:/usr/games:$PWD/.toolchain/katago/bin"

# Installs Debian packages, where that takes no password.
apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Sets CHROMIUM, and installs the browser tests' packages.
set_up_browser() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    CHROMIUM=$(command -v "$name") && break
  done
  if [ -z "$CHROMIUM" ] && apt_install chromium; then CHROMIUM=$(command -v chromium); fi
  if [ -z "$CHROMIUM" ] || ! command -v npm >/dev/null; then
    echo "The browser tests need Node.js 20 or later, and Chromium on PATH or in CHROMIUM." >&2
    exit 1
  fi
  export CHROMIUM
  if [ ! e2e/node_modules/.package-lock.json -nt e2e/package-lock.json ]; then
    npm --prefix e2e ci --no-audit --no-fund
  fi
}

# Installs conda-forge's KataGo, whose package holds three networks.
set_up_katago() {
  command -v katago >/dev/null ||
    micromamba create --yes --quiet --prefix "$PWD/.toolchain/katago" --channel conda-forge 'katago=1.16.4=cpu*'
}

# Prints the path of the packaged network whose name begins so.
katago_network() {
  find "$(dirname "$(command -v katago)")/.." -name "$1*.bin.gz" -print -quit
}

# Puts a Python with PyTorch and the linters first on PATH. PyPI's PyTorch would bring 5 GB of CUDA.
set_up_python() {
  local prefix=$PWD/.toolchain/python
  [ -x "$prefix/bin/python" ] ||
    micromamba create --yes --quiet --prefix "$prefix" --file scripts/lib/environment.yml
  export PATH="$prefix/bin:$PATH"
}
