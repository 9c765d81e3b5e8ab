#!/usr/bin/env bash
# build.sh [FOLDER]: builds the site into FOLDER, or else target/site. Any static host can serve it.
set -euo pipefail
source "$(dirname "$0")/wasm.sh"
sources=$top/core/hosts/web
site=${1:-$top/target/site}

mkdir -p "$site"
build_wasm "$site"
cd "$site"
files=(labcade.wasm)
for path in "$sources"/*.{html,css,js,json,png}; do
    cp "$path" .
    [[ $path == */worker.js ]] || files+=("${path##*/}")
done

# Any change to a file changes the worker, which is what makes a browser update.
version=$(cat "${files[@]}" | cksum | cut -d ' ' -f 1)
sed "s/@version/$version/; s/@files/${files[*]}/" "$sources/worker.js" >worker.js
echo "The site is in $site" >&2
