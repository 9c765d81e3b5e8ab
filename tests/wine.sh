#!/usr/bin/env bash
# wine.sh: builds Labcade for Windows, and tries its text mode, a replay, a real window and its save under Wine.
set -euo pipefail
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh

if [ "${1:-}" != --inside ]; then
    source core/hosts/cross.sh
    need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
    need wine wine
    need xvfb-run xvfb
    need xdotool xdotool
    need xclip xclip
    need import imagemagick
    build_desktop
    cross x86_64-pc-windows-gnu build -p desktop
    env -u WAYLAND_DISPLAY xvfb-run -a -s '-screen 0 1600x1200x24 -noreset' tests/wine.sh --inside </dev/null
    exit
fi

# Mono and Gecko are not needed, and Wine would stop to offer them. Nor should it add to the user's menus.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# This ends only the programs of this prefix.
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
cp "$build/x86_64-pc-windows-gnu/debug/labcade.exe" "$scratch"
x86_64-w64-mingw32-gcc -shared -Wall -Werror tests/hosts/process_prng.c -o "$scratch/bcryptprimitives.dll"
# This posts what an input method does: a Backspace that it has taken for itself, and then the halves of U+20BB7.
x86_64-w64-mingw32-gcc -Wall -Werror -x c - -o "$scratch/compose.exe" <<'END'
#include <windows.h>
int main(void) {
    HWND window = FindWindowA("minifb_window", NULL);
    return !(window && PostMessageW(window, WM_KEYDOWN, VK_PROCESSKEY, 0x0e << 16) &&
             PostMessageW(window, WM_KEYUP, VK_BACK, 0x0e << 16) && PostMessageW(window, WM_CHAR, 0xd842, 0) &&
             PostMessageW(window, WM_CHAR, 0xdfb7, 0));
}
END
wineboot --init >/dev/null 2>&1

on_windows() { wine "$scratch/labcade.exe" "$@"; }

fail() {
    echo "under Wine, $1" >&2
    exit 1
}

# same_as_linux INPUT ARGUMENT...: prints what both builds print.
same_as_linux() {
    "$labcade" "${@:2}" <"$1" >"$scratch/expected"
    on_windows "${@:2}" <"$1" | diff "$scratch/expected" - >&2 || fail "labcade ${*:2} differs from Linux's"
    cat "$scratch/expected"
}

# eventually WHAT COMMAND...: the patience is for a busy machine.
eventually() {
    for _ in {1..300}; do
        "${@:2}" && return
        sleep 0.1
    done
    fail "this never happened: $1"
}

find_window() { window=$(xdotool search --onlyvisible --name '^Labcade$'); }

open_window() {
    on_windows --date 2026-12-26 --pixels "$@" &
    running=$!
    eventually 'the window opens' find_window
    xdotool windowfocus --sync "$window"
}

has_ended() { ! kill -0 "$running" 2>/dev/null; }

close_window() {
    xdotool key alt+F4
    eventually 'Alt+F4 closes the window' has_ended
    wait "$running" || fail 'the window ended with an error'
}

is_showing() { import -silent -window "$window" -depth 8 rgb:- | cmp --quiet - "$scratch/expected"; }

# shows SCRIPT: waits for the pixels of the tax form after a script, at the scale that suits this display.
shows() {
    "$labcade" replay - --start tax --png "$scratch/expected.png" <<<"$1" >/dev/null
    convert "$scratch/expected.png" -sample 300% -depth 8 "rgb:$scratch/expected"
    eventually "the window shows $1" is_showing
}

clipboard_has() { xclip -out -selection clipboard 2>/dev/null | grep --quiet "$1"; }

echo r >"$scratch/answers"
same_as_linux "$scratch/answers" squares --text >/dev/null
same_as_linux desktop/samples/pay.csv pay - --format csv >/dev/null
echo 'text mode: as on Linux'

frame=$(same_as_linux tests/hosts/tour.txt replay -)
echo "replay: $frame, as on Linux"

printf 50000 | xclip -selection clipboard 2>/dev/null
open_window tax
shows ''
xdotool key A n alt+x a
shows '"Ana"'
wine "$scratch/compose.exe"
shows '"Ana𠮷"'
xdotool key Down
shows '"Ana𠮷" down'
xdotool key ctrl+v Down
shows '"Ana𠮷" down "50000" down'
xdotool mousemove --window "$window" 300 60 click --delay 0 1
filled='"Ana𠮷" down "50000" down tap 100 20'
shows "$filled"
xdotool key ctrl+c
eventually 'the working is copied' clipboard_has 7,500.00
close_window
echo 'window: keys, an input method, a quick click, paste, copy and Alt+F4 work'

open_window
shows "$filled"
close_window
saves=("$WINEPREFIX"/drive_c/users/*/AppData/Roaming/labcade/labcade.save)
[ "$("$labcade" replay - --load "${saves[0]}")" = "$("$labcade" replay - --start tax <<<"$filled")" ] ||
    fail 'the save is not one that Linux resumes'
echo 'save: resumed on Windows and on Linux'
