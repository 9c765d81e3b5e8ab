# shellcheck shell=bash
# Shared by the build scripts of the page and of the minimal canvas host, which source it.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
source "$top/core/hosts/cross.sh"

# The linker otherwise pads every call and address to five bytes.
wasm_flags=(-Cstrip=symbols -Clink-arg=--compress-relocations)

# build_wasm FOLDER: builds labcade.wasm and copies it there.
build_wasm() {
    cross wasm32-unknown-unknown rustc --manifest-path "$top/core/ffi/Cargo.toml" --profile web --crate-type cdylib \
        --target-dir "$top/target" -- "${wasm_flags[@]}"
    cp "$top/target/wasm32-unknown-unknown/web/labcade.wasm" "$1"
}
