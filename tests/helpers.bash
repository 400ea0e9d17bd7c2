# shellcheck shell=bash
# Loaded by every bats file. Tests run in an empty folder, through the sqlite3 on the PATH.

ROOT=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
BUILT=$(cd "$ROOT" && cd "${BUILD:-build}" && pwd)
EXTENSION=$BUILT/wallbreak.so
for suffix in dylib dll; do
    [[ -f $EXTENSION ]] || EXTENSION=$BUILT/wallbreak.$suffix
done
PROGRAMS=${PROGRAMS:-$BUILT} # the command may come from another build than the extension
WALLBREAK=$PROGRAMS/bin/wallbreak
export DB ROOT BUILT PROGRAMS WALLBREAK EXTENSION

# The sample of Baekjoon 14442: no path at k = 0, 15 cells at 1, and 9 from 2 on.
export G="'0100/1110/1000/0000/0111/0000'"

setup() {
    DB=:memory:
    cd "$BATS_TEST_TMPDIR" || return
}

# The pragma is no -cmd, since shell 3.53 quits after SQL in one when -bail is on.
sql() {
    printf 'PRAGMA trusted_schema = OFF;\n%s;\n' "$1" |
        sqlite3 -batch -bail -init /dev/null -nullvalue NULL -cmd ".load '$EXTENSION'" "$DB"
}

wallbreak() { "$WALLBREAK" "$@"; }

same() {
    [[ $1 == "$2" ]] && return
    printf 'got:\n%s\nwanted:\n%s\n' "$1" "$2"
    return 1
}

holds() {
    [[ $1 == *"$2"* ]] && return
    printf 'got:\n%s\nwanted it to hold:\n%s\n' "$1" "$2"
    return 1
}

# gives SQL ROW...
gives() {
    same "$(sql "$1" 2>&1)" "$(printf '%s\n' "${@:2}")"
}

# exits CODE TEXT COMMAND...: the command ends with that code and prints that text.
exits() {
    local printed code=0
    printed=$("${@:3}" 2>&1) || code=$?
    holds "$printed" "$2" && same "$code" "$1"
}

# refuses SQL TEXT. Shells word their own part of an error differently.
refuses() {
    exits 1 "$2" sql "$1"
}

# A text as an SQL value, in which ~ stands for a line end. A BLOB, x'...', stays as it is.
text() {
    if [[ $1 == "x'"* ]]; then echo "$1"; else printf "replace('%s', '~', char(10))" "${1//\'/\'\'}"; fi
}

# is_grid SQL CANONICAL [MORE ARGUMENTS]
is_grid() { gives "SELECT replace(wallbreak_grid($1${3-}), char(10), '~')" "$2"; }

# reads INPUT CANONICAL [MORE ARGUMENTS]
reads() { is_grid "$(text "$1")" "${@:2}"; }

# rejects INPUT MESSAGE [MORE ARGUMENTS]
rejects() { holds "$(sql "SELECT wallbreak_grid_error($(text "$1")${3-})")" "$2"; }

# declares INPUT OPTIONS CANONICAL
declares() { is_grid "wallbreak_puzzle($(text "$1")${2:+, $2})" "$3"; }

# faults INPUT OPTIONS MESSAGE
faults() { holds "$(sql "SELECT wallbreak_puzzle_error($(text "$1")${2:+, $2})")" "$3"; }

# block PAGE LANGUAGE: the code blocks of that language in a doc page.
block() {
    awk -v fence="\`\`\`$2" '/^```$/ { on = 0 } on; $0 == fence { on = 1 }' "$ROOT/$1"
}
