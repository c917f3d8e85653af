# Part of ./dev: the cross build for Windows, and its tests under Wine.

source tools/cross.sh
source tools/package.sh

# Without the preloader, Linux now and then puts a new process's heap on an address that Windows
# fixes, and Wine then cannot start that process.
windows_packages=(g++-mingw-w64-x86-64-posix lld-16 llvm-16 googletest wine wine64 wine64-preloader)
windows_window_packages=(gettext libz-mingw-w64-dev nsis)

# Wine gets a drive of its own under build/, and no display on which to ask questions.
with_wine() (
    unset DISPLAY WAYLAND_DISPLAY
    export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    mkdir -p "$WINEPREFIX"
    # Started by a test, Wine's services would hold that test's output open.
    trap 'wineserver --kill' EXIT
    wineserver --persistent >/dev/null 2>&1 || true
    wine wineboot >/dev/null 2>&1
    "$@"
)

# With the prefix of a wxWidgets built for MinGW, it also links the window and makes the packages.
test_windows() {
    local wx_config=""
    install_missing "${build_packages[@]}" "${windows_packages[@]}"
    if (($# > 0)); then
        wx_config=$(cd "$caller" && realpath --canonicalize-missing "$1/bin/wx-config")
        if [[ ! -x $wx_config ]]; then
            echo "$1 is not the prefix of a wxWidgets: it has no bin/wx-config." >&2
            return 2
        fi
        install_missing "${windows_window_packages[@]}"
        configure windows -DCINQUE_WINDOW=ON -DCINQUE_WX_HEADERS= \
            -DwxWidgets_CONFIG_EXECUTABLE="$wx_config"
    else
        configure_cross windows
        compile_window windows -fsyntax-only
    fi
    build windows
    # The tests spend much of their time waiting for processes to start.
    with_wine ctest --preset windows --parallel $((2 * cores))
    if [[ $wx_config ]]; then
        run_cpack build/windows build/windows/packages
    fi
}
