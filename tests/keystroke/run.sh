#!/usr/bin/env bash
# Prints NAME INSTRUCTIONS PIXELS for a key and a frame of the tax form, the template and kolibri's tip calculator.
# It fails if one of Labcade's is past its limit.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/hosts/tools.sh
need valgrind valgrind

cargo build --quiet --locked --release --manifest-path tests/keystroke/Cargo.toml --target-dir "$build/keystroke"
program=$build/keystroke/release/labcade-keystroke
pixel_counts=$("$program")
while read -r name pixels; do
    valgrind --quiet --tool=callgrind --toggle-collect="*::$name" --callgrind-out-file="$scratch/counts" "$program" >/dev/null
    instructions=$(sed -n 's/^summary: //p' "$scratch/counts")
    echo "$name $instructions $pixels"
    case $name in
    labcade_digit) ((0 < instructions && instructions <= 200000 && pixels <= 9000)) ;;
    labcade_frame) ((0 < instructions && instructions <= 900000)) ;;
    template_digit) ((0 < instructions && instructions <= 60000 && pixels <= 2500)) ;;
    template_first_frame) ((0 < instructions && instructions <= 360000)) ;;
    kolibri_*) ;;
    *) false ;;
    esac
done <<<"$pixel_counts"
