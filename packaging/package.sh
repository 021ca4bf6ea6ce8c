#!/usr/bin/env bash
# Makes this system's installers in target/dist, each with its own Java: on Linux a .deb and a portable
# archive, on Windows an .msi, and on macOS a .dmg. See docs/install.md for the tools that each needs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${JAVA_HOME:+$JAVA_HOME/bin/}
case $(uname) in
  Linux) system=linux needs=(fakeroot dpkg-deb objcopy) ;;
  Darwin) system=macos needs=(hdiutil) ;;
  *) system=windows needs=(cygpath) ;;
esac
for tool in "${tools}jlink" "${tools}jpackage" "${needs[@]}"; do
  command -v "$tool" > /dev/null || { echo "Packaging needs '$tool', which is not on the path." >&2; exit 2; }
done

version=$(./orrery --version | tr -d '\r' | cut -d ' ' -f 2)
build=target/launcher
work=target/packaging
dist=target/dist
rm -rf "$work" "$dist"
mkdir -p "$work/app" "$work/javafx" "$dist"

cp "$build/orrery.jar" "$build"/lib/*.jar packaging/java-options LICENSE docs/licences.md resources/fonts/OFL.txt "$work/app"
cp -R xsd "$work/app"
date -u > "$work/app/built"
if [ $system = windows ]; then
  cp packaging/windows/orrery.cmd "$work/app"
else
  cp packaging/launch.sh "$work/app"
  [ $system = linux ] || cp packaging/installed-orrery "$work/app/orrery"
fi

echo "Linking a Java for Orrery $version..." >&2
# JavaFX's jars with no system in their names are empty. The runtime keeps bin/java, which the mesh reader runs in.
cp "$build"/javafx/javafx-*-*-*.jar "$work/javafx"
"${tools}jlink" --module-path "$work/javafx" --output "$work/runtime" --strip-debug --no-header-files --no-man-pages --compress=1 \
  --add-modules javafx.controls,javafx.fxml,java.desktop,java.logging,java.sql,jdk.charsets,jdk.management,jdk.unsupported,jdk.zipfs
"$work/runtime/bin/java" -Xshare:dump > /dev/null

about=(--app-version "$version" --vendor 'The Orrery authors' --copyright 'The Orrery authors, under the MIT licence'
  --description "An editor for a game's entity XML, with a live 3D view")
contents=(--input "$work/app" --main-jar orrery.jar --main-class org.orrery.app.Main --runtime-image "$work/runtime"
  --java-options -XX:+UseParallelGC)
while read -r option; do
  [[ $option != -* ]] || contents+=(--java-options "$option")
done < packaging/java-options

# Windows and macOS go by a name's last extension alone, and not every .xml file is ours to claim.
associate() {
  printf 'extension=%s\nmime-type=%s\ndescription=%s\n' "$1" "$2" "$3" > "$work/$1.properties"
  contents+=(--file-associations "$work/$1.properties")
}
if [ $system != linux ]; then
  associate ent application/x-orrery-entities+xml 'Group of parts'
  associate irr application/x-irrlicht-scene+xml 'Irrlicht scene'
fi

echo "Packing..." >&2
case $system in
  linux)
    "${tools}jpackage" --type app-image --name orrery --icon icons/orrery-256.png --dest "$work" "${about[@]}" "${contents[@]}"
    image=$work/orrery
    # The script takes the native launcher's place, as it tunes Java for the editor or for a command.
    cp packaging/installed-orrery "$image/bin/orrery"
    rm "$image/lib/libapplauncher.so"
    cp packaging/linux/integrate "$image/bin"
    mkdir "$image/lib/app/desktop"
    cp packaging/linux/orrery.{desktop,xml} icons/orrery-*.png "$image/lib/app/desktop"
    ./orrery --completion > "$image/lib/app/desktop/orrery.bash"
    tar -czf "$dist/orrery-$version-linux-$(uname -m).tar.gz" --owner=0 --group=0 -C "$work" orrery
    "${tools}jpackage" --type deb --name orrery --app-image "$image" --dest "$dist" "${about[@]}" --license-file LICENSE \
      --resource-dir packaging/linux/deb --linux-app-category devel
    for file in "$dist"/*; do
      [ "$(wc -c < "$file")" -lt 80000000 ] || { echo "$file is over the limit of 80 MB." >&2; exit 1; }
    done
    ;;
  macos)
    # macOS takes no version that starts with 0, so there the first number is always one higher.
    about[1]=$((${version%%.*} + 1)).${version#*.}
    "${tools}jpackage" --type dmg --name Orrery --icon icons/orrery.icns --dest "$dist" "${about[@]}" "${contents[@]}" \
      --mac-package-identifier org.orrery.editor
    mv "$dist"/*.dmg "$dist/orrery-$version-macos-$(uname -m).dmg"
    ;;
  windows)
    "${tools}jpackage" --type msi --name Orrery --icon icons/orrery.ico --dest "$dist" "${about[@]}" "${contents[@]}" \
      --win-menu --win-menu-group Orrery --win-dir-chooser --win-upgrade-uuid 6f0b7c52-3d8e-4a41-9c57-0e2f5b8d71a4
    ;;
esac
ls -l "$dist"
