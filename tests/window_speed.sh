#!/usr/bin/env bash
# window_speed.sh [FLAG...]: measures the real window under Xvfb: its first frame, its idle load and wakes, its delay on a key, and its memory.
# With no flag it measures --scale 3.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "${1:-}" != --inside ]; then
    source tests/hosts/tools.sh
    need xvfb-run xvfb
    need xdotool xdotool
    need xclip xclip
    need_fonts fonts-liberation
    need_fonts fonts-noto-core
    need_fonts fonts-noto-cjk
    [ -e /usr/include/X11/extensions/XTest.h ] || install_package libxtst-dev
    cargo build --quiet --locked --release
    cc -O2 tests/key_latency.c -lX11 -lXtst -o "$scratch/key_latency"
    cc -O2 tests/first_frame.c -lX11 -o "$scratch/first_frame"
    XDG_DATA_HOME=$scratch xvfb-run -a -s '-screen 0 2560x1920x24 -noreset' tests/window_speed.sh --inside "$build/release/labcade" "${@}"
    exit
fi

flags=("${@:3}")
((${#flags[@]})) || flags=(--scale 3)
unset WAYLAND_DISPLAY
"$XDG_DATA_HOME/first_frame" "$2" tax "${flags[@]}"
"$2" squares "${flags[@]}" &
pid=$!
trap 'kill $pid' EXIT
sleep 1
window=$(xdotool search --name '^Labcade$')
xdotool windowfocus --sync "$window"

# The nanoseconds that all its threads have run for, and how many times they have been given a processor.
effort() { awk '{ time += $1; turns += $3 } END { printf "%.0f %.0f\n", time, turns }' "/proc/$pid"/task/*/schedstat; }
read -r time_before turns_before < <(effort)
sleep 10
read -r time turns < <(effort)
awk "BEGIN { printf \"waiting: %.2f%% of a core, %.1f wakes a second\\n\", \
    ($time - $time_before) / 1e8, ($turns - $turns_before) / 10 }"
"$XDG_DATA_HOME/key_latency" "$window" Right Left
# Going to the menu and back draws the whole window.
xdotool key Right
sleep 1
"$XDG_DATA_HOME/key_latency" "$window" Escape Return
# This name in WeeklyPay needs two more fonts.
printf '陈美玲 முருகன்' | xclip -selection clipboard >/dev/null 2>&1
xdotool key --delay 200 Escape Down Return ctrl+v
sleep 1
grep -q CJK "/proc/$pid/maps" || echo 'no Chinese font was opened'
awk '/VmHWM/ { printf "peak memory: %.1f MB\n", $2 * 1024 / 1e6 }' "/proc/$pid/status"
