#!/usr/bin/env bash
# c.sh OUTPUT SOURCE-OR-FLAG...: builds a C program against the library, with ASan and warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/hosts/tools.sh
need cc gcc
need sdl2-config libsdl2-dev

cargo build --quiet --locked -p labcade-ffi --profile small
read -ra sdl < <(sdl2-config --cflags --libs | xargs)
cc -O1 -g -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all -I core/ffi/include \
    "${@:2}" "$build/small/liblabcade.a" "${sdl[@]}" -o "$1"
