#!/usr/bin/env bash
# run.sh [SAVE-FILE [SEED]]: builds the C host and runs it. Needs a C compiler and SDL2's headers.
set -euo pipefail
here=$(dirname "$0")
build=${CARGO_TARGET_DIR:-$here/../../../target}

cargo build --quiet --locked --manifest-path "$here/../../ffi/Cargo.toml" --profile small
read -ra sdl < <(sdl2-config --cflags --libs | xargs)
cc -O2 -I "$here/../../ffi/include" "$here/main.c" "$build/small/liblabcade.a" "${sdl[@]}" -o "$build/labcade-sdl"
exec "$build/labcade-sdl" "${1:-$HOME/.labcade-sdl.save}" "${@:2}"
