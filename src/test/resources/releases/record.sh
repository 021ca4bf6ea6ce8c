#!/usr/bin/env bash
# Runs the commands of RELEASE/commands.txt with a released launcher, each on a fresh copy of RELEASE.
# It rewrites that file with what they print, and keeps the files that they write in RELEASE/written.
set -euo pipefail
release=$(cd "${1:?usage: record.sh RELEASE LAUNCHER}" && pwd)
launcher=$(realpath "${2:?usage: record.sh RELEASE LAUNCHER}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
set -f

rm -rf "$release/written"
number=0
sed -n 's/^\$ orrery //p' "$release/commands.txt" > "$scratch/commands"
while read -r command; do
  number=$((number + 1))
  rm -rf "$scratch/copy" && cp -r "$release" "$scratch/copy"
  echo "\$ orrery $command"
  status=0
  # shellcheck disable=SC2086 # The command is a list of words.
  (cd "$scratch/copy" && "$launcher" ${command//.\//$scratch/copy/} 2> /dev/null < /dev/null) |
    sed "s#$scratch/copy/#./#g" || status=$?
  echo "exit $status"
  (cd "$scratch/copy" && find . -type f) | while read -r file; do
    cmp -s "$scratch/copy/$file" "$release/$file" || install -D -m 644 "$scratch/copy/$file" "$release/written/$number/$file"
  done
done < "$scratch/commands" > "$scratch/transcript"
cp "$scratch/transcript" "$release/commands.txt"
