# shellcheck shell=bash
# The Debian and Ubuntu packages that the project needs, and a way to install the missing ones.
# The other scripts source this file.

# shellcheck disable=SC2034
PLAY_PACKAGES=(gcc libc6-dev make cmake pkg-config libyaml-dev libinih-dev libjansson-dev
    libncurses-dev libutf8proc-dev libedit-dev)
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" libcmocka-dev python3 tmux)

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing the missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    # Standard input and output are kept clear for the game.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true # one dead source need not stop us
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

count_cores() {
    getconf _NPROCESSORS_ONLN
}
