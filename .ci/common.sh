# shellcheck shell=bash
# Sourced by the other scripts here.

project=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
target=${CARGO_TARGET_DIR:-$project/target}
mkdir -p "$target"
target=$(realpath "$target")
# shellcheck disable=SC2034
window_packages=(libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1 libgl1-mesa-dri)

# Installs those of these Debian or Ubuntu packages that are missing.
install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Puts packages from conda-forge into a folder under target/tools, once.
install_from_conda() {
  local folder=$target/tools/$1
  [ -e "$folder/installed" ] && return
  command -v micromamba >/dev/null || { echo "$0 needs micromamba to install $1. See mamba.readthedocs.io." >&2; return 1; }
  micromamba create -q -y -p "$folder" -c conda-forge "${@:2}"
  touch "$folder/installed"
}

# Runs a command until it succeeds, for up to half a minute.
await() {
  for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
  echo "gave up waiting for: $*" >&2
  return 1
}

# Checks a Python expression of `r`: the JSON on standard input.
holds() { python3 -c 'import json, sys; r = json.load(sys.stdin); assert eval(sys.argv[1]), str(r)[-900:]' "$1"; }
