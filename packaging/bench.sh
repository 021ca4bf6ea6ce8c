#!/usr/bin/env bash
# Runs the benchmark on a display of its own, and prints its figures as Markdown. See --help.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=packaging/own-display.sh
. packaging/own-display.sh
packaging/build-bench.sh .

# This display keeps its pixels in a file, in which the benchmark sees when they change.
if [ "$(uname)" = Linux ]; then
  start_display -fbdir "$scratch"
  export ORRERY_BENCH_SCREEN=$scratch/Xvfb_screen0
fi

export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
java @target/bench/options org.orrery.bench.Bench "$scratch" "$@"
