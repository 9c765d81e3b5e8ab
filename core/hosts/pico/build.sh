#!/usr/bin/env bash
# Builds target/labcade-pico.uf2, to be copied to a Pico that was plugged in with BOOTSEL held.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source core/hosts/cross.sh

cross thumbv6m-none-eabi build --manifest-path core/hosts/pico/Cargo.toml --release --target-dir target
python3 core/hosts/pico/uf2.py <target/thumbv6m-none-eabi/release/labcade-pico >target/labcade-pico.uf2
echo "The image is $PWD/target/labcade-pico.uf2" >&2
