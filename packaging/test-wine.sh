#!/usr/bin/env bash
# Runs the tests below the window, and the main job in the real window, with a JDK for Windows under Wine.
#   packaging/test-wine.sh WINDOWS_JDK [PATTERN]
# A pattern is a regular expression for the names of the test classes to run instead, such as 'Save.*Test'.
set -euo pipefail
[ $# -ge 1 ] || { echo "Usage: $0 WINDOWS_JDK [PATTERN]" >&2; exit 2; }
windows_jdk=$(realpath -m -- "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck source=packaging/own-display.sh
. packaging/own-display.sh
# shellcheck source=packaging/wine.sh
. packaging/wine.sh
require_windows_jdk "$windows_jdk"

lib=target/wine/lib
rm -rf "$lib"
mvn -B -q '-Pquick,!checks' "${windows_libraries[@]}" test-compile dependency:copy-dependencies dependency:copy \
  -DoutputDirectory="$lib" -Dartifact=org.junit.platform:junit-platform-console-standalone:1.13.4

classes='(?!.*\.ui\.window\.).*Test|.*\.MainJobTest'
[ $# -lt 2 ] || classes=".*\\.($2)"
# Wine's Direct3D leaves the window black, so JavaFX draws in software. The viewport still uses OpenGL.
"$wine" "$windows_jdk/bin/java.exe" -Xmx2g -XX:+UseParallelGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dprism.order=sw \
  -Dtestfx.robot.move_max_count=6 -cp "target/quick/classes;target/quick/test-classes;$lib/*" \
  org.junit.platform.console.ConsoleLauncher execute --scan-classpath target/quick/test-classes --include-classname "$classes" \
  --fail-if-no-tests --details summary --disable-banner --reports-dir target/wine/reports < /dev/null 2>&1 | cat
