#!/usr/bin/env bash
# build.sh [--crate CRATE]: builds target/labcade-pico.uf2, to be copied to a Pico that was plugged in with BOOTSEL held.
# With --crate, it builds the example `pico` of the crate in that folder, into that crate's target/NAME-pico.uf2.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source "$here/../cross.sh"

if [ "${1:-}" = --crate ]; then
    cd "$2"
    build=${CARGO_TARGET_DIR:-target}
    # A build script's link arguments reach only its own package, so those of build.rs are given again.
    cross thumbv6m-none-eabi rustc --release --example pico --features pico --target-dir "$build" -- \
        -Clink-arg=--nmagic -Clink-arg=-Tlink.x -Clink-arg=-Tlink-rp.x
    program=$build/thumbv6m-none-eabi/release/examples/pico
    image=target/$(package_name .)-pico.uf2
else
    cd "$here/../../.."
    cross thumbv6m-none-eabi build --manifest-path "$here/Cargo.toml" --release --target-dir target
    program=target/thumbv6m-none-eabi/release/labcade-pico
    image=target/labcade-pico.uf2
fi
mkdir -p target
python3 "$here/uf2.py" <"$program" >"$image"
echo "The image is $PWD/$image" >&2
