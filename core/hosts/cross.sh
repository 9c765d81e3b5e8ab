# shellcheck shell=bash
# Shared by the hosts' run scripts, which source it.

# cross TARGET CARGO-COMMAND [ARGUMENT...]: runs cargo for another target, adding that target if need be.
# Where rustup cannot fetch it, its standard library is built from conda-forge's source for this very compiler.
cross() {
    local target=$1 command=$2 library=core
    shift 2
    case $target in *-windows-* | *-darwin) library=std ;; esac
    case $target:$command in
    # A check links nothing, so it can do without minifb's Objective-C, which needs Apple's SDK.
    *-darwin:check | *-darwin:clippy) local -x "CC_${target//-/_}=true" "AR_${target//-/_}=true" ;;
    esac
    if [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target" >&2; then
        cargo "$command" --quiet --locked --target "$target" "$@"
        return
    fi
    local version prefix
    version=$(rustc --version | cut -d ' ' -f 2)
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/labcade/rust-src-$version
    [ -d "$prefix" ] || micromamba create --yes --quiet --no-deps --prefix "$prefix" -c conda-forge "rust-src=$version" >&2
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$prefix/lib/rustlib/src/rust/library \
        cargo "$command" -Zbuild-std="$library" --quiet --locked --target "$target" "$@"
}

# package_name FOLDER: prints the name of the package in that folder.
package_name() {
    cargo tree --quiet --manifest-path "$1/Cargo.toml" --depth 0 --prefix none | cut -d ' ' -f 1
}
