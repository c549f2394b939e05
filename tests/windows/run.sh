#!/usr/bin/env bash
# Usage: [COINDASH_STRICT=ON] tests/windows/run.sh
# Builds the zip and the tests for Windows, and runs them under Wine: the window, the terminal, the
# headless tests, and the hashes, which must be those of this system's build.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

folder=$root/build-windows
here=$root/build-test
"$root/scripts/packages" play test wine
zip=$("$root/scripts/windows")
cp "$folder/libraries/prefix/bin/cmocka.dll" \
    "$(x86_64-w64-mingw32-gcc -print-file-name=libgcc_s_seh-1.dll)" "$folder"
build "$folder" all fingerprint
configure "$here" -DCOINDASH_STRICT="${COINDASH_STRICT:-OFF}" # as scripts/test does
build "$here" coindash fingerprint

# Wine takes the names of files from the locale. It would offer to download Mono and Gecko, and add
# menu entries to this desktop, if their libraries were not switched off.
export WINEPREFIX=$folder/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export COINDASH=$here/coindash COINDASH_ZIP=$zip PYTHONPATH=$root/tests/window
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX"

# Without a server that stays, Wine would start Windows afresh for every program.
start_wine() {
    wineserver --wait
    wineserver --foreground --persistent &
    server=$!
    trap 'kill "$server"; wait "$server"' EXIT
    until wineserver --kill=0; do sleep 0.1; done # signal 0 only asks whether it is there
    wine wineboot &>/dev/null
}

python_test() {
    (cd "$root/tests/windows" && python3 -B -m unittest -v "$1")
}

# hashes COMMAND...
# The files go in batches, since a command line on Windows holds 32,767 characters.
hashes() {
    (cd "$root" && stored_runs | xargs -n 300 "$@" 120) | tr -d '\r'
}

compare_hashes() {
    hashes "$here/tests/fingerprint" >"$folder/hashes.expected" &&
        hashes wine "$folder/tests/fingerprint.exe" >"$folder/hashes" &&
        diff "$folder/hashes.expected" "$folder/hashes" &&
        echo "All $(wc -l <"$folder/hashes") lines of hashes are those of this system."
}

failed=
start_wine
run_tests "$folder" || failed+=' headless'
compare_hashes || failed+=' hashes'
python_test zip_test.py || failed+=' zip'
trap - EXIT
kill "$server" # a server keeps its first display, and the next test has its own
wait "$server" || true
python_test window_test.py || failed+=' window'

if [[ $failed ]]; then
    echo "Failed under Wine:$failed" >&2
    exit 1
fi
