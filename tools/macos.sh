# Part of ./dev: compiles all the programs for macOS, and links all but the window. Nothing is run.

source tools/cross.sh

zig_version=0.15

# Debian has no Zig. Unless the right one is on the PATH, conda-forge's goes into build/zig.
use_zig() {
    PATH=$root/build/zig/bin:$PATH
    export ZIG_GLOBAL_CACHE_DIR=$root/build/macos/zig-cache
    [[ $(zig version 2>/dev/null) == "$zig_version".* ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs Zig $zig_version on the PATH, or micromamba to install it with." >&2
        return 1
    fi
    echo "Installing zig" >&2
    micromamba create --quiet --yes --prefix "$root/build/zig" --channel conda-forge \
        "zig=$zig_version"
}

test_macos() {
    install_missing "${build_packages[@]}" llvm-16
    use_zig
    configure_cross macos
    build macos
    compile_window macos
}
