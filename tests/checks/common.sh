# shellcheck shell=bash
# Shared by the checks in this folder. Each builds into its own folder under build/.
set -euo pipefail
cd "${BASH_SOURCE[0]%/*}/../.."
unset MAKEFLAGS

# The tests of the SQL functions, which need no shell newer than 3.32.
function_tests() { bats tests/{solve,tables,analysis,rules,forms,formats,packed,questions,golden}.bats; }

# shell_in FOLDER COMMAND: makes FOLDER/sqlite3, for the PATH, run that command.
shell_in() {
    mkdir -p "$1"
    printf '#!/bin/sh\nexec %s "$@"\n' "$2" >"$1/sqlite3"
    chmod +x "$1/sqlite3"
}
