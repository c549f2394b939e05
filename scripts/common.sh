# What the scripts share: where the project is, and how it is built. Nothing here changes the
# working directory, so relative paths among a script's arguments keep their meaning.
# shellcheck shell=bash
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
# shellcheck disable=SC2034 # for the scripts that read this file
cores=$(nproc 2>/dev/null || sysctl -n hw.ncpu)

# configure FOLDER [CMAKE_OPTION...]
# Does nothing unless the options are new or the project has moved; Ninja sees every other change.
configure() {
    local folder=$1
    shift
    if [[ $(cat "$folder/configured" 2>/dev/null) != "$root $*" ]]; then
        rm -f "$folder/CMakeCache.txt" "$folder/configured"
        cmake -S "$root" -B "$folder" -G Ninja "$@" >&2
        echo "$root $*" >"$folder/configured"
    fi
}

# build FOLDER [TARGET...]
# Reports on standard error, which leaves standard output to the program that is run next.
build() {
    local folder=$1
    shift
    cmake --build "$folder" -- -j "$cores" "$@" >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --parallel "$cores" --output-on-failure --no-tests=error --test-dir "$@"
}

# node_modules
# Installs the packages of package.json, unless that has been done since they last changed.
node_modules() {
    command -v npm >/dev/null || "$root/scripts/packages" npm # some builds of Node bring their own
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
        npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund >&2
}

# build_sounds
# The sounds come from a program that runs during the build, so a build for another system takes
# them from this system's. They are then in $sounds.
# shellcheck disable=SC2034 # for the scripts that read this file
sounds=$root/build-play/assets/sound
build_sounds() {
    configure "$root/build-play" -DBUILD_TESTING=OFF
    build "$root/build-play" sounds
}

# describe_library NAME HEADER_FOLDER [LINK_OPTION...]
# Writes the file that pkg-config lacks for a library into $PKG_CONFIG_LIBDIR. Its version is one
# that passes any test, as these are built from the sources of this system's own packages.
describe_library() {
    mkdir -p "$PKG_CONFIG_LIBDIR"
    printf 'Name: %s\nDescription:\nVersion: 999\nCflags: "-I%s"\nLibs: %s\n' "$1" "$2" "${*:3}" \
        >"$PKG_CONFIG_LIBDIR/$1.pc"
}

# conda_package FOLDER PACKAGE
# Installs a package of conda-forge there. If it cannot be had, the script ends as skipped.
SKIPPED=77
conda_package() {
    [[ -e $1/installed-$2 ]] && return
    rm -rf "$1"
    if ! micromamba create --quiet --yes --prefix "$1" --channel conda-forge "$2" >&2; then
        echo "Skipped: this needs micromamba, and $2 from conda-forge." >&2
        exit $SKIPPED
    fi
    touch "$1/installed-$2"
}

# stored_runs
# Lists the files whose runs must play alike on every build, from the project's folder. Left out
# are the samples of false claims and of typing faults, and packs.
stored_runs() {
    find tests assets/levels -name '*.dash' | grep -vE '/(claims/|typed/|packs/|pack\.dash)' | sort
}
