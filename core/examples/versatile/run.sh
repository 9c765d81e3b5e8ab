#!/usr/bin/env bash
# run.sh [QEMU-OPTION...]: builds the image and runs it. On Debian, QEMU's window needs qemu-system-gui.
set -euo pipefail
cd "$(dirname "$0")"
source ../cross.sh

cross armv7a-none-eabi build --release --target-dir target </dev/null
exec qemu-system-arm -M versatilepb -cpu cortex-a8 -nic none -audiodev none,id=silence -global pl041.audiodev=silence \
    -kernel target/armv7a-none-eabi/release/labcade-versatile "$@"
