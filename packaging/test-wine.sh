#!/usr/bin/env bash
# Runs the tests below the window, and the main job in the real window, with a JDK for Windows under Wine.
#   packaging/test-wine.sh WINDOWS_JDK [PATTERN]
# A pattern is a regular expression for the names of the test classes to run instead, such as 'Save.*Test'.
# The tests that need git are skipped unless WINEPATH leads to a git.exe and its sh.exe.
set -euo pipefail
[ $# -ge 1 ] || { echo "Usage: $0 WINDOWS_JDK [PATTERN]" >&2; exit 2; }
windows_jdk=$(realpath -m -- "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=packaging/wine.sh
. packaging/wine.sh
# shellcheck source=packaging/own-display.sh
. packaging/own-display.sh

lib=target/wine/lib
rm -rf "$lib"
mvn -B -q '-Pquick,!checks' "${windows_libraries[@]}" test-compile dependency:copy-dependencies dependency:copy \
  -DoutputDirectory="$lib" -Dartifact=org.junit.platform:junit-platform-console-standalone:1.13.4

# Wine's drive Z: is the whole file system. Some tests start Java in another folder, so the class path is absolute.
build=Z:$PWD/target/quick
classes='(?!.*\.ui\.window\.).*Test|.*\.MainJobTest'
[ $# -lt 2 ] || classes=".*\\.($2)"
# JavaFX draws in software, as Wine's Direct3D can leave the window black. The viewport still uses OpenGL.
"$wine" "$windows_jdk/bin/java.exe" -Xmx2g -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dprism.order=sw \
  -Dtestfx.robot.move_max_count=6 -cp "$build/classes;$build/test-classes;Z:$PWD/$lib/*" \
  org.junit.platform.console.ConsoleLauncher execute --scan-classpath "$build/test-classes" --include-classname "$classes" \
  --fail-if-no-tests --details summary --disable-banner --reports-dir target/wine/reports < /dev/null 2>&1 | cat
