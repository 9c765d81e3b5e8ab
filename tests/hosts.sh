#!/usr/bin/env bash
# hosts.sh SCRIPT [SAVE]: plays a replay script in C, in wasm and on two Cortex-Ms, and prints each hash of pixels.
# Each must equal that of `labcade replay`. With SAVE, they all resume from that save first.
set -euo pipefail
if (($# < 1 || $# > 2)); then
    echo "usage: $0 SCRIPT [SAVE]" >&2
    exit 2
fi
[ "$1" = - ] || exec <"$1"
save=${2:+$(realpath "${2:-}")}
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh
cat >"$scratch/script"
exec </dev/null

build_desktop
expected=$("$labcade" replay ${save:+--load "$save"} "$scratch/script" | cut -d ' ' -f 2)
"$events" "$scratch/script" ${save:+"$save"} >"$scratch/commands"
need qemu-system-arm qemu-system-arm
need_browser
tests/hosts/c.sh "$scratch/sdl" core/hosts/sdl/main.c tests/hosts/sdl_driver.c \
    -Wl,--wrap=SDL_GetTicks64,--wrap=SDL_WaitEventTimeout,--wrap=SDL_RenderPresent,--wrap=labcade_input,--wrap=labcade_pointer \
    -Wl,--wrap=labcade_set_date

c_host() {
    [ -z "$save" ] || cp "$save" "$scratch/save"
    SDL_VIDEODRIVER=dummy SDL_RENDER_DRIVER=software "$scratch/sdl" "$scratch/save" 0 <"$scratch/commands"
}

firmware() {
    {
        [ -z "$save" ] || echo "l $(od -An -v -tx1 "$save" | tr -d '\n')"
        cat "$scratch/commands"
        printf 'f\nq\n'
    } | tests/firmware/run.sh "$1" | sed -n 's/^frame //p'
}

c=$(c_host)
wasm=$(node tests/hosts/web_driver.mjs "$save" <"$scratch/commands")
m3=$(firmware m3)
m0=$(firmware m0)
printf 'c %s\nwasm %s\ncortex-m3 %s\ncortex-m0 %s\n' "$c" "$wasm" "$m3" "$m0"
if [ "$c $wasm $m3 $m0" != "$expected $expected $expected $expected" ]; then
    echo "a host disagrees with labcade replay, which drew $expected" >&2
    exit 1
fi
