#!/usr/bin/env bash
# Makes this system's packages in target/dist, each with its own Java: on Linux a .deb and a portable
# archive, on Windows a .zip and an .msi, and on macOS a .dmg. See docs/install.md for the tools that each needs.
# On Linux, given the folder of a JDK for Windows, it makes the .zip for Windows instead, by running that JDK under Wine.
set -euo pipefail
windows_jdk=${1:+$(realpath -m -- "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${JAVA_HOME:+$JAVA_HOME/bin/}
case $(uname) in
  Linux) system=linux needs=(fakeroot dpkg-deb objcopy) ;;
  Darwin) system=macos needs=(hdiutil) ;;
  *) system=windows mingw='' needs=(gcc windres) ;;
esac
platform=()
if [ -n "$windows_jdk" ]; then
  # shellcheck source=packaging/wine.sh
  . packaging/wine.sh
  require_packages mingw
  system=windows mingw=x86_64-w64-mingw32- needs=() platform=("${windows_libraries[@]}")
fi
for tool in "${tools}jlink" "${tools}jpackage" ${needs[@]+"${needs[@]}"}; do
  command -v "$tool" > /dev/null || { echo "Packaging needs '$tool', which is not on the path." >&2; exit 2; }
done

# Runs one of the programs of the JDK that goes into the package.
jdk() {
  if [ -n "$windows_jdk" ]; then
    "$wine" "$windows_jdk/bin/$1.exe" "${@:2}" | cat
  else
    "$tools$1" "${@:2}"
  fi
}

version=$(./orrery --version | tr -d '\r' | cut -d ' ' -f 2)
work=target/packaging
dist=target/dist
rm -rf "$work"
mkdir -p "$work/app" "$dist"

copy_dependencies() {
  mvn -B -q -Dlauncher ${platform[@]+"${platform[@]}"} dependency:copy-dependencies -DincludeScope=runtime "$@"
}
copy_dependencies -DexcludeGroupIds=org.openjfx -DoutputDirectory="$work/app"
copy_dependencies -DincludeGroupIds=org.openjfx -DoutputDirectory="$work/javafx"
# JavaFX's jars with no system in their names are empty.
find "$work/javafx" -type f ! -name 'javafx-*-*-*.jar' -delete

cp -R target/launcher/orrery.jar packaging/java-options packaging/licences xsd LICENSE docs/licences.md "$work/app"
cp resources/fonts/OFL.txt "$work/app/licences"
date -u > "$work/app/built"
if [ $system = windows ]; then
  cp packaging/windows/orrery.cmd "$work/app"
else
  cp packaging/launch.sh "$work/app"
  [ $system = linux ] || cp packaging/installed-orrery "$work/app/orrery"
fi

echo "Linking a Java for Orrery $version..." >&2
# The runtime keeps bin/java, which the mesh reader runs in.
jdk jlink --module-path "$work/javafx" --output "$work/runtime" --strip-debug --no-header-files --no-man-pages --compress=1 \
  --add-modules javafx.controls,javafx.fxml,java.desktop,java.logging,java.sql,jdk.charsets,jdk.management,jdk.unsupported,jdk.zipfs
${windows_jdk:+"$wine"} "$work/runtime/bin/java${windows_jdk:+.exe}" -Xshare:dump > /dev/null

about=(--app-version "$version" --vendor 'The Orrery authors' --copyright 'The Orrery authors, under the MIT licence'
  --description "An editor for a game's entity XML, with a live 3D view")
contents=(--input "$work/app" --main-jar orrery.jar --main-class org.orrery.app.Main --runtime-image "$work/runtime"
  --java-options -XX:+UseParallelGC)
while read -r option; do
  [[ $option != -* ]] || contents+=(--java-options "$option")
done < packaging/java-options

# Windows and macOS go by a name's last extension alone, and not every .xml file is ours to claim.
associations=()
associate() {
  printf 'extension=%s\nmime-type=%s\ndescription=%s\n' "$1" "$2" "$3" > "$work/$1.properties"
  associations+=(--file-associations "$work/$1.properties")
}
associate ent application/x-orrery-entities+xml 'Group of parts'
associate irr application/x-irrlicht-scene+xml 'Irrlicht scene'

echo "Packing..." >&2
case $system in
  linux)
    jdk jpackage --type app-image --name orrery --icon icons/orrery-256.png --dest "$work" "${about[@]}" "${contents[@]}"
    image=$work/orrery
    # The script takes the native launcher's place, as it tunes Java for the editor or for a command.
    cp packaging/installed-orrery "$image/bin/orrery"
    rm "$image/lib/libapplauncher.so"
    cp packaging/linux/integrate "$image/bin"
    mkdir "$image/lib/app/desktop"
    cp packaging/linux/orrery.{desktop,xml} icons/orrery-*.png "$image/lib/app/desktop"
    ./orrery --completion > "$image/lib/app/desktop/orrery.bash"
    tar -czf "$dist/orrery-$version-linux-$(uname -m).tar.gz" --owner=0 --group=0 -C "$work" orrery
    rm -f "$dist"/*.deb
    jdk jpackage --type deb --name orrery --app-image "$image" --dest "$dist" "${about[@]}" --license-file LICENSE \
      --resource-dir packaging/linux/deb --linux-app-category devel
    ;;
  macos)
    # macOS takes no version that starts with 0, so there the first number is always one higher.
    about[1]=$((${version%%.*} + 1)).${version#*.}
    jdk jpackage --type dmg --name Orrery --icon icons/orrery.icns --dest "$work" "${about[@]}" "${contents[@]}" \
      "${associations[@]}" --mac-package-identifier org.orrery.editor
    mv "$work"/*.dmg "$dist/orrery-$version-macos-$(uname -m).dmg"
    ;;
  windows)
    jdk jpackage --type app-image --name Orrery --dest "$work" "${about[@]}" "${contents[@]}"
    image=$work/Orrery
    # Our launcher takes the place of the JDK's. launcher.c says why.
    rm -f "$image"/Orrery.exe "$image"/app/Orrery.cfg "$image"/runtime/bin/*.exe
    "${mingw}windres" packaging/windows/launcher.rc "$work/resources.o"
    headers=${windows_jdk:-$(dirname "$(command -v "${tools}jlink")")/..}/include
    build_launcher() {
      "${mingw}gcc" -O2 -s -Wall -Wextra -Werror -I"$headers" -I"$headers/win32" packaging/windows/launcher.c "$work/resources.o" "$@"
    }
    build_launcher -o "$image/Orrery.exe" -mwindows
    build_launcher -o "$image/orrery-cli.exe"
    build_launcher -o "$image/runtime/bin/java.exe" -DPLAIN_JAVA
    "${tools}jar" --create --no-manifest --file "$dist/orrery-$version-windows-x86_64.zip" -C "$work" Orrery
    # WiX, which makes the .msi, needs Windows itself.
    if [ -z "$windows_jdk" ]; then
      rm -f "$dist"/*.msi
      jdk jpackage --type msi --name Orrery --icon icons/orrery.ico --app-image "$image" --dest "$dist" "${about[@]}" "${associations[@]}" \
        --win-menu --win-menu-group Orrery --win-dir-chooser --win-upgrade-uuid 6f0b7c52-3d8e-4a41-9c57-0e2f5b8d71a4
    fi
    ;;
esac
for file in "$dist"/*; do
  [ "$(wc -c < "$file")" -lt 80000000 ] || { echo "$file is over the limit of 80 MB." >&2; exit 1; }
done
ls -l "$dist"
