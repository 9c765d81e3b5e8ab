#!/usr/bin/env bash
# Runs the libretro core in Debian's RetroArch under Xvfb: its pixels, a state, rewinding, running ahead and save RAM.
# CI does not run it, as it takes a minute of real time.
set -euo pipefail
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh
need retroarch retroarch
need Xvfb xvfb
need xdotool xdotool
need compare imagemagick
# Debian's RetroArch aborts if it finds no session bus.
if [ -z "${DBUS_SESSION_BUS_ADDRESS:-}" ]; then
    need dbus-run-session dbus-daemon
    dbus-run-session tests/retroarch.sh
    exit
fi
build_desktop
core/hosts/libretro/build.sh

mkfifo "$scratch/display" "$scratch/commands"
Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
server=$!
front_end=''
trap 'kill $server $front_end 2>/dev/null; rm -rf "$scratch"' EXIT
DISPLAY=:$(head -n 1 "$scratch/display")
export DISPLAY
exec 3<>"$scratch/commands"

# start SETTING...: starts RetroArch with these lines added to its configuration.
start() {
    printf '%s\n' 'video_driver = "gl"' 'audio_driver = "null"' 'input_driver = "x"' 'menu_driver = "rgui"' \
        'video_gpu_screenshot = false' 'stdin_cmd_enable = true' 'pause_nonactive = false' \
        'config_save_on_exit = false' 'vrr_runloop_enable = true' 'video_scale = 2' \
        "libretro_directory = \"$PWD/target\"" "libretro_info_path = \"$PWD/target\"" 'core_info_cache_enable = false' \
        "savefile_directory = \"$scratch\"" "savestate_directory = \"$scratch\"" \
        "screenshot_directory = \"$scratch/shots\"" "$@" >"$scratch/retroarch.cfg"
    mkdir -p "$scratch/shots"
    HOME=$scratch XDG_CONFIG_HOME=$scratch retroarch --verbose --config "$scratch/retroarch.cfg" \
        -L "$PWD/target/labcade_libretro.so" <&3 >"$scratch/log" 2>&1 &
    front_end=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name RetroArch | head -n 1)
    xdotool windowfocus --sync "$window"
}

stop() {
    kill -TERM "$front_end"
    wait "$front_end"
    front_end=''
}

# Waits until a screenshot has the pixels of the replay script so far.
await_script() {
    echo "$script" | "$labcade" replay - --controls buttons --date "$(date +%F)" --png "$scratch/expected.png" >/dev/null
    for _ in $(seq 40); do
        rm -f "$scratch"/shots/*
        # While it runs ahead, RetroArch takes no command on standard input.
        xdotool keydown F8 sleep 0.15 keyup F8 sleep 0.3
        compare -metric AE "$scratch/expected.png" "$scratch"/shots/*.png null: 2>/dev/null && return
    done
    tail "$scratch/log" >&2
    echo "RetroArch never showed: $script" >&2
    return 1
}

# press BUTTON...: presses each by RetroArch's default key. A timed press can be lost, so each one's effect is awaited.
press() {
    local -A keys=([up]=Up [down]=Down [left]=Left [right]=Right [enter]=x [esc]=z)
    for button in "$@"; do
        xdotool keydown "${keys[$button]}" sleep 0.15 keyup "${keys[$button]}"
        script+=" $button"
        await_script
    done
}

start 'rewind_enable = true'
script=''
await_script
press down down enter right
echo 'the same pixels as replay'

kept=$script
echo SAVE_STATE >&3
sleep 1
press right right
echo LOAD_STATE >&3
script=$kept
await_script
echo 'a state'

press right
xdotool keydown r
script=''
await_script
xdotool keyup r
echo 'rewinding'

press up up enter down enter up left left enter
stop
start 'run_ahead_enabled = true' 'run_ahead_frames = 2' 'run_ahead_secondary_instance = false'
# A save does not hold the keypad.
script+=' esc'
await_script
echo 'save RAM across a restart'

press enter up enter
stop
echo 'the keypad while running ahead'
