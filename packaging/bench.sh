#!/usr/bin/env bash
# Runs the benchmark on a display of its own, and prints its figures as Markdown. See --help.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=packaging/own-display.sh
. packaging/own-display.sh
./orrery --help > /dev/null

build=$PWD/target/launcher
classes="$build/orrery.jar:$build/lib/*"
javafx=(--module-path "$build/javafx" --add-modules 'javafx.controls,javafx.fxml')
rm -rf target/bench
mkdir -p target/bench/classes
find src/bench/java -name '*.java' -exec javac -proc:none -encoding UTF-8 "${javafx[@]}" -cp "$classes" -d target/bench/classes {} +
echo 'Premain-Class: org.orrery.bench.FirstFrame' > target/bench/manifest
jar --create --file target/bench/bench.jar --manifest target/bench/manifest -C target/bench/classes .

export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
java @packaging/java-options -XX:+UseParallelGC "${javafx[@]}" -cp "$classes:target/bench/bench.jar" org.orrery.bench.Bench "$scratch" "$@"
