# shellcheck shell=bash
# Makes the folder $scratch and, on Linux, a display with a window manager, for as long as the shell
# lasts. It installs the system packages that this needs. Sourced from the top of the checkout.

# shellcheck source=packaging/system-packages.sh
. packaging/system-packages.sh
require_packages opengl window tests

# Starts a display, with the given name such as :7 or else a free one, and sets DISPLAY. Fails if
# the name is taken.
start_display() {
  # -r turns off key repeat, as on a busy machine a test may hold a key long enough to repeat it.
  Xvfb "$@" -r -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp 3> "$scratch/display" 2> "$scratch/log" &
  started+=($!)
  read -r number < "$scratch/display" || return 1
  export DISPLAY=:$number
  # Popups get no keyboard without a window manager.
  XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch \
    openbox --startup "sh -c 'echo > $scratch/managed'" >> "$scratch/log" 2>&1 &
  started+=($!)
  read -r -t 60 <> "$scratch/managed"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if [ "$(uname)" = Linux ]; then
  export LC_ALL=C.UTF-8
  started=()
  trap 'kill "${started[@]}" 2> /dev/null || true; rm -rf "$scratch"' EXIT
  mkfifo "$scratch/display" "$scratch/managed"
  start_display || { cat "$scratch/log" >&2; exit 2; }
fi
