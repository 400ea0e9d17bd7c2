#!/usr/bin/env bats
# Runs the docs. Each sql or sh block of a page runs in turn, in one folder and on puzzles.db. It
# must succeed and print exactly the text block after it, or nothing if there is none.
load ../helpers

run_page() {
    local example printed
    export DB=puzzles.db
    ln -s "$BUILT" build
    ln -s "$ROOT/sql" sql
    PATH=${WALLBREAK%/*}:$PATH
    mkdir .examples
    awk '/^```$/ { close(file); file = "" } file { print > file }
         /^```(sql|sh)$/ { file = sprintf(".examples/%03d.%s", ++n, substr($0, 4)) }
         /^```text$/ { file = sprintf(".examples/%03d.text", n) }' "$ROOT/$1"
    for example in .examples/*.s*; do
        cat "$example"
        touch "${example%.*}.text"
        case $example in
        *.sql) printed=$(sql "$(cat "$example")"$'\n') ;;
        *.sh) printed=$(bash -euo pipefail "$example") ;;
        esac
        printed=${printed//$'\r\n'/$'\n'} # newer shells end CSV lines in CRLF
        printed=${printed%$'\r'}          # the last one has lost its LF
        same "${printed// in [0-9] s./ in 0 s.}" "$(cat "${example%.*}.text")"
    done
}

@test "the README's examples, and its picture" {
    run_page README.md
    cmp example.svg "$ROOT/sql/example.svg"
    cmp route.svg "$ROOT/sql/route.svg"
}

@test "the reference's examples" {
    run_page sql/README.md
}

@test "the examples of forms" {
    run_page sql/forms.md
}

@test "the examples of declared formats" {
    run_page sql/formats.md
}

@test "the examples of terrain, and their picture" {
    run_page sql/terrain.md
    cmp marsh.svg "$ROOT/sql/marsh.svg"
}

@test "the examples of packed puzzles" {
    run_page sql/packed.md
}

@test "the library's examples" {
    run_page sql/library.md
}

@test "the examples of questions" {
    run_page sql/questions.md
}

@test "the recipes for files" {
    run_page sql/files.md
}

@test "the command's examples" {
    run_page ext/cli/README.md
}

@test "the recipes" {
    run_page sql/recipes.md
}

@test "each registered function has a test, an entry with an example, and a query in the C tests" {
    local name names
    names=$(sql "SELECT name FROM pragma_function_list WHERE name GLOB 'wallbreak*'
                 UNION SELECT name FROM pragma_module_list WHERE name GLOB 'wallbreak*'")
    (($(wc -l <<<"$names") >= 30))
    for name in $names; do
        echo "$name"
        grep -qE "^@test \"(.* )?$name " "$ROOT"/tests/*/*.bats
        grep -q "[ ,]$name(" "$ROOT/tests/support/database.c"
        awk -v name="$name" '/^#/ { entry = index($0, "`" name "(") } /^```/ { code = $0 == "```sql" }
            entry && code && index($0, name "(") { found = 1 } END { exit !found }' "$ROOT"/sql/{README,questions}.md
    done
}
