#!/usr/bin/env bash
# build.sh [FOLDER]: builds the site into FOLDER, or else target/site. Any static host can serve it.
set -euo pipefail
source "$(dirname "$0")/wasm.sh"
sources=$top/core/hosts/web
site=${1:-$top/target/site}

# Prints a file without its comments and indentation, which would take some 4 kB of the 80.
bare() { sed -E 's#/\*\*? [^*]*\*/ ?##g; /^ *(\/\/|\/\*\*| \*)/d; s/^ +//; /^$/d' "$1"; }

mkdir -p "$site"
build_wasm "$site"
cd "$site"
cp "$sources/icon.png" .
files=(labcade.wasm icon.png)
for path in "$sources"/*.{html,css,js,json}; do
    name=$(basename "$path")
    bare "$path" >"$name"
    [ "$name" = worker.js ] || files+=("$name")
done

# Any change to a file changes the worker, which is what makes a browser update.
version=$(cat "${files[@]}" | cksum | cut -d ' ' -f 1)
bare "$sources/worker.js" | sed "s/@version/$version/; s/@files/${files[*]}/" >worker.js
echo "The site is in $site" >&2
