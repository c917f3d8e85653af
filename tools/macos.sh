# Part of ./dev: compiles all the programs for macOS, and links all but the window. Nothing is run.

source tools/cross.sh

zig_version=0.15

test_macos() {
    install_missing "${build_packages[@]}" llvm-16
    if [[ $(zig version 2>/dev/null) != "$zig_version".* ]]; then
        use_conda_package zig "zig=$zig_version"
    fi
    export ZIG_GLOBAL_CACHE_DIR=$root/build/macos/zig-cache
    configure_cross macos
    build macos
    compile_window macos
}
