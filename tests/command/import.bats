#!/usr/bin/env bats
# wallbreak import: files as people save them. library.bats has the folder and the merge.
load ../helpers

export DB

import() { wallbreak import library.db "$@"; }
stored() { DB=library.db gives "SELECT $1 FROM puzzles ORDER BY id" "${@:2}"; }

# import_text TEXT ARGUMENT...: imports a text, in printf's escapes, from standard input.
import_text() { printf '%b' "$1" | import - "${@:2}"; }

# is_read TEXT: it holds the puzzles a and b.
is_read() {
    rm -f library.db
    echo "$1"
    import_text "$1" 2>errors
    stored 'name, grid, quote(k)' 'a|010|1' 'b|00/10|NULL'
}

# is_refused TEXT MESSAGE ARGUMENT...
is_refused() {
    exits 1 "$2" import_text "$1" "${@:3}"
    [[ ! -e library.db ]]
}

@test "a CSV may have any usual line end, separator, preamble and padding" {
    is_read 'name,grid,k\ra,010,1\rb,00/10,\r'
    is_read 'name,grid,k\r\r\na,010,1\r\r\nb,00/10,\r\r\n'
    is_read 'name,grid,k\r\na,010,1\nb,00/10,\r\x1a'
    is_read '\n \nname\tgrid\tk\na\t010\t1\n \t \n\t\t\nb\t00/10\t \n'
    is_read 'name|grid|k\na|010|1\nb|00/10|'
    is_read 'sep=;\r\nname;grid;k\r\na;010;1\r\nb;00/10;\r\n'
    is_read '\xef\xbb\xbf"sep=:"\nname:grid:k\na:010:1\nb:00/10:\n'
    is_read 'name,grid,k,,\na,010,1,,\nb,00/10,\n,,,,\n'
    is_read 'name,grid,k\na,010,1,,\nb,00/10,,\n'
    is_read '"name", "grid", "k"\n"a", "010" , 1\n"b", "00/10", \n'
    is_read '\x60\x60\x60csv\nname,grid,k\na,010,1.000\nb,00/10,\n\x60\x60\x60\n\n'
    same "$(cat errors)" ''
    is_read 'My "best, puzzles\nWeek 1,,\n\nname,grid,k\na,010,1\nb,00/10,\n'
    holds "$(cat errors)" 'above the header on line 4'
}

@test "columns match whatever their case, blanks, hyphens and underscores" {
    import_text ' NAME,grid, k,Start Row,start-col,"Goal\nRow",goalCol\xc2\xa0\na,010,1,1,3,1,2\n' 2>errors
    stored 'k, start_row, start_col, goal_row, goal_col' '1|1|3|1|2'
    same "$(cat errors)" ''
}

@test "columns that are not used are named" {
    is_read ';name;grid;"size, cells";k; k;\n0;a;010;3;1;7;x\n1;b;00/10;4;;7;y\n'
    same "$(cat errors)" "wallbreak import: columns that are not used: 'column 1', 'size, cells', ' k', 'column 7'"
    import_text "name,grid,$(seq -s, 1 300)\na,0,$(seq -s, 1 300)\n" 2>errors
    holds "$(cat errors)" "', ..."
}

@test "a remark is passed over" {
    is_read 'k;name;grid\nthe easy ones\n1.0;a;010\n;b;00/10\n'
}

@test "a point that may mark thousands is an error" {
    exits 1 'line 2 has the number 2.000, which is ambiguous' wallbreak import a.db - <<<$'name;grid;k\na;010/110;2.000'
    exits 1 'number 12.500, which' wallbreak import a.db - <<<$'name\tgrid\tstart_row\na\t010/110\t 12.500 '
    exits 0 '2 added' wallbreak import a.db - <<<$'name;grid;k\na;0;0.000\nb;0;1000.000'
    exits 0 '1 added' wallbreak import a.db - <<<$'name,grid,k\nc,0,2.000'
}

@test "quotes and line ends within a field stay as they are" {
    import_text 'name,grid\n"a ""b"", c","01\r\n00"\n5" d,01\r00\n "e" f,0\n'
    stored 'name, hex(grid)' 'a "b", c|30310D0A3030' '5" d|30310D3030' ' "e" f|30'
}

@test "UTF-16 is read with its BOM, and any file goes into a UTF-16 database" {
    local order
    for order in LE BE; do
        rm -f library.db
        [[ $order == LE ]] || DB=library.db sql "PRAGMA encoding = 'UTF-16le'; CREATE TABLE t(a)"
        printf '\xef\xbb\xbfname\tgrid\r\n미로😀\t0█0\r\n' | iconv -f UTF-8 -t "UTF-16$order" | import - --k 1
        import_text '{"name": "é", "grid": [[0, 0]]}' --k 1
        wallbreak score library.db
        DB=library.db gives 'SELECT name, grid, length FROM scored_puzzles' '미로😀|0█0|3' 'é|[[0,0]]|2'
    done
}

@test "any other encoding is refused with its line" {
    is_refused 'name,grid\ra,0\rcaf\xe9,0\r' 'line 3 is not UTF-8; save the file as UTF-8'
    is_refused 'n\0a\0m\0e\0' 'line 1 is not UTF-8'
    is_refused '\xff\xfe\0\0n\0\0\0' 'line 1 is not UTF-8'
    is_refused '\xff\xfen\0a' 'cut short'
    is_refused 'PK\3\4\x14\0' 'a workbook'
}

@test "a CSV that could be read in two ways is refused with the cause" {
    is_refused 'name,grid,K,k\na,0,1,2\n' 'line 1 names k twice'
    is_refused 'a,010,1\nname,grid,k\nz,00,1\n' 'line 1 looks like a puzzle, but the header is on line 2'
    is_refused 'name,grid,k\na,010,110,\n' 'line 2 has 4 fields, but the header has 3; quote'
    is_refused 'k,name,grid\n1,a,01\n00\n' 'line 3 has 1 field,'
    is_refused 'name,grid,k,,\na,0,1,0\n' 'line 2 has 4 fields'
    is_refused 'name,grid\n"a\n",01\n00\n' 'line 4 has 1 field,'
    is_refused 'name,grid\n"a" b,01\n' 'line 2 has a quoted field with more text'
    is_refused 'name,grid\na,"01\n' 'line 2 has a quoted field that never ends'
    is_refused 'name,grid\nx,0\ny,0\nx,0\n' 'lines 2 and 4 have the same name, x'
    is_refused 'name,grid\n' 'no puzzle'
    is_refused '' 'must name the columns'
}

@test "JSON Lines have the same columns, and a grid may be a list" {
    is_read '\xef\xbb\xbf\r\n{"name": "a", "Grid": "010", "k": 1, "by": "x"}\r\n\r\n {"by": 1, "grid": "00\\/10", "name": "b", "k": null}'
    same "$(cat errors)" "wallbreak import: columns that are not used: 'by'"
    import_text '{"name": 7, "grid": ["01", "00"], "k": true, "Start Row": 2}'
    stored 'quote(name), grid, k, start_row' "'a'|010|1|NULL" "'b'|00/10|NULL|NULL" "'7'|[\"01\",\"00\"]|true|2"
}

@test "damaged JSON Lines are refused with the line" {
    local good='{"name": "a", "grid": "0"}\n'
    is_refused "$good"'{"name": "b", "gr' 'line 2 is no JSON object'
    is_refused "$good"'["b", "0"]' 'line 2 is no JSON object'
    is_refused "$good"'{"name": "b"}' 'line 2 must have the keys'
    is_refused "$good"'{"name": null, "grid": "0"}' 'line 2 has no name'
    is_refused "$good"'{"name": "b", "grid": null}' 'line 2 has no grid'
    is_refused "$good"'{"name": "b", "grid": "0", "grid": "1"}' 'names grid twice'
    is_refused "$good"'{"name": "b", "grid": "00\\u00001"}' 'line 2 holds a NUL'
    is_refused "$good$good" 'lines 1 and 2 have the same name, a'
    is_refused '[{"name": "a", "grid": "0"}]' 'one JSON list'
}

@test "with reading options puzzles are packed, and one that they do not fit stops the import" {
    mkdir levels
    printf '@x.\n' >levels/a.txt
    printf '@x.\n#\n' >levels/b.txt
    local options=(--format chars --walls x --start @ --goal . --moves 8 --k 1)
    exits 1 'levels/b.txt: line 2' import levels "${options[@]}"
    is_refused 'name,grid\nc,@x\n' 'line 2, c: ' "${options[@]}"
    rm levels/b.txt
    import levels "${options[@]}"
    stored "typeof(grid), wallbreak(grid, k), json_extract(wallbreak_info(grid), '\$.moves')" 'blob|3|8'
}

@test "importing again without --k keeps the stored k, and the score" {
    import_text 'name,grid\na,010\nb,010\n' --k 1
    wallbreak score library.db
    same "$(import_text 'name,grid\na,010\nb,000\nc,0\n' 2>/dev/null)" '1 added, 1 updated, 1 unchanged'
    DB=library.db gives 'SELECT k, length FROM scored_puzzles ORDER BY id' '1|3' '1|NULL' 'NULL|NULL'
    import_text 'name,grid\na,010\n' --k 0
    stored k 0 1 NULL
}

@test "the first few puzzles that are overwritten are named" {
    local rows='name,grid\na,0\nb,0\nc,0\nd,0\ne,0\nf,0\ng,0\n'
    same "$(import_text "$rows" 2>&1)" '7 added, 0 updated, 0 unchanged'
    same "$(import_text 'name,grid\na,0\nb,00\n' 2>&1 >/dev/null)" 'wallbreak import: overwrote b'
    same "$(import_text "$rows" --k 1 2>&1 >/dev/null)" 'wallbreak import: overwrote a, b, c, d, e and 2 more'
}

@test "the command and the SQL files take the same files from a folder, without the database" {
    mkdir -p levels/a
    printf 00 | tee levels/a.txt levels/a/b levels/a0 >/dev/null
    : >levels/empty
    ln -s a.txt levels/link
    DB=levels/library.db
    sql 'PRAGMA journal_mode = WAL'
    same "$(wallbreak import $DB levels)" '4 added, 0 updated, 0 unchanged'
    gives "$(printf '.parameter set :parent "%s"\n.parameter set :folder "%s"\n' "'.'" "'levels'")
           $(cat "$ROOT"/sql/{import-folder,import}.sql) SELECT name FROM puzzles ORDER BY id" \
        '0 added, 0 updated, 4 unchanged' levels/a.txt levels/a/b levels/a0 levels/empty
}

@test "a full disk is called that, and no count is printed" {
    import_text 'name,grid\na,0\n'
    printf 'name,grid\nb,%0300000d\n' 0 >large.csv
    cramped() (ulimit -f 200 && import large.csv 2>errors)
    exits 1 '' cramped
    same "$(cramped)" ''
    holds "$(cat errors)" 'the disk is full'
    stored name a
}

@test "a database may have a name that SQLite would take for something else" {
    printf 'name,grid\na,0\n' >a.csv
    wallbreak import :memory: a.csv
    wallbreak import 'file:x?mode=memory' a.csv
    [[ -s :memory: && -s 'file:x?mode=memory' ]]
    exits 1 'not a database' wallbreak import a.csv a.csv
    same "$(cat a.csv)" $'name,grid\na,0'
}

@test "a column that is not used may be in any encoding" {
    is_read 'Caf\xe9 puzzles\nname,grid,k,r\xe9sum\xe9\na,010,1,\x93easy\x94\nb,00/10,,\n'
    is_read '{"name": "a", "grid": "010", "k": 1, "by": "Ren\xe9"}\n{"name": "b", "grid": "00/10"}'
    rm library.db
    is_refused 'name,grid\na,0\xdb0\n' 'line 2 is not UTF-8'
    is_refused '{"name": "a", "grid": "0\xdb0"}' 'line 1 is not UTF-8'
}

@test "a name that is a JSON number stays as it is written" {
    printf '{"name": %s, "grid": "0"}\n' 12345678901234567890 12345678901234567891 1.10 1.1 -0 1e2 | import -
    stored name 12345678901234567890 12345678901234567891 1.10 1.1 -0 1e2
}

@test "import and solve take the same Markdown fences" {
    local form ticks='\x60\x60\x60'
    for form in "Here it is:\n\n${ticks}\n@\n${ticks}\n" "  ${ticks}text\n  @\n  ${ticks}\n" "\n${ticks}\x60\n@\n${ticks}\x60" \
        "${ticks} \r\n@\r\n${ticks} \t\r\n \r\n"; do
        same "$(printf '%b' "${form/@/010}" | wallbreak solve --k 1)" 3
        [[ $form == ' '* ]] && gap='\n  ' || gap='\n'
        is_read "${form/@/name,grid,k${gap}a,010,1${gap}b,00/10,}"
    done
    rm library.db
    is_refused "Mine:\n${ticks}\nname,grid\na\n${ticks}" 'line 4 has 1 field'
    is_refused "name,grid\na,0\n${ticks}\nname,grid\nb,0\n${ticks}" 'line 3 has 1 field'
}

@test "an import that cannot print its counts has still imported, and says so" {
    [[ -w /dev/full ]] || skip 'needs /dev/full'
    to_full() { import_text 'name,grid\na,0\n' >/dev/full; }
    exits 0 'imported, but cannot write the counts' to_full
    stored name a
}

@test "with reading flags, an error names only flags that import has" {
    is_refused 'name,grid\na,"0,-1"\n' 'with --format fields' --walls 1
    is_refused '{"name": "a", "grid": 101}' 'grid is a number' --walls 1
}

# many_rows FORMAT: 3 MB of puzzles, each by printf's format from its number and its grid.
many_rows() { awk -v format="$1" 'BEGIN { for (i = 1; i <= 30000; i++) printf format, i, substr("0000000" i % 2, 1 + i % 7) }'; }

@test "a file of many pieces reads as a small one does, wherever a piece ends" {
    local remark='😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀'
    { echo name,grid,remark && many_rows "p%d,\"%s\",\"$remark\r\n\"\"\"\r\n"; } >rows.csv
    many_rows "{\"name\": \"p%d\", \"grid\": \"%s\", \"remark\": \"$remark\"}\r\n" >rows.jsonl
    iconv -f UTF-8 -t UTF-16 rows.csv >wide.csv
    { printf 'Here:\n```csv\n' && cat rows.csv && echo '```'; } >fenced.md
    [[ $(import rows.csv 2>errors) == '30000 added, 0 updated, 0 unchanged' ]]
    for file in rows.jsonl wide.csv fenced.md; do
        [[ $(import - <"$file" 2>errors) == '0 added, 0 updated, 30000 unchanged' ]]
    done
}

@test "a row may be longer than a piece" {
    { printf 'name,grid\nbig,"' && sql 'SELECT wallbreak_random(2000, 2000, 0, 1)' && printf '"\nsmall,00\n'; } | import -
    stored 'name, wallbreak(grid, 0)' 'big|3999' 'small|2'
}

@test "a fault far into a file is named by its line, and nothing is imported" {
    { echo name,grid,remark && many_rows "p%d,%s,$(printf '%0100d' 0)\n"; } >rows.csv
    { cat rows.csv && printf 'last,0\0,\n'; } >nul.csv
    exits 1 'line 30002 is not UTF-8' import nul.csv
    { cat rows.csv && printf 'last,"00\n'; } >cut.csv
    exits 1 'line 30002 has a quoted field that never ends' import cut.csv
    [[ ! -e library.db ]]
}

@test "an import takes far less memory than its file is large" {
    (ulimit -v 40000 && ASAN_OPTIONS=log_path=stderr wallbreak --version) >/dev/null 2>&1 ||
        skip 'needs a limit on memory'
    { echo name,grid && many_rows "p%d,%s$(printf '%03000d' 0)\n"; } >rows.csv
    (ulimit -v 40000 && import rows.csv)
    DB=library.db gives 'SELECT count(*) FROM puzzles' 30000
}

@test "while a pipe is slow, others can write to the library" {
    import_text 'name,grid\na,00\n'
    mkfifo pipe
    import pipe >counts 3>&- &
    {
        echo name,grid && many_rows "p%d,%s$(printf '%0100d' 0)\n"
        sqlite3 library.db "BEGIN EXCLUSIVE; UPDATE puzzles SET name = 'b'; COMMIT"
    } >pipe
    wait $!
    DB=library.db gives 'SELECT count(*), min(name) FROM puzzles' '30001|b'
}

@test "an import leaves the schema as schema.sql makes it" {
    local schema='SELECT sql FROM sqlite_schema ORDER BY name'
    import_text 'name,grid\na,00\n'
    sqlite3 plain.db <"$ROOT/sql/schema.sql"
    same "$(sqlite3 library.db "$schema")" "$(sqlite3 plain.db "$schema")"
}

@test "a new puzzle does not take the score of a deleted one that had its id" {
    import_text 'name,grid,k\na,00,0\n'
    sqlite3 library.db 'INSERT INTO puzzles_scores(id, length) VALUES (1, 2), (2, 99)'
    import_text 'name,grid\na,00\nb,000\n'
    DB=library.db gives 'SELECT name, k, length FROM scored_puzzles' 'a|0|2' 'b|NULL|NULL'
}

@test "a source that says nothing of the ends keeps them, and one that leaves them empty clears them" {
    local ends='k, start_row, start_col, goal_row, goal_col' kept='1|1|3|1|2' text
    set_ends() { sqlite3 library.db 'UPDATE puzzles SET (start_row, start_col, goal_row, goal_col) = (1, 3, 1, 2)'; }
    mkdir levels && printf 010 >levels/a
    import levels --k 1 && set_ends
    same "$(import levels)" '0 added, 0 updated, 1 unchanged'
    DB=library.db gives "$(printf '.parameter set :parent "%s"\n.parameter set :folder "%s"\n' "'.'" "'levels'")
        $(cat "$ROOT"/sql/{import-folder,import}.sql) SELECT $ends FROM puzzles" '0 added, 0 updated, 1 unchanged' "$kept"
    for text in 'name,grid\nlevels/a,000' '{"name": "levels/a", "grid": "100"}'; do
        import_text "$text"
        stored "$ends" "$kept"
    done
    for text in 'name,grid,start_row,start_col,goal_row,goal_col\nlevels/a,000,,,,' \
        '{"name": "levels/a", "grid": "000", "start_row": null, "start_col": null, "goal_row": null, "goal_col": null}'; do
        set_ends && import_text "$text"
        stored "$ends" '1|NULL|NULL|NULL|NULL'
    done
}

@test "the other shapes of JSON that pandas writes are refused with the way out" {
    local text
    is_refused '{"name":{"0":"a"},"grid":{"0":"00"}}' 'line 1 holds a table by columns'
    for text in '{"name":{"0":"a"},"grid":{"0":"00"}}' '{"name":["a"],"grid":["00"]}' '{"0":{"name":"a","grid":"00"}}' \
        '{"columns":["name","grid"],"index":[0],"data":[["a","00"]]}' '[{"name":"a","grid":"00"}]' '{\n "name":{\n  "0":"a"\n }\n}'; do
        is_refused "$text" "to_json(orient='records', lines=True)"
    done
}

@test "a table that is drawn for the eye is refused, and the CSV that the error names is read" {
    local mode query="SELECT 'a' AS name, '010' AS grid, 1 AS k UNION ALL SELECT 'b', '00/10', NULL"
    for mode in -markdown -table; do
        is_refused "$(sqlite3 $mode :memory: "$query")" 'print the puzzles as CSV, as sqlite3 -csv -header does'
    done
    is_refused 'name|grid\n:--|--:\na|010' 'drawn for the eye'
    is_refused ' name | grid \n------+------\n a    | 010' 'drawn for the eye'
    is_refused 'name,grid\n----,----\na,010' 'drawn for the eye'
    is_read "$(sqlite3 -csv -header :memory: "$query")"
}

@test "a decimal comma is read, unless it may mark thousands" {
    is_read 'name;grid;k\na;010;1,0\nb;00/10;\n'
    import_text 'name\tgrid\tk\tstart_row\nc\t0,1\t 12,00 \t1,5\n'
    stored 'grid, k, start_row' '010|1|NULL' '00/10|NULL|NULL' '0,1|12|1.5'
    rm library.db
    is_refused 'name;grid;k\na;010;2,000\n' 'line 2 has the number 2,000, which is ambiguous: the comma'
}

@test "a long first row that starts with dashes is no rule under the header" {
    { printf 'name,grid\n' && head -c 3000000 /dev/zero | tr '\0' - && printf ',010\n'; } >dashes.csv
    exits 0 '1 added' wallbreak import dashes.db dashes.csv --k 1
}
