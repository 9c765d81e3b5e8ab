#!/usr/bin/env bash
# Builds labcade.wasm beside the page. The three files are then a static site.
set -euo pipefail
cd "$(dirname "$0")"
source ../web/wasm.sh

build_wasm .
