# shellcheck shell=bash disable=SC2154
# Starts Java for the editor or a command. Sourced by the checkout's launcher and by the installed one, which set:
#   java      the program
#   common    Java's options for every run, with the class path
#   editor    more of them for the editor
#   archives  a folder for this build's archives of loaded classes

opens_editor() {
  case ${1:-} in
    check | show | query | explain | conflicts | set | new-game | simulate | render | build | rename | file | definitions | convert | diff | merge | git-setup | -*) return 1 ;;
  esac
}

launch() {
  local options archive typical=false
  if opens_editor "$@"; then
    options=("${editor[@]}")
    archive=$archives/editor.jsa
    if [ $# -le 1 ] && [ -e "${1:-.}" ] && { [ -n "${DISPLAY:-}" ] || [ "$(uname)" != Linux ]; }; then
      typical=true
    fi
    # Java 17 refuses to start if it is to archive modules whose path a URL would escape, as it does a space.
    if [[ $(printf %s "${editor[@]}") == *[!A-Za-z0-9/:=,._-]* ]]; then
      typical=false
    fi
  else
    options=(-XX:TieredStopAtLevel=1)
    archive=$archives/commands.jsa
    if [ "$1" = check ] && [ -e "${2:-}" ]; then
      typical=true
    fi
  fi

  # An archive of loaded classes halves the start. The first typical run writes it as it ends.
  if [ -f "$archive" ]; then
    options+=("-XX:SharedArchiveFile=$archive")
  elif $typical && [ -z "${ORRERY_JAVA_OPTIONS:-}" ] && mkdir -p "$archives" 2> /dev/null && [ -w "$archives" ]; then
    options+=("-XX:ArchiveClassesAtExit=$archive")
  fi
  [[ ${ORRERY_JAVA_OPTIONS:-} == *-XX:+Use*GC* ]] || options+=(-XX:+UseParallelGC)

  if [ "$(uname)" = Linux ]; then
    # In the C locale Java cannot read arguments or file names beyond ASCII.
    [ "$(locale charmap 2> /dev/null)" = UTF-8 ] || export LC_ALL=C.UTF-8
    # With no session bus, GTK's file chooser would complain of each setting that it cannot store.
    if [ -z "${DBUS_SESSION_BUS_ADDRESS:-}" ] && [ ! -S "${XDG_RUNTIME_DIR:-}/bus" ]; then
      export GSETTINGS_BACKEND=memory NO_AT_BRIDGE=1
    fi
  fi

  # shellcheck disable=SC2086 # ORRERY_JAVA_OPTIONS is a list of words.
  exec "$java" "${options[@]}" "${common[@]}" ${ORRERY_JAVA_OPTIONS:-} org.orrery.app.Main "$@"
}
