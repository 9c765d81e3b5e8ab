# shellcheck shell=bash
# Shared by the hosts' run scripts, which source it.

# cross TARGET CARGO-COMMAND [ARGUMENT...]: runs cargo for another target, adding that target if need be.
# Where rustup cannot fetch it, `core` is built from conda-forge's source for this very compiler.
cross() {
    local target=$1 command=$2
    shift 2
    if [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target" >&2; then
        cargo "$command" --quiet --locked --target "$target" "$@"
        return
    fi
    local version prefix
    version=$(rustc --version | cut -d ' ' -f 2)
    prefix=${XDG_CACHE_HOME:-$HOME/.cache}/labcade/rust-src-$version
    [ -d "$prefix" ] || micromamba create --yes --quiet --no-deps --prefix "$prefix" -c conda-forge "rust-src=$version" >&2
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$prefix/lib/rustlib/src/rust/library \
        cargo "$command" -Zbuild-std=core --quiet --locked --target "$target" "$@"
}
