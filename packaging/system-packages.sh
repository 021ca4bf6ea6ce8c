# shellcheck shell=bash
# Finds and installs the Linux packages that Orrery and its tests need. Sourced, not run.
# The groups are: opengl (drawing), window (the editor), tests (a display of their own, and
# the games' XML parsers with a compiler, to check what they read), wine (running Windows programs) and
# mingw (compiling them).

has_library() {
  [ -n "${known_libraries:-}" ] || known_libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2> /dev/null || true)
  # A system whose libraries cannot be listed is given the benefit of the doubt.
  [ -z "$known_libraries" ] || [[ $known_libraries == *"$1"* ]]
}

# Any vendor's EGL driver will do; Mesa's is installed only where there is none.
has_egl_driver() {
  has_library libEGL_
}

has_font() {
  [ -n "$(find /usr/share/fonts /usr/local/share/fonts -name '*.[ot]tf' -print -quit 2> /dev/null)" ]
}

has_program() {
  command -v "$1" > /dev/null
}

has_header() {
  [ -f "/usr/include/$1" ] || [ -f "/usr/local/include/$1" ]
}

package_manager() {
  for manager in apt-get dnf pacman; do
    if has_program "$manager"; then
      echo "$manager"
      return
    fi
  done
}

# Takes a test, then the packages that satisfy it for apt-get, dnf and pacman.
need() {
  $1 && return
  case $(package_manager) in
    dnf) missing="$missing $3" ;;
    pacman) missing="$missing $4" ;;
    *) missing="$missing $2" ;;
  esac
}

# Sets $missing to the packages that the named groups lack.
find_missing() {
  missing=
  [ "$(uname)" = Linux ] || return 0
  for group in "$@"; do
    case $group in
      opengl)
        need "has_library libEGL.so.1" libegl1 libglvnd-egl libglvnd
        need "has_library libGL.so.1" libgl1 libglvnd-glx libglvnd
        need has_egl_driver "libegl-mesa0 libgl1-mesa-dri" "mesa-libEGL mesa-dri-drivers" mesa
        ;;
      window)
        need "has_library libgtk-3.so.0" libgtk-3-0 gtk3 gtk3
        need "has_library libXtst.so.6" libxtst6 libXtst libxtst
        need "has_library libXxf86vm.so.1" libxxf86vm1 libXxf86vm libxxf86vm
        need has_font fonts-dejavu-core dejavu-sans-fonts ttf-dejavu
        ;;
      tests)
        need "has_program Xvfb" xvfb xorg-x11-server-Xvfb xorg-server-xvfb
        need "has_program openbox" openbox openbox openbox
        need "has_program g++" g++ gcc-c++ gcc
        need "has_header tinyxml.h" libtinyxml-dev tinyxml-devel tinyxml
        need "has_header irrlicht/irrlicht.h" libirrlicht-dev irrlicht-devel irrlicht
        ;;
      wine)
        need "has_program wine" "wine wine64 fonts-wine" wine wine
        need "has_program unzip" unzip unzip unzip
        ;;
      mingw)
        need "has_program x86_64-w64-mingw32-gcc" gcc-mingw-w64-x86-64-win32 mingw64-gcc mingw-w64-gcc
        ;;
    esac
  done
}

# Prints the command that installs $missing, for a shell that is root or can use sudo.
install_command() {
  local as_root=
  [ "$(id -u)" = 0 ] || as_root='sudo '
  case $(package_manager) in
    dnf) echo "${as_root}dnf install -y$missing" ;;
    pacman) echo "${as_root}pacman -S --needed --noconfirm$missing" ;;
    *) echo "${as_root}apt-get update -qq && ${as_root}apt-get install -y -qq --no-install-recommends$missing" ;;
  esac
}

install_missing() {
  [ -n "$(package_manager)" ] || return 1
  echo "Installing:$missing" >&2
  DEBIAN_FRONTEND=noninteractive bash -c "$(install_command)" >&2 < /dev/null
}

# Installs what the groups lack, or prints the command and exits.
require_packages() {
  find_missing "$@"
  if [ -n "$missing" ] && ! install_missing; then
    echo "This needs system packages. To install them, run:" >&2
    echo "  $(install_command)" >&2
    exit 2
  fi
}

# Installs what the groups lack: as root at once, at a terminal after asking. Otherwise it prints
# the command. Orrery goes on either way, and says what it cannot do.
offer_packages() {
  find_missing "$@"
  [ -n "$missing" ] || return 0
  local answer=n
  if [ "$(id -u)" = 0 ]; then
    answer=y
  elif [ -t 0 ] && [ -t 2 ] && has_program sudo; then
    read -r -p "Orrery needs these system packages:$missing. Install them now? [Y/n] " answer || answer=n
  fi
  if [[ ${answer:-y} != [Yy]* ]] || ! install_missing; then
    echo "Orrery lacks some system libraries. To install them, run:" >&2
    echo "  $(install_command)" >&2
  fi
}
