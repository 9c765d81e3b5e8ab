#!/usr/bin/env bash
# run.sh [PORT]: builds the site and serves it on this machine.
set -euo pipefail
cd "$(dirname "$0")/../../.."
core/hosts/web/build.sh
# The worker goes on answering at this address, so the port is one that nothing else is likely to use.
exec python3 -m http.server --bind 127.0.0.1 --directory target/site "${1:-8240}"
