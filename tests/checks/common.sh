# shellcheck shell=bash
# Shared by the checks in this folder. Each builds into its own folder under build/.
set -euo pipefail
cd "${BASH_SOURCE[0]%/*}/../.."
unset MAKEFLAGS

# The tests of the SQL functions, which need no shell newer than 3.32.
function_tests() { bats tests/functions tests/reading/{forms,formats,packed,amounts}.bats; }

# The tests that go through SQLite, and so may differ from one version of it to another.
sqlite_tests() { bats tests/{host,functions,reading,command,manual}; }

# shell_in FOLDER COMMAND: makes FOLDER/sqlite3, for the PATH, run that command.
shell_in() {
    mkdir -p "$1"
    printf '#!/bin/sh\nexec %s "$@"\n' "$2" >"$1/sqlite3"
    chmod +x "$1/sqlite3"
}

# conda_tools NAME ARGUMENT...: installs packages of conda-forge in build/tools/NAME, once.
conda_tools() {
    [[ -d build/tools/$1 ]] || micromamba create -q -y -p "$PWD/build/tools/$1" -c conda-forge "${@:2}"
}

# on VERSION COMMAND...: runs it with that SQLite of conda-forge as both shell and library.
on() {
    local host=$PWD/build/tools/sqlite-$1 package=sqlite=$1
    [[ $1 != newest ]] || package=sqlite
    conda_tools "sqlite-$1" "$package" >&2
    shell_in "$host/only" "$host/bin/sqlite3"
    ln -sf "$host/lib/libsqlite3.so.0" "$host/only"
    echo "SQLite $("$host/bin/sqlite3" --version | cut -d ' ' -f 1): ${*:2}" >&2
    PATH=$host/only:$PATH LD_LIBRARY_PATH=$host/only "${@:2}"
}

# private_apt FOLDER ARGUMENT...: apt-get with lists of its own, which leave the machine's as they are.
private_apt() {
    mkdir -p "$1/lists/partial" "$1/cache"
    (cd "$1" && apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::State::Lists="$PWD/lists" \
        -o Dir::Cache="$PWD/cache" -o Dir::State::status=/dev/null "${@:2}")
}

arm_root=$PWD/build/aarch64/root
qemu_arm=(qemu-aarch64 -L /usr/aarch64-linux-gnu
    -E "LD_LIBRARY_PATH=$arm_root/usr/lib/aarch64-linux-gnu:$arm_root/lib/aarch64-linux-gnu")

# Makes build/aarch64/shell/sqlite3 run Debian's shell for aarch64.
fetch_arm_shell() {
    local package arm=(-o APT::Architecture=arm64 -o APT::Architectures=arm64)
    if [[ ! -x $arm_root/usr/bin/sqlite3 ]]; then
        private_apt "$arm_root" "${arm[@]}" update
        private_apt "$arm_root" "${arm[@]}" download sqlite3 libsqlite3-0 libreadline8 libtinfo6 zlib1g
        for package in "$arm_root"/*.deb; do dpkg-deb -x "$package" "$arm_root"; done
    fi
    shell_in build/aarch64/shell "${qemu_arm[*]} $arm_root/usr/bin/sqlite3"
}
