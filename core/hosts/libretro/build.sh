#!/usr/bin/env bash
# Builds target/labcade_libretro.so, and puts its .info file beside it.
set -euo pipefail
cd "$(dirname "$0")/../../.."

cargo build --quiet --locked -p labcade-libretro --profile small
mkdir -p target
cp "${CARGO_TARGET_DIR:-target}/small/liblabcade_libretro.so" target/labcade_libretro.so
cp core/hosts/libretro/labcade_libretro.info target
echo "To play it: retroarch -L '$PWD/target/labcade_libretro.so'" >&2
