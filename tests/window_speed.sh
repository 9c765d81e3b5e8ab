#!/usr/bin/env bash
# window_speed.sh [FLAG...]: measures the real window under Xvfb: its idle load, its delay on a key, and its memory.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "${1:-}" != --inside ]; then
    source tests/hosts/tools.sh
    need xvfb-run xvfb
    need xdotool xdotool
    [ -e /usr/include/X11/extensions/XTest.h ] || install_package libxtst-dev
    cargo build --quiet --locked --release
    cc -O2 tests/key_latency.c -lX11 -lXtst -o "$scratch/key_latency"
    XDG_DATA_HOME=$scratch xvfb-run -a -s '-screen 0 1400x1100x24' tests/window_speed.sh --inside "$build/release/labcade" "${@}"
    exit
fi

env -u WAYLAND_DISPLAY "$2" squares "${@:3}" &
pid=$!
trap 'kill $pid' EXIT
sleep 1
window=$(xdotool search --name '^Labcade$')
xdotool windowfocus --sync "$window"

read -r before _ <"/proc/$pid/schedstat"
sleep 10
read -r after _ <"/proc/$pid/schedstat"
awk "BEGIN { printf \"waiting: %.1f%% of a core\\n\", ($after - $before) / 1e8 }"
"$XDG_DATA_HOME/key_latency" "$window"
awk '/VmHWM/ { printf "peak memory: %.1f MB\n", $2 * 1024 / 1e6 }' "/proc/$pid/status"
