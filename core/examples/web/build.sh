#!/usr/bin/env bash
# Builds labcade.wasm beside the page. The three files are then a static site.
set -euo pipefail
cd "$(dirname "$0")"
source ../cross.sh

cross wasm32-unknown-unknown rustc --manifest-path ../../ffi/Cargo.toml --profile small --crate-type cdylib --target-dir ../../../target
cp ../../../target/wasm32-unknown-unknown/small/labcade.wasm .
