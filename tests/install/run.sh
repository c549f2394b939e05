#!/usr/bin/env bash
# Builds a copy of the project, installs and packs it, and deletes the copy. What is left must pass
# the validators, and run from a moved folder through a symbolic link. Needs a Debian system.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

"$root/scripts/packages" play test ci
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -E
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch/data SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

passed() {
    echo "ok: $*"
}

install_and_pack() {
    mkdir 'the source'
    cp -R "$root"/{CMakeLists.txt,LICENSE,assets,bench,packaging,src,tools,web} 'the source'
    root='the source' configure 'the source/build' -DBUILD_TESTING=OFF
    build 'the source/build' --quiet
    cmake --install 'the source/build' --prefix "$scratch/prefix" >/dev/null
    cpack --config 'the source/build/CPackConfig.cmake' -B "$scratch/packed"
    diff -r 'the source/build/assets' prefix/share/coindash/assets
    rm -r 'the source'
    if grep -rlF "$scratch" prefix || find prefix -iname '*cmake*' | grep .; then
        echo 'These files belong to the build, or name its folder.' >&2
        exit 1
    fi
    passed 'every staged asset is installed, and nothing of the build'
}

# runs TREE
runs() {
    local moved="$scratch/moved here/$1" status=0
    mkdir -p 'moved here' links
    mv "$1" "$moved"
    ln -sf "$moved/bin/coindash" links/game
    links/game screenshot "$moved/share/coindash/assets/levels/classic.dash" -o "$1.png"
    [[ $(file "$1.png") == *'PNG image data, 1280 x 720'* ]]
    # The game ends by itself, with status 2, if its sounds or art are not found.
    timeout --kill-after 20 3 links/game play classic >"$1.out" || status=$?
    ((status == 124))
    grep -qi coins "$1.out"
    passed "the $1 runs from a moved folder, through a link"
}

validate() {
    local share=prefix/share
    desktop-file-validate $share/applications/*.desktop
    appstreamcli validate --no-net $share/metainfo/*.xml
    mandoc -Tlint $share/man/man6/coindash.6
    XDG_DATA_DIRS=$scratch/$share update-mime-database $share/mime
    grep -qx 'text/x-coindash:\*\.dash' $share/mime/globs
    [[ -s $share/icons/hicolor/scalable/apps/coindash.svg ]]
    [[ -s $share/doc/coindash/copyright && -s $share/doc/coindash/font-licence ]]
    passed 'the validators accept the desktop files, and the licences are there'
}

unpack() {
    local depends library
    depends=$(dpkg-deb --field packed/*.deb Depends)
    for library in libsdl2-2 libsdl2-image libsdl2-mixer libsdl2-ttf; do
        [[ $depends == *$library* ]]
    done
    passed "the .deb depends on $depends"
    dpkg-deb --extract packed/*.deb root
    mv root/usr deb
    mkdir tarball
    tar -xzf packed/*.tar.gz -C tarball --strip-components 1
}

install_and_pack
validate
unpack
runs prefix
runs deb
runs tarball
