#!/usr/bin/env bats
# `make setup` and `make help`, with stand-ins for the package managers.
load ../helpers

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

with_sqlite() { stand_in sqlite3 "[ \$1 = -version ] && echo $1 2022-01-01 || echo .load"; }

# A machine that lacks bats, and nothing else.
machine() {
    mkdir bin
    ln -s "$(command -v grep)" "$(command -v env)" bin
    stand_in cc 'exit 0'
    stand_in pkg-config 'exit 0'
    with_sqlite 3.37.0
    stand_in id "echo $1"
    stand_in sudo 'echo sudo "$@"'
}

run_setup() { CC=cc PATH=$PWD/bin /bin/sh "$ROOT/ext/tools/setup.sh"; }

@test "setup installs only what is missing, through sudo only when not root" {
    machine 0
    stand_in apt-get 'echo apt-get "$@"'
    same "$(run_setup)" $'apt-get update\napt-get install -y --no-install-recommends bats'
    stand_in id 'echo 1000'
    holds "$(run_setup)" 'sudo apt-get update'
    stand_in bats ''
    same "$(run_setup)" 'setup: nothing is missing'
    rm bin/pkg-config
    holds "$(run_setup)" 'recommends libpng-dev pkg-config'
}

@test "setup uses Homebrew, or else lists what to install" {
    machine 501
    exits 1 'please install bats' run_setup
    stand_in brew 'echo brew "$@"'
    same "$(run_setup)" 'brew install bats-core'
}

@test "setup asks for a newer SQLite, and fails if the system has none" {
    machine 0
    stand_in bats ''
    stand_in apt-get 'echo apt-get "$@"'
    with_sqlite 3.32.3
    exits 1 'recommends sqlite3' run_setup
    exits 1 'SQLite 3.32.3 is too old for the command and the demo; install 3.37' run_setup
}

@test "help lists the targets" {
    exits 0 'make bench' make -s -C "$ROOT" help
}
