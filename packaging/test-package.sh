#!/usr/bin/env bash
# Tries a portable archive that packaging/package.sh has made, as someone with no Java would: from a
# folder with spaces and accents in its name, and with a home of its own. With the argument "windows"
# it tries the .zip under Wine, and git's merge driver too if WINEPATH leads to a git.exe.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C.UTF-8

if [ "${1:-}" = windows ]; then
  # shellcheck source=packaging/own-display.sh
  . packaging/own-display.sh
  # shellcheck source=packaging/wine.sh
  . packaging/wine.sh
  tools="$scratch/Program Files (x86)/Żółć 工具"
  mkdir -p "$tools"
  unzip -q target/dist/orrery-*-windows-x86_64.zip -d "$tools"
  # A Java game's folder has its own Java, which Orrery must not take for its own.
  mkdir -p "$tools/jre/bin"
  touch "$tools/jre/bin/java.dll"
  app=$tools/Orrery/app
  orrery() {
    "$wine" "$tools/Orrery/orrery-cli.exe" "$@" < /dev/null
  }
else
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  tools="$scratch/my tools/Żółć 工具"
  mkdir -p "$tools" "$scratch/path"
  tar -xzf target/dist/orrery-*-linux-*.tar.gz -C "$tools"
  app=$tools/orrery/lib/app
  for tool in bash cat cksum cut dirname ln locale mkdir readlink rm sed uname; do
    ln -s "$(command -v $tool)" "$scratch/path"
  done
  bare() {
    env -i HOME="$scratch" PATH="$scratch/.local/bin:$scratch/path" "$@"
  }
  orrery() {
    bare orrery "$@"
  }
  bare "$tools/orrery/bin/integrate"
  [ -z "$(find -L "$scratch/.local" -type l)" ]
fi
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

[ -s "$app/xsd/orrery-schema.xsd" ]
[ -s "$app/licences/OFL.txt" ]
diff -r -x OFL.txt packaging/licences "$app/licences"

cp -r resources/sample "$scratch/my игра"
cd "$scratch/my игра"
name='Гавань "港" *🚀%PATH%'
{
  orrery --version
  orrery check . --strict
  orrery set new_game.newgame.xml Haven crew=321 "name=$name"
  orrery new-game new_game.newgame.xml -o first.save.xml
  orrery simulate first.save.xml --seconds 1
  orrery render first.save.xml -o 絵.png
  orrery build . -o build
} 2>&1 | tee "$scratch/said"
grep -q '<crew>321</crew>' build/first.save.xml
grep -qF "<name>$name</name>" build/first.save.xml
grep -q '^pilot.lua' "$scratch/said"
[ -s 絵.png ]
[ "$(grep -Eci 'exception|warning' "$scratch/said")" = 0 ]

if [ "${1:-}" != windows ]; then
  bare "$tools/orrery/bin/integrate" --remove
  [ ! -L "$scratch/.local/bin/orrery" ]
  echo "The portable archive works."
  exit
fi

[[ $(ORRERY_JAVA_OPTIONS='-Da=b -Xmx1k' orrery --version 2>&1) == *'Too small maximum heap'* ]]
cp first.save.xml 'sävé игра.save.xml'
[[ $(WINEPATH="Z:${app//\//\\}" "$wine" cmd /c orrery show 'sävé игра.save.xml' < /dev/null) == *Гавань* ]]

# Under Wine, git crashes if it prints to a Unix pipe.
git() {
  local status=0
  "$wine" git -c user.name=Test -c user.email=test@example.invalid "$@" < /dev/null > "$scratch/git" 2>&1 || status=$?
  cat "$scratch/git"
  return $status
}
if git init -q . > /dev/null; then
  orrery git-setup
  git add .
  git commit -qm base
  git checkout -qb theirs
  orrery set 'sävé игра.save.xml' "$name" crew=7
  git commit -qam theirs
  git checkout -qb ours HEAD~
  orrery set 'sävé игра.save.xml' "$name" name=Port
  git commit -qam ours
  [[ $(git check-attr merge 'sävé игра.save.xml') == *'merge: orrery'* ]]
  git merge --no-edit theirs
  grep -A9 "<name>Port<" 'sävé игра.save.xml' | grep -q "<crew>7<"
else
  echo "The merge driver was not tried, as Wine finds no git.exe."
fi
echo "The archive for Windows works under Wine."
