#!/usr/bin/env bash
# Prints the Cortex-M3 image's flash for each choice of programs, and for each program's rules alone.
set -euo pipefail
cd "$(dirname "$0")/.."
source tests/hosts/tools.sh
source core/hosts/cross.sh
need size binutils

# The choice is a type in the source, so a copy is edited.
tar -c --exclude=target Cargo.toml core tests/firmware | tar -xC "$scratch"
cd "$scratch/tests/firmware"
flash() {
    cross thumbv7m-none-eabi build --release --target-dir target "${@:2}"
    size "target/thumbv7m-none-eabi/release/$1" | awk 'NR == 2 { print $1 + $2 }'
}

for choice in Squares WeeklyPay TaxResident Rally FindMyKey '(WeeklyPay, TaxResident)' '(Rally, FindMyKey)' All; do
    sed -i -E "s/^type App = .*/type App = labcade_core::App<$(sed -E 's/\w+/labcade_core::programs::&/g' <<<"$choice")>;/" src/main.rs
    echo "$choice $(flash labcade-firmware)"
done
for rules in WeeklyPay TaxResident Rally FindMyKey; do
    echo "$rules, rules alone $(RULES=$rules flash examples/rules_alone --example rules_alone)"
done
