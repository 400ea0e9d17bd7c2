#!/usr/bin/env bats
# Runs the docs. Each sql or sh block of a page runs in turn, in one folder and on puzzles.db. It
# must succeed and print exactly the text block after it, or nothing if there is none.
load ../helpers

# Seconds, the compiler and the kernel differ from one machine to the next.
as_on_any_machine() {
    sed -E 's/ in [0-9] s\./ in 0 s./; s/^(compiler|kernel): [a-z].*/\1/'
}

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
        same "$(as_on_any_machine <<<"$printed")" "$(as_on_any_machine <"${example%.*}.text")"
    done
}

@test "the README's examples" {
    run_page README.md
}

@test "the tutorial" {
    run_page sql/tutorial.md
}

@test "the reference's examples" {
    run_page sql/README.md
}

@test "the examples for reading files" {
    run_page sql/reading.md
}

@test "the examples of drawings, and the drawings" {
    run_page sql/drawings.md
    cmp example.svg "$ROOT/sql/example.svg"
    cmp level.svg "$ROOT/sql/level.svg"
    cmp route.svg "$ROOT/sql/route.svg"
    cmp distances.svg "$ROOT/sql/distances.svg"
}

@test "the examples of terrain, and their drawing" {
    run_page sql/terrain.md
    cmp marsh.svg "$ROOT/sql/marsh.svg"
}

@test "the examples of rooms, and their drawing" {
    run_page sql/rooms.md
    cmp labyrinth.svg "$ROOT/sql/labyrinth.svg"
}

@test "the examples of packed puzzles" {
    run_page sql/packed.md
}

@test "the library's examples" {
    run_page sql/library.md
}

@test "the command's examples" {
    run_page ext/cli/README.md
}

@test "the recipes" {
    run_page sql/recipes.md
}

@test "each registered function has a test, a query in the C tests, a line in the reference's table and an example" {
    local name names
    names=$(sql "SELECT name FROM pragma_function_list WHERE name GLOB 'wallbreak*'
                 UNION SELECT name FROM pragma_module_list WHERE name GLOB 'wallbreak*'")
    (($(wc -l <<<"$names") >= 30))
    for name in $names; do
        echo "$name"
        grep -qE "^@test \"(.* )?$name " "$ROOT"/tests/*/*.bats
        grep -q "[ ,]$name(" "$ROOT/tests/support/database.c"
        grep -qF "| [\`$name\`](" "$ROOT/sql/README.md"
        awk -v name="$name" '/^#/ { entry = index($0, "`" name "(") } /^```/ { code = $0 == "```sql" }
            entry && code && index($0, name "(") { found = 1 } END { exit !found }' "$ROOT"/sql/{README,drawings}.md
    done
}

# The anchors that GitHub gives a page's headings.
anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

@test "each link in the docs leads to a file, and to a heading of it" {
    local page link file count=0
    for page in "$ROOT"/{.,sql,ext,ext/*,tests}/*.md; do
        while read -r link; do
            echo "$page: $link"
            file=${page%/*}/${link%#*}
            [[ $link != '#'* ]] || file=$page
            [[ -f $file ]]
            [[ $link != *'#'* ]] || anchors "$file" | grep -qx -e "${link#*#}"
            count=$((count + 1))
        done < <(grep -o '[]][(][^)]*' "$page" | cut -c3-)
    done
    ((count > 100))
}

@test "the README names the rules that there are not, and repeats the benchmark's own figure" {
    local milliseconds
    grep -q 'no one-way cells, teleporters or keys' "$ROOT/README.md"
    milliseconds=$(awk -F ' *[|] *' '$2 == "1000x1000, 35%, k = 10" { print $3; exit }' "$ROOT/tests/benchmark.md")
    grep -qF "k = 10 takes $milliseconds ms" "$ROOT/README.md"
}
