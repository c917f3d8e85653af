# Part of ./dev: what the cross builds share. They have no wxWidgets to link, but its headers are
# enough to compile the window's branches for each system.

wx_headers=$root/build/wx-source/include

# Debian's binary packages have the headers for GTK alone, so these come from its source package.
# Apt gets a list of its own under build/, and the system's settings stay as they are.
fetch_wx_headers() (
    [[ -d $wx_headers ]] && return
    folder=$(mktemp -d "$root/build/wx-source.XXXX")
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    mkdir -p lists/partial source
    [[ $(apt-cache madison wx3.2-headers) ]] || as_root apt-get update -qq
    # From "NAME | VERSION | ADDRESS SUITE/COMPONENT ARCHITECTURE Packages".
    apt-cache madison wx3.2-headers |
        awk '{ sub("/", " ", $6); print "deb-src", $5, $6 }' >sources.list
    apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User=root)
    "${apt[@]}" update
    "${apt[@]}" source --download-only wxwidgets3.2 >/dev/null
    tar -xf ./*.orig.tar.* -C source --strip-components=1 --wildcards '*/include/wx'
    # Another cross build may have been quicker.
    mv -T source "${wx_headers%/include}" 2>/dev/null || [[ -d $wx_headers ]]
)

# configure_cross PRESET: with the window, which the build then leaves out.
configure_cross() {
    install_missing gettext xz-utils
    mkdir -p build
    fetch_wx_headers
    configure "$1" -DCINQUE_WINDOW=ON -DCINQUE_WX_HEADERS="$wx_headers"
}

# compile_window PRESET [FLAG...]
# Ninja would first make all that these objects wait for, so it only names their commands.
compile_window() {
    local folder=build/$1
    echo "Compiling the window"
    ninja -C "$folder" -t targets all | grep -Eo '^app/gui/[^:]*\.o(bj)?:' | tr -d : |
        grep -v /embedded/ | xargs ninja -C "$folder" -t commands -s | sed "s/$/ ${*:2}/" |
        (cd "$folder" && xargs -d '\n' -n 1 -P "$cores" sh -c)
}
