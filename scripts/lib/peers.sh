# shellcheck shell=bash
# Sourced by the other scripts: finds, or installs, the programs that tests and benchmarks use.

# Debian keeps GNU Go here.
export PATH="$PATH:/usr/games"
# shellcheck disable=SC2034
gnugo="gnugo --mode gtp --chinese-rules --positional-superko"

# Installs Debian packages, where that takes no password.
apt_install() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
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
