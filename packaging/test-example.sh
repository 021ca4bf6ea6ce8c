#!/usr/bin/env bash
# Builds examples/embedded-game against the Orrery that `mvn install` left, and runs it. It must print
# what docs/runtime.md shows, with none of the editor's libraries in reach. Arguments go to Maven.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

example=examples/embedded-game
built=$example/target

fail() {
  echo "The example game $1" >&2
  exit 1
}

rm -rf "$built"
if ! mvn -B -q -f "$example/pom.xml" compile exec:exec -Dexec.outputFile=target/output.txt \
  org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath \
  -Dmdep.outputFile=target/classpath.txt -Dmdep.pathSeparator=: -Dmdep.prefix=lib -Dmdep.fileSeparator=/ "$@"; then
  [ ! -f "$built/output.txt" ] || cat "$built/output.txt" >&2
  fail "did not build or run."
fi

jars=$(tr ':' '\n' < "$built/classpath.txt")
if grep -iE 'javafx|lwjgl' <<< "$jars" >&2; then
  fail "has JavaFX or LWJGL on its class path."
fi
[[ $(grep /orrery- <<< "$jars") =~ ^lib/orrery-[^/]*-runtime\.jar$ ]] ||
  fail "must use the runtime jar, and no other of Orrery's."

awk '/^```/ { shown = /^```text/; next } shown' docs/runtime.md |
  diff -u --strip-trailing-cr - "$built/output.txt" >&2 ||
  fail "does not print what docs/runtime.md shows."
echo "The example game runs on the installed runtime."
