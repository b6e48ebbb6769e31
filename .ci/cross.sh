# shellcheck shell=bash
# Sourced after lib.sh by whatever builds for a target without an operating system.

# cross_cargo TARGET CARGO-ARGS...: runs cargo for TARGET, as in
# `cross_cargo wasm32-unknown-unknown build --release`. Where rustup cannot supply the target's
# `core`, that is compiled from source.
cross_cargo() {
    local target=$1 command=$2 version library
    shift 2
    if [ -d "$(rustc --print target-libdir --target "$target")" ] ||
        alone timeout 120 rustup target add "$target" >/dev/null 2>&1; then
        cargo "$command" --target "$target" "$@"
        return
    fi

    library=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [ ! -d "$library" ]; then
        version=$(rustc --version | cut -d' ' -f2)
        library=$TOOLS/rust-src-$version/lib/rustlib/src/rust/library
        if ! alone need_rust_source "$version"; then
            echo "error: no Rust library for $target: run 'rustup target add $target'," \
                "or install micromamba so that its source can be fetched" >&2
            return 1
        fi
    fi
    # Stable cargo offers no other way to build `core`, or to name where its source lies.
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library \
        cargo "$command" -Zbuild-std=core --target "$target" "$@"
}

need_rust_source() {
    [ -d "$TOOLS/rust-src-$1/lib/rustlib/src" ] ||
        micromamba create --quiet --yes --no-deps --channel conda-forge \
            --prefix "$TOOLS/rust-src-$1" "rust-src=$1" >&2
}
