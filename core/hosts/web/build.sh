#!/usr/bin/env bash
# build.sh [--crate CRATE] [FOLDER]: builds the site into FOLDER, or else target/site. Any static host can serve it.
# With --crate, the site has the programs that the example `page` of the crate in that folder exports, and its icon.png.
set -euo pipefail
source "$(dirname "$0")/wasm.sh"
sources=$top/core/hosts/web
icon=$sources/icon.png

if [ "${1:-}" = --crate ]; then
    crate=$(realpath "$2")
    [ ! -f "$crate/icon.png" ] || icon=$crate/icon.png
    name=$(package_name "$crate")
    build=${CARGO_TARGET_DIR:-$crate/target}
    site=${3:-$crate/target/site}
    mkdir -p "$site"
    cross wasm32-unknown-unknown rustc --manifest-path "$crate/Cargo.toml" --release --example page --features page \
        --target-dir "$build" -- "${wasm_flags[@]}"
    cp "$build/wasm32-unknown-unknown/release/examples/page.wasm" "$site/labcade.wasm"
else
    name=labcade
    site=${1:-$top/target/site}
    mkdir -p "$site"
    build_wasm "$site"
fi

cd "$site"
files=(labcade.wasm)
for path in "$sources"/*.{html,css,js,json,png}; do
    cp "$path" .
    [[ $path == */worker.js ]] || files+=("${path##*/}")
done
cp "$icon" icon.png
# The name also keeps the saves of two sites on one origin apart.
title=$(tr '[:lower:]' '[:upper:]' <<<"${name:0:1}")$(tr '_-' '  ' <<<"${name:1}")
for file in index.html manifest.json; do
    sed "s/\"labcade\"/\"$name\"/; s/Labcade/$title/" "$sources/$file" >"$file"
done

# Any change to a file changes the worker, which is what makes a browser update.
version=$(cat "${files[@]}" | cksum | cut -d ' ' -f 1)
sed "s/@version/$version/; s/@files/${files[*]}/" "$sources/worker.js" >worker.js
echo "The site is in $PWD. To try it: python3 -m http.server --bind 127.0.0.1 --directory '$PWD' 8241" >&2
