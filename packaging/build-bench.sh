#!/usr/bin/env bash
# Builds Orrery and its benchmark in the given checkout. In that checkout,
# "java @target/bench/options CLASS" then runs a class of the benchmark.
set -euo pipefail
cd "$1"
./orrery --help > /dev/null

classes='target/launcher/orrery.jar:target/launcher/lib/*'
javafx=(--module-path target/launcher/javafx --add-modules 'javafx.controls,javafx.fxml')
rm -rf target/bench
mkdir -p target/bench/classes
find src/bench/java -name '*.java' -exec javac -proc:none -encoding UTF-8 "${javafx[@]}" -cp "$classes" -d target/bench/classes {} +
echo 'Premain-Class: org.orrery.bench.FirstFrame' > target/bench/manifest
jar --create --file target/bench/bench.jar --manifest target/bench/manifest -C target/bench/classes .

# Java expands no wildcard in an options file, so the libraries are listed.
{
  cat packaging/java-options
  printf '%s\n' -XX:+UseParallelGC "${javafx[@]}" -cp
  printf '%s:' target/launcher/orrery.jar target/launcher/lib/*.jar
  echo target/bench/bench.jar
} > target/bench/options
