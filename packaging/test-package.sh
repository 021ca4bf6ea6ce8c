#!/usr/bin/env bash
# Tries the portable archive that packaging/package.sh has made, as someone with no Java would: from a
# folder with a space in its name, and with a home of its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/my tools" "$scratch/path"
tar -xzf target/dist/orrery-*-linux-*.tar.gz -C "$scratch/my tools"
for tool in bash cat cksum cut dirname ln locale mkdir readlink rm sed uname; do
  ln -s "$(command -v $tool)" "$scratch/path"
done
bare() {
  env -i HOME="$scratch" PATH="$scratch/.local/bin:$scratch/path" "$@"
}

[ -s "$scratch/my tools/orrery/lib/app/xsd/orrery-schema.xsd" ]
cp -r resources/sample "$scratch/my game"
cd "$scratch/my game"
bare "$scratch/my tools/orrery/bin/integrate"
[ -z "$(find -L "$scratch/.local" -type l)" ]
{
  bare orrery --version
  bare orrery check . --strict
  bare orrery set new_game.newgame.xml Haven crew=321
  bare orrery new-game new_game.newgame.xml -o first.save.xml
  bare orrery render first.save.xml -o picture.png
  bare orrery build . -o build
} 2>&1 | tee "$scratch/said"
grep -q '<crew>321</crew>' build/first.save.xml
[ -s picture.png ]
if grep -Eiq 'exception|^warning' "$scratch/said"; then
  exit 1
fi
bare "$scratch/my tools/orrery/bin/integrate" --remove
[ ! -L "$scratch/.local/bin/orrery" ]
echo "The portable archive works."
