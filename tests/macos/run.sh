#!/usr/bin/env bash
# Usage: tests/macos/run.sh
# Compiles the game against the macOS headers that Zig carries, and installs it as an app bundle.
# There is no Mac's SDL to link with, and nothing is run. Needs micromamba, and Debian or Ubuntu.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

folder=$root/build-macos
sources=$root/build-sources
conda_package "$folder/zig" zig=0.15
"$root/scripts/packages" play test ci
"$root/scripts/sources" zlib libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer
build_sounds

# SDL's sources, unlike this system's headers, have its settings for macOS.
export PKG_CONFIG_LIBDIR=$folder/pkgconfig PKG_CONFIG_PATH=
describe_library zlib "$sources/zlib"
describe_library sdl2 "$sources/libsdl2/include"
describe_library SDL2_ttf "$sources/libsdl2-ttf"
describe_library SDL2_image "$sources/libsdl2-image"
describe_library SDL2_mixer "$sources/libsdl2-mixer/include"

export PATH=$folder/zig/bin:$PATH ZIG_GLOBAL_CACHE_DIR=$folder/cache ZIG_LOCAL_CACHE_DIR=$folder/cache
configure "$folder" --toolchain "$root/tests/macos/toolchain.cmake" -DCMAKE_BUILD_TYPE=None \
    -DBUILD_TESTING=OFF -DCOINDASH_STRICT=ON -DCOINDASH_SOUNDS="$sounds"
build "$folder"
rm -rf "$folder/installed"
cmake --install "$folder" --prefix "$folder/installed" >/dev/null

cd "$folder/installed/Coin Dash.app/Contents"
plist() {
    python3 -c 'import plistlib, sys; print(plistlib.load(sys.stdin.buffer, fmt=plistlib.FMT_XML)[sys.argv[1]])' \
        "$1" <Info.plist
}
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
[[ $(file "MacOS/$(plist CFBundleExecutable)") == *'Mach-O 64-bit arm64 executable'* ]]
[[ $(file "Resources/$(plist CFBundleIconFile)") == *'Mac OS X icon'* ]]
[[ -s Resources/licences/coindash.txt && -s Resources/licences/font.txt ]]
diff -r "$root/build-play/assets" Resources/assets
echo 'The game compiles for macOS, and its bundle has its icon, assets and licences.'
