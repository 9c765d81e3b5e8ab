#!/usr/bin/env bash
# build.sh web|pico: builds a site or a Pico's image into target/, by Labcade's own script for that host.
set -euo pipefail
cd "$(dirname "$0")"
[[ ${1:-} == web || ${1:-} == pico ]] || { echo "usage: $0 web|pico" >&2 && exit 2; }
# Cargo knows where it has put Labcade.
core=$(cargo metadata --format-version 1 --filter-platform wasm32-unknown-unknown | python3 -c '
import json, sys
print(next(found["manifest_path"] for found in json.load(sys.stdin)["packages"] if found["name"] == "core"))')
exec bash "$(dirname "$core")/hosts/$1/build.sh" --crate .
