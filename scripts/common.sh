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
