# shellcheck shell=bash
# Shared by the build scripts of the page and of the minimal canvas host, which source it.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
source "$top/core/hosts/cross.sh"

# build_wasm FOLDER: builds labcade.wasm and copies it there.
build_wasm() {
    # The linker pads every address to five bytes unless it is told not to: 1.8 kB after gzip.
    # Strength reduction only adds loop counters, which the browser's compiler does not need: 400 bytes.
    cross wasm32-unknown-unknown rustc --manifest-path "$top/core/ffi/Cargo.toml" --profile web --crate-type cdylib \
        --target-dir "$top/target" -- -Clink-arg=--compress-relocations -Cllvm-args=-disable-lsr
    cp "$top/target/wasm32-unknown-unknown/web/labcade.wasm" "$1"
}
