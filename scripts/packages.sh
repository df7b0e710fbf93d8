# shellcheck shell=bash
# The system packages that Wallkick needs, a function that installs the missing ones, and a list of crates.

build_packages=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
run_packages=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)

# The crates whose tests need no Bevy. The assets' generator is not part of any game.
# shellcheck disable=SC2034 # for the scripts that source this
without_bevy=(--workspace --exclude={wallkick,wallkick_arcade,tetris_play,tetris_view,tetris_ui,wallkick-assets})

# Usage: install_packages [more packages]
install_packages() {
    local wanted=("${build_packages[@]}" "${run_packages[@]}" "$@") missing=() as_root=() package

    if ! command -v cargo >/dev/null; then
        echo "Wallkick is built with Rust 1.95 or later. Install it from https://rustup.rs and try again." >&2
        exit 1
    fi
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Wallkick needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
        return 0
    fi

    for package in "${wanted[@]}"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
