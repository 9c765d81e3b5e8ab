#!/usr/bin/env bash
# Measures the Cortex-M3 firmware under QEMU. Prints NAME MEASURED ALARM, and fails past an alarm.
# An alarm is well above what the design takes, and is no size to tune to.
set -euo pipefail
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh
need qemu-system-arm qemu-system-arm
need size binutils
build_desktop

firmware() { { cat; echo q; } | tests/firmware/run.sh "${1:-m3}"; }
# Prints the text, data and bss of the image that was built last.
sizes() { size tests/firmware/target/thumbv7m-none-eabi/release/labcade-firmware | tail -n 1; }
keys() { "$events" - <<<"$*"; }
repeat() { for _ in $(seq "$1"); do echo "$2"; done; }
# The greatest of the firmware's answers with this label. Equal-length hex sorts as text.
greatest() { echo $((0x$(grep "^$1 " | cut -d ' ' -f 2 | sort | tail -n 1))); }
# Prints the pixels that each of these events redraws by itself.
each_alone() { sed 's/$/\np/'; }
# Runs commands without counting their pixels.
uncounted() { cat; echo c; }

hex() { od -An -v -tx1 "$@" | tr -d '\n'; }

# Every screen, with saving, loading, dealing, hints and going on with a kept game.
stack_bytes() {
    {
        "$events" tests/hosts/tour.txt | sed 's/$/\ns/'
        echo "l $(hex core/tests/saves/version-1.save)"
        keys "enter $(repeat 5 'esc down enter')"
        printf 'f\nm\n'
    } | firmware | tee "$scratch/answers" | greatest stack
}

# The template's fields, keypad, help and problem, with saving and loading.
tip_stack_bytes() {
    local used='"84" right enter "5x" backspace esc down right down "0" help esc backspace up up tap 1 1'
    { keys "$used" | sed 's/$/\ns/' && echo m; } | firmware tip >"$scratch/tip"
    { grep '^save ' "$scratch/tip" | sed 's/^save/l/' && printf 'f\nm\n'; } | firmware tip >"$scratch/reload"
    grep -qx loaded "$scratch/reload" && cat "$scratch/tip" "$scratch/reload" | greatest stack
}

# The thermostat with an encoder: every control, its settings, its help, an hour's chart and saving.
thermostat_stack_bytes() {
    local used
    used="enter right enter $(repeat 12 'right enter wait 400000') help enter"
    { keys "$used" | sed 's/$/\ns/' && echo m; } | firmware thermostat | greatest stack
}

# Prints the most pixels that one of these readings redraws.
reading_pixels() { { echo c && printf 'T %s\np\n' "$@"; } | firmware thermostat | greatest pixels; }

# The costliest of three moments, on twenty maps: guessing, driving, and the result with its odds.
frame_ticks() {
    {
        keys 'enter "19" enter'
        repeat 20 "$(echo t && keys right enter wait 2000 && echo t && keys enter && echo t && keys enter)"
    } | firmware | greatest ticks
}

# The last digit of the tax form in the manual's picture.
key_ticks() {
    {
        keys 'up up enter "Ana" enter "86,400.50" enter "500" enter right right right down "1000" enter "17,280.10" enter "900"'
        keys '"0"' | sed 's/^i/t/'
    } | firmware | greatest ticks
}

# The slowest of a hundred seeds of each kind of game that searches for its deal.
deal_ticks() {
    for code in key-{easy,medium,hard,expert,fog-1,fog-30}-{1..100} rally-endurance-{1..100}-r20; do
        echo "G $(printf %s "$code" | hex)"
    done | firmware other-calls | greatest ticks
}

load_ticks() { echo "L $(hex core/tests/saves/version-4/fullest.save)" | firmware other-calls | greatest ticks; }

# A step is ordinary if it neither ends the game nor erases a message.
step_pixels() {
    {
        keys 'enter "19" enter' | uncounted
        keys left right right | each_alone
        for _ in $(seq 10); do
            keys right enter | uncounted
            keys "$(repeat 17 'wait 120')" | each_alone
            keys enter enter | uncounted
        done
        keys esc down enter enter up up right enter | uncounted
        for seed in $(seq 0 9); do
            route=$("$labcade" key --fog --solve --seed "$seed" | tail -n 1 | cut -d ' ' -f 5)
            keys "\"${route%?}\"" | each_alone
            keys "\"${route: -1}\" enter" | uncounted
        done
        keys esc down enter | uncounted
        keys "$(repeat 19 right) $(repeat 19 left)" | each_alone
    } | firmware | greatest pixels
}

stack=$(stack_bytes)
grep -qx loaded "$scratch/answers"
frame=$(frame_ticks)
key=$(key_ticks)
pixels=$(step_pixels)
read -r text data bss _ < <(sizes)
deal=$(deal_ticks)
load=$(load_ticks)
echo f | firmware tax | grep -q '^frame '
read -r tax_text tax_data _ < <(sizes)
tip_stack=$(tip_stack_bytes)
read -r tip_text tip_data tip_bss _ < <(sizes)
thermostat_stack=$(thermostat_stack_bytes)
read -r thermostat_text thermostat_data thermostat_bss _ < <(sizes)
(($(reading_pixels 194) == 0))

status=0
report() {
    echo "$1 $2 $3"
    (($2 > 0 && $2 <= $3)) || status=1
}
report flash_bytes $((text + data)) 163840
report tax_flash_bytes $((tax_text + tax_data)) 73728
report tip_flash_bytes $((tip_text + tip_data)) 57344
report thermostat_flash_bytes $((thermostat_text + thermostat_data)) 65536
report ram_bytes $((data + bss + stack)) 22528
report tip_ram_bytes $((tip_data + tip_bss + tip_stack)) 11264
report thermostat_ram_bytes $((thermostat_data + thermostat_bss + thermostat_stack)) 12288
# Under -icount shift=0 an instruction takes 1 ns, and this board's SysTick runs at 25 MHz.
report frame_instructions $((frame * 40)) 1500000
report key_instructions $((key * 40)) 750000
report deal_instructions $((deal * 40)) 30000000
report load_instructions $((load * 40)) 6000000
report move_pixels "$pixels" 4000
report reading_pixels "$(reading_pixels 195 196 197 198 199 200)" 8000
exit $status
