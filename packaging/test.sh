#!/usr/bin/env bash
# Runs every test and check. On Linux it first installs the system packages that it lacks, and gives
# the window tests a display of their own. Arguments go to Maven. Unless -Dtest= picks tests, it
# ends by installing Orrery in the local Maven repository and running the example game against that.
# A first argument of "quick" leaves out the window tests, the checks and the example game.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=packaging/own-display.sh
. packaging/own-display.sh

for argument in "$@"; do
  if [[ $argument == -Dtest=* && $1 != quick ]]; then
    mvn -B --no-transfer-progress verify "$@"
    exit
  fi
done

# The tests run in two processes, each with its own pointer and keyboard. Maven appends 1 or 2 to
# the name of the displays.
if [ "$(uname)" = Linux ]; then
  for prefix in {20..40}; do
    if start_display ":${prefix}1" && start_display ":${prefix}2"; then
      export ORRERY_TEST_DISPLAYS=:$prefix
      break
    fi
  done
fi

if [ "${1:-}" = quick ]; then
  mvn -B --no-transfer-progress test '-Pquick,!checks' "${@:2}"
  exit
fi

mvn -B --no-transfer-progress install "$@"
packaging/test-example.sh "$@"
