#!/usr/bin/env bash
# run.sh [m3|m0|tax|thermostat|tip|other-calls]: builds the firmware and runs it under QEMU, with its serial line on this terminal.
set -euo pipefail
cd "$(dirname "$0")"
source ../../core/hosts/cross.sh

case ${1:-m3} in
m3) target=thumbv7m-none-eabi features='' machine=mps2-an385 ;;
tax | thermostat | tip | other-calls) target=thumbv7m-none-eabi features=$1 machine=mps2-an385 ;;
m0) target=thumbv6m-none-eabi features=microbit machine=microbit memory=(-global nrf51-soc.sram-size=32768) ;;
*) echo "usage: $0 [m3|m0|tax|thermostat|tip|other-calls]" >&2 && exit 2 ;;
esac

cross "$target" build --release --target-dir target --features "$features" </dev/null
# A stack that overflows makes QEMU hang, so a script gets two minutes.
[ -t 0 ] || limit=(timeout 120)
exec "${limit[@]}" qemu-system-arm -M "$machine" "${memory[@]}" -nic none -display none -monitor none -serial stdio -no-reboot \
    -icount shift=0 -kernel "target/$target/release/labcade-firmware" 2> >(grep -v 'has no peer' >&2)
