# Part of ./dev: this system's packages, and the checks of the Linux ones.

packaging_packages=(dpkg-dev file lintian desktop-file-utils appstream)

# Leaves in FOLDER the packages of BUILD, and nothing else.
run_cpack() {
    local build=$1 folder=$2
    rm -rf "$folder"
    cpack --config "$build/CPackConfig.cmake" -B "$folder"
    rm -r "$folder/_CPack_Packages"
}

check_debian_package() (
    contents=$(mktemp -d)
    trap 'rm -r "$contents"' EXIT
    dpkg-deb --extract "$1" "$contents"
    desktop-file-validate "$contents"/usr/share/applications/*.desktop
    appstreamcli validate --no-net "$contents"/usr/share/metainfo/*.xml
    lintian --allow-root --fail-on error "$1"
)

build_packages_for_system() {
    install_missing "${packaging_packages[@]}"
    local preset=release
    if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
        preset=msvc
        configure $preset
        build $preset
    else
        build_programs
    fi
    run_cpack build/$preset build/packages
    if [[ -e /etc/debian_version ]]; then
        check_debian_package build/packages/*.deb
    fi
}
