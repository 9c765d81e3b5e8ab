# shellcheck shell=bash disable=SC2034
# Shared by the scripts in tests/, which source it from the top of the checkout.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
build=${CARGO_TARGET_DIR:-$PWD/target}
labcade=$build/debug/labcade
events=$build/debug/examples/events

install_package() {
    if ! command -v apt-get >/dev/null; then
        echo "please install what Debian calls $1" >&2
        return 1
    fi
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2 </dev/null
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2 </dev/null
}

# need COMMAND PACKAGE [APT-FLAG...]: installs a Debian package unless its command is there.
need() {
    command -v "$1" >/dev/null || install_package "${@:2}"
}

# need_fonts PACKAGE: installs a Debian package of fonts, which has no command to look for.
need_fonts() {
    dpkg -s "$1" >/dev/null 2>&1 || install_package "$1"
}

# What these recommend is a C library and a debugger, which would double the download.
need_c_tools() {
    need make make
    need cmake cmake --no-install-recommends
    need pkg-config pkg-config
    need arm-none-eabi-gcc gcc-arm-none-eabi --no-install-recommends
}

build_desktop() {
    cargo build --quiet --locked --workspace --bin labcade --example events
}

need_node() {
    need node nodejs
    need npm npm
    [ tests/hosts/node_modules -nt tests/hosts/package-lock.json ] || npm ci --silent --prefix tests/hosts >&2
}

need_browser() {
    need chromium chromium
    need_node
    core/hosts/canvas/build.sh
}
