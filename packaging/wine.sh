# shellcheck shell=bash disable=SC2034
# Sets Wine up for the scripts that run Windows programs on Linux. Sourced from the top of the checkout.
# Wine gets a folder of its own, so the user's Wine is left alone. That folder holds a link to the whole
# file system, so it is kept out of the checkout, which tests and tools search.

if [ -n "${windows_jdk:-}" ] && [ ! -f "$windows_jdk/bin/jlink.exe" ]; then
  echo "'$windows_jdk' is not a JDK for Windows: it has no bin/jlink.exe." >&2
  exit 2
fi

# shellcheck source=packaging/system-packages.sh
. packaging/system-packages.sh
require_packages wine

export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/orrery-wine WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# Orrery needs neither .NET nor a browser, and Wine must not add entries to the user's menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Debian's "wine" complains at every start if the 32-bit half is not installed, which Orrery does not need.
wine=$(command -v /usr/lib/wine/wine64 || command -v wine)

if [ ! -d "$WINEPREFIX/drive_c" ]; then
  mkdir -p "$WINEPREFIX"
  DISPLAY='' "$wine" wineboot -i > /dev/null 2>&1
fi

# Maven's options for the Windows builds of the libraries that have native code.
windows_libraries=(-Djavafx.platform=win -Dlwjgl.natives=natives-windows)
