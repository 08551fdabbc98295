# shellcheck shell=bash
# What the scripts share. Each sources this file first.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs those of these Debian packages that are missing. Of "a|b", either will do, and the first on offer is taken.
need() {
    command -v dpkg-query >/dev/null || return 0
    local wanted name missing=() chosen=()
    for wanted in "$@"; do
        for name in ${wanted//|/ }; do
            is_installed "$name" && continue 2
        done
        missing+=("$wanted")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
    for wanted in "${missing[@]}"; do
        for name in ${wanted//|/ }; do
            [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]] && break
        done
        chosen+=("$name")
    done
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "${chosen[@]}" >&2
}

need_toolchain() {
    need g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n \
        qt6-qpa-plugins libgl-dev libboost-program-options-dev 'libcatch2-dev|catch2' fonts-dejavu-core \
        qt6-image-formats-plugins libopencv-core-dev libopencv-imgproc-dev
}

# build PRESET [TARGET...]. NONET_CMAKE_ARGS holds further arguments for the configuration.
build() {
    need_toolchain
    local targets=("${@:2}")
    # shellcheck disable=SC2086 # the arguments are meant to be split
    (cd "$root" && cmake --preset "$1" --log-level=WARNING ${NONET_CMAKE_ARGS:-} >/dev/null &&
        cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]:-all}") >&2
}

sources() {
    (cd "$root" && find src tests tools \( -name '*.cpp' -o -name '*.h' \) | sort)
}
