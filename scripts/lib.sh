# shellcheck shell=bash
# Shared by the other scripts: finds or installs the tools, and puts them on PATH.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/offset-lab"
WASM_TARGET=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
CONDA_PACKAGES=(rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" "trunk=$TRUNK_VERSION" binaryen=121)

has() { command -v "$1" >/dev/null; }

die() {
  printf '%s\n' "$@" >&2
  exit 1
}

has_wasm_rust() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

conda_installer() { command -v micromamba || command -v mamba || command -v conda; }

use_conda() {
  local installer
  if [ ! -x "$TOOLS/conda/bin/trunk" ]; then
    installer=$(conda_installer) || return 1
    echo "Installing Rust, Trunk and Binaryen from conda-forge into $TOOLS/conda" >&2
    "$installer" create --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "${CONDA_PACKAGES[@]}" >&2 || return 1
  fi
  PATH="$TOOLS/conda/bin:$PATH"
}

# A working toolchain if there is one, else rustup, else conda-forge.
need_rust() {
  has_wasm_rust && return
  if [ ! -x "$TOOLS/conda/bin/trunk" ] && has rustup && rustup target add "$WASM_TARGET" 2>/dev/null; then
    has_wasm_rust && return
  fi
  use_conda || die "Rust 1.95 or later with the $WASM_TARGET target is needed." \
    "Install rustup (https://rustup.rs) or micromamba, and run this again."
}

# cargo_tool CRATE VERSION BINARY
cargo_tool() {
  local root="$TOOLS/$3-$2"
  if [ ! -x "$root/bin/$3" ]; then
    echo "Building $1 $2 into $root (once, a few minutes)" >&2
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet --locked "$1" --version "$2" --bin "$3" --root "$root"
  fi
  PATH="$root/bin:$PATH"
}

need_web_tools() {
  need_rust
  has cc || die "A C compiler is needed as Rust's linker. Install build-essential, or Xcode's command line tools."
  has trunk || use_conda || cargo_tool trunk "$TRUNK_VERSION" trunk
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] || cargo_tool wasm-bindgen-cli "$bindgen" wasm-bindgen
  # Without a wasm-opt of its own, Trunk downloads one.
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  export PATH
}

can_use_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

apt_install() {
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# debian_package BINARY PACKAGE
debian_package() {
  has "$1" && return
  if can_use_apt; then apt_install "$2"; fi
  has "$1" || die "$1 is needed and is not on PATH. Install it (Debian: apt-get install $2), and run this again."
}

need_browser_tools() {
  has npm || die "Node.js 20 or later is needed for the browser tests. Install it, and run this again."
  [ -n "${CHROMIUM:-}" ] || debian_package chromium chromium
  # Tests that a page fits its screen were written with the fonts that the styles name first.
  if can_use_apt && ! dpkg -s fonts-inter fonts-jetbrains-mono >/dev/null 2>&1; then
    apt_install fonts-inter fonts-jetbrains-mono
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}
