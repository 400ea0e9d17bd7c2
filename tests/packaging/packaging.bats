#!/usr/bin/env bats
# Getting wallbreak in: from a tarball, from a clone, as one file, and from C.
load ../helpers

# These builds take nothing from the one that runs the tests.
unset MAKEFLAGS MAKELEVEL BUILD

setup_file() {
    make -s -C "$ROOT" dist BUILD="$BATS_FILE_TMPDIR"
}

exports() { nm -D --defined-only "$1" | awk '{ print $3 }'; }

# Installs from a source folder, removes the folder, and scores a puzzle from somewhere else.
install_and_score() {
    local prefix="$PWD/my prefix"
    make -s -j2 -C "$1" install PREFIX="$prefix" CFLAGS=-O1
    same "$(exports "$prefix/lib/wallbreak.so")" sqlite3_wallbreak_init
    rm -rf "$1"
    mkdir -p elsewhere/levels
    cd elsewhere || return
    printf '1 3 1\n010\n' >levels/a.txt
    "$prefix/bin/wallbreak" import a.db levels
    holds "$("$prefix/bin/wallbreak" score a.db)" '1 with a path'
    same "$("$prefix/bin/wallbreak" solve levels/a.txt)" 3
    same "$(sqlite3 -csv a.db <"$prefix/share/wallbreak/export.sql")" '1,levels/a.txt,1,3,1,1,'
}

@test "it installs from the tarball" {
    tar -xzf "$BATS_FILE_TMPDIR"/dist/wallbreak-*.tar.gz
    install_and_score wallbreak-*
}

@test "it installs from a clone" {
    [[ -e $ROOT/.git ]] || skip 'this is no git checkout'
    git clone -q "$ROOT" clone
    install_and_score clone
}

@test "DESTDIR stages an install, and uninstall removes all of it" {
    make -s -C "$ROOT" install DESTDIR="$PWD/stage" PREFIX=/opt/w
    local installed=(bin/wallbreak include/wallbreak.h lib/wallbreak.so
        share/wallbreak/{export,import-folder,import,schema,score}.sql)
    same "$(find stage -type f | LC_ALL=C sort)" "$(printf 'stage/opt/w/%s\n' "${installed[@]}")"
    [[ -x stage/opt/w/bin/wallbreak ]]
    make -s -C "$ROOT" uninstall DESTDIR="$PWD/stage" PREFIX=/opt/w
    same "$(find stage -type f)" ''
}

@test "CC, CFLAGS and LDFLAGS are honoured" {
    local commands
    commands=$(make -n -C "$ROOT" BUILD="$PWD/b" CC=my-cc CFLAGS=-my-c LDFLAGS=-my-ld)
    grep -q '^my-cc .*-fPIC.* -my-c -c ext/wallbreak.c' <<<"$commands"
    grep -q '^my-cc -my-c -my-ld -shared' <<<"$commands"
}

@test "the amalgamation builds as a loadable file, with its kernels and one symbol" {
    cp "$BATS_FILE_TMPDIR"/dist/wallbreak.[ch] .
    eval "$(block ext/install.md shell | grep -e -shared) -std=c11 -Wall -Wextra -Werror"
    same "$(exports wallbreak.so)" sqlite3_wallbreak_init
    same "$(sqlite3 -cmd '.load ./wallbreak' :memory: 'SELECT wallbreak_debug()' | grep kernel)" \
        "$(sqlite3 -cmd ".load $BUILT/wallbreak" :memory: 'SELECT wallbreak_debug()' | grep kernel)"
    BUILD=$PWD bats "$ROOT/tests/functions/golden.bats"
}

@test "the C example links it statically" {
    cp "$BATS_FILE_TMPDIR"/dist/wallbreak.[ch] .
    block ext/install.md c >main.c
    eval "$(block ext/install.md shell | grep SQLITE_CORE) -Wall -Wextra -Werror"
    same "$(./main)" RRD
}
