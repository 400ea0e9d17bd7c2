#!/bin/sh
# Installs what is missing of the tools that build and test wallbreak, and nothing else.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

# The word splitting lets CC be a command with arguments.
# shellcheck disable=SC2086
finds_header() { echo "#include <$1>" | ${CC:-cc} -E -x c - >/dev/null 2>&1; }

# Apple's sqlite3 is built without extension loading.
loads_extensions() { "$1" -batch :memory: .help 2>&1 </dev/null | grep -q '^\.load'; }

# The command and the demo need 3.37.
is_new_enough() {
    version=$(sqlite3 -version)
    minor=${version#3.}
    [ "${minor%%.*}" -ge 37 ]
}

debian='' brew='' names=''
lacks() {
    names="$names, $1"
    debian="$debian $2"
    brew="$brew${3:+ $3}"
}

if has brew && [ -x "$(brew --prefix sqlite)/bin/sqlite3" ]; then
    PATH="$(brew --prefix sqlite)/bin:$PATH"
fi
finds_header stdio.h || lacks 'a C compiler' 'gcc libc6-dev'
{ loads_extensions sqlite3 && is_new_enough; } ||
    lacks 'a sqlite3 shell of 3.37 or newer that loads extensions' sqlite3 sqlite
finds_header sqlite3ext.h || lacks "SQLite's headers" libsqlite3-dev sqlite
pkg-config --exists libpng 2>/dev/null || lacks 'libpng and pkg-config' 'libpng-dev pkg-config' 'libpng pkg-config'
has bats || lacks bats bats bats-core

as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

# shellcheck disable=SC2086 # lists of package names
if [ -z "$names" ]; then
    echo 'setup: nothing is missing'
elif has apt-get; then
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $debian
elif has brew && finds_header stdio.h; then
    brew install $brew
else
    echo "setup: please install${names#,} (on macOS: xcode-select --install, and Homebrew)" >&2
    exit 1
fi

if ! is_new_enough; then
    echo "setup: SQLite ${version%% *} is too old for the command and the demo; install 3.37 or newer." \
        'The extension alone, from make extension, runs on 3.31' >&2
    exit 1
fi
