# Part of ./dev: the packages that each job needs, and how they are installed.

build_packages=(g++ cmake ninja-build libboost-dev libcli11-dev libfmt-dev nlohmann-json3-dev
    libxsimd-dev)
window_packages=(libwxgtk3.2-dev gettext libcanberra0)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3)
display_packages=(xvfb openbox xdotool fonts-dejavu-core adwaita-icon-theme librsvg2-common
    x11-xkb-utils sway wl-clipboard wtype)
benchmark_packages=(libbenchmark-dev)
clang_packages=(clang-16 libclang-rt-16-dev)
lint_packages=(clang-16 clang-format-16 clang-tidy-22)
cluster_packages=(slurmctld slurmd slurm-client munge iproute2)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif [[ -t 0 ]]; then
        sudo "$@"
    else
        sudo --non-interactive "$@" # In the background, a question would wait for ever.
    fi
}

# Without apt it installs nothing, and CMake then names what it cannot find.
# Runs of ./dev that are side by side take turns.
install_missing() {
    command -v apt-get >/dev/null || return 0
    { flock 9 && install_with_apt "$@"; } 9<"$root/tools/packages.sh"
}

install_with_apt() {
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

# use_conda_package FOLDER SPEC...
# For what Debian lacks: installs conda-forge's packages in build/FOLDER, and puts that on the PATH.
use_conda_package() {
    local prefix=$root/build/$1
    shift
    PATH=$prefix/bin:$PATH
    [[ $(cat "$prefix/installed" 2>/dev/null) == "$*" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install $* from conda-forge." >&2
        return 1
    fi
    echo "Installing $*" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" >"$prefix/installed"
}
