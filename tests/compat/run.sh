#!/usr/bin/env bash
# Usage: [COINDASH_STRICT=ON] tests/compat/run.sh
# Runs the tests of the real window on sdl2-compat, which is SDL3 behind SDL2's functions. Homebrew
# and newer distributions ship it as SDL2. Needs micromamba.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

folder=$root/build-compat
conda_package "$folder/sdl" sdl2=2.32.56
"$root/scripts/packages" play test
configure "$root/build-test" -DCOINDASH_STRICT="${COINDASH_STRICT:-OFF}" # as scripts/test does
build "$root/build-test" coindash

# The package's other libraries must not take the place of this system's in the X server.
mkdir -p "$folder/lib"
ln -sf "$folder"/sdl/lib/{libSDL2-2.0.so.0,libSDL3.so.0,libiconv.so.2} "$folder/lib"
export LD_LIBRARY_PATH=$folder/lib
run_tests "$root/build-test" -L window
cd "$root/tests/compat"
COINDASH=$root/build-test/coindash PYTHONPATH=$root/tests/window python3 -B -m unittest -v compat_test.py
