# shellcheck shell=bash
# Sourced by scripts that drive the real window. It starts a private X server with a window manager, gives the
# editor empty settings and data folders, and cleans up on exit.

# shellcheck source=.ci/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/common.sh"
: "${MAZEWRIGHT:?set MAZEWRIGHT to the program}"
scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
export WINIT_X11_SCALE_FACTOR=${WINIT_X11_SCALE_FACTOR:-1} DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY
clean_up() {
  # shellcheck disable=SC2046
  kill $(jobs -p) 2>/dev/null || true
  wait
  rm -rf "$scratch"
}
trap clean_up EXIT

Xvfb -displayfd 3 -nolisten tcp -screen 0 "${SCREEN:-1400x900}x24" 3>"$scratch/display" 2>/dev/null &
await test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
await test -e "$scratch/managed"

start() {
  "$MAZEWRIGHT" "$@" &
  editor=$!
  await xdotool search --onlyvisible --name ' - Mazewright$'
  window=$(xdotool search --onlyvisible --name ' - Mazewright$')
  xdotool windowactivate --sync "$window"
  sleep 1
}

crash() { kill -9 "$editor"; wait "$editor" 2>/dev/null || true; }
titled() { [ "$(xdotool getwindowname "$window")" = "$1 - Mazewright" ]; }
keys() { for key in "$@"; do xdotool key "$key"; sleep 0.3; done; }
point() { xdotool mousemove --window "$window" "$1" "$2"; sleep 0.15; }
click() { point "$1" "$2"; xdotool click "${3:-1}"; sleep 0.3; }
drag() { point "$1" "$2"; xdotool mousedown 1; point "$3" "$4"; xdotool mouseup 1; sleep 0.3; }
shot() { sleep 0.4; timeout 30 import -window "$window" -strip "$1"; }

# Runs a command by its name in the command palette.
run() { keys ctrl+k; xdotool type "$1"; sleep 0.3; keys Return; }

# Types a path into the native file dialog. The key that selects its path field is ctrl+l to open, ctrl+a to save.
choose() {
  await xdotool search --onlyvisible --class zenity
  xdotool windowactivate --sync "$(xdotool search --onlyvisible --class zenity | tail -n 1)"
  sleep 1
  keys "$1"
  xdotool type "$2"
  sleep 0.5
  keys Return
  await sh -c '! xdotool search --onlyvisible --class zenity'
  xdotool windowactivate --sync "$window"
  sleep 0.5
}
