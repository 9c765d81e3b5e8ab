#!/usr/bin/env bash
# run.sh [PORT]: builds the page and serves it on this machine.
set -euo pipefail
cd "$(dirname "$0")"
./build.sh
exec python3 -m http.server --bind 127.0.0.1 "${1:-8000}"
