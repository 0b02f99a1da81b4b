#!/bin/bash
# install.sh "SECTION...": installs what is missing of those sections of packages.txt, and of the
# npm lockfile.
set -euo pipefail
cd "$(dirname "$0")/.."
sections=" $1 "

is_debian_12() {
    grep -qs '^12\.' /etc/debian_version
}
if [[ $sections == *" test "* ]] && ! is_debian_12; then sections+="test-after-12 "; fi

wanted_packages() {
    awk -v sections="$sections" '
        /^\[/ { wanted = index(sections, " " substr($1, 2, length($1) - 2) " "); next }
        wanted && !/^#/ { for (i = 1; i <= NF; i++) print $i }' scripts/packages.txt
}

has_node() {
    node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

# With the names that they provide, since later releases rename packages. Node counts wherever it
# came from.
present_packages() {
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ' ,' '\n'
    if has_node; then
        echo nodejs
        if command -v npm >/dev/null; then echo npm; fi
    fi
}

install_packages() {
    local missing as_root=()
    mapfile -t missing < <(wanted_packages | grep -vxFf <(present_packages))
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if [[ $EUID -ne 0 ]]; then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run:"
            echo "  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            exit 1
        fi
    fi
    echo "Installing ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get -qq update || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
}

if command -v apt-get >/dev/null; then
    install_packages
else
    echo "This system has no apt. If the build fails, scripts/packages.txt says what it needs."
fi

# Debian 12 has a GLFW for X11 and one for Wayland, of which only one can be installed.
unpack_wayland_glfw() {
    mkdir -p build/glfw-wayland && cd build/glfw-wayland
    [[ -d usr ]] || { apt-get -qq download libglfw3-wayland && dpkg -x ./*.deb .; }
}
if [[ $sections == *" test "* ]] && is_debian_12; then
    (unpack_wayland_glfw) || echo "With no GLFW for Wayland, its test is skipped."
fi

if ! has_node; then
    echo "Node 18 or later must be the first \"node\" on PATH."
    exit 1
fi
scope=--omit=dev
if [[ $sections == *" test "* ]]; then scope=--include=dev; fi
npm ls "$scope" >/dev/null 2>&1 || npm ci "$scope" --no-audit --no-fund
