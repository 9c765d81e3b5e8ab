#!/usr/bin/env bash
# pico.sh SCRIPT: plays a replay script on the Pico's image in an emulator, and prints the hash of its panel.
# That must equal the hash of `labcade replay --screen 240x240 --controls buttons`.
# The script may hold only the board's buttons and `wait`. Two presses of one button come 40 ms apart, for the
# debounce, so a script that does that in the middle of a race sees the car further on.
set -euo pipefail
if (($# != 1)); then
    echo "usage: $0 SCRIPT" >&2
    exit 2
fi
[ "$1" = - ] || exec <"$1"
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh
cat >"$scratch/script"
exec </dev/null

build_desktop
expected=$("$labcade" replay --screen 240x240 --controls buttons "$scratch/script" | cut -d ' ' -f 2)
need_node
need python3 python3
core/hosts/pico/build.sh
hash=$("$events" "$scratch/script" | node tests/hosts/pico/play.mjs)
echo "pico $hash"
if [ "$hash" != "$expected" ]; then
    echo "the board does not agree with labcade replay, which drew $expected" >&2
    exit 1
fi
