# shellcheck shell=bash
# What tools/play, tools/test and tools/lint share: the packages they need, and the build.

ROOT=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
JOBS=$(nproc)

# Debian's and Ubuntu's names.
GAME_PACKAGES=(
    gcc g++ make cmake pkg-config
    libassimp-dev libbullet-dev libcglm-dev libcjson-dev libfreetype-dev libmeshoptimizer-dev
    libenet-dev libopenal-dev libsdl2-dev libstb-dev libzstd-dev python3-glad fonts-roboto-unhinted
    libgl1 libegl1 libgl1-mesa-dri
)
TEST_PACKAGES=(ninja-build libcmocka-dev python3 xvfb xauth xdotool python3-numpy sox ffmpeg)
LINT_PACKAGES=(
    git clang-format clang-tidy glslang-tools shellcheck flake8 mypy python3-numpy
)

say() {
    echo "roost: $*" >&2
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null |
        grep -x installed >/dev/null
}

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "this is not Debian or Ubuntu, so nothing is installed for you. You need your"
        say "system's equivalents of: $*"
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            say "packages are missing, and there is no sudo. As root, run:"
            say "apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "installing ${missing[*]}"
    # One broken third-party source fails the update, though the lists that matter were fetched.
    "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the lists at hand"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

# A new build folder gets Ninja, which starts far fewer processes than Make.
prefer_ninja() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
}

# Configures build/ for Release, with any further CMake options. It keeps its generator.
configure() {
    prefer_ninja
    cmake -S "$ROOT" -B "$ROOT/build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "$@" >&2
}

# Builds one target. Its messages go to standard error, so that standard output is the game's.
build() {
    cmake --build "$ROOT/build" --parallel "$JOBS" --target "$1" >&2
}

install_game_packages() {
    install_packages "${GAME_PACKAGES[@]}"
}

install_test_packages() {
    install_packages "${GAME_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
}

install_lint_packages() {
    install_packages "${GAME_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${LINT_PACKAGES[@]}"
}
