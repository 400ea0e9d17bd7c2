#!/usr/bin/env bats
# The schema, score.sql, importing and exporting.
load ../helpers

export DB

plain() { sqlite3 -batch -init /dev/null -nullvalue NULL library.db "$@"; }
score() { sql "$(cat "$ROOT/sql/score.sql")"; }
import() { wallbreak import library.db "$@"; }
scored() { same "$(plain "SELECT ifnull(group_concat(id), '') FROM puzzles_scores")" "$1"; }

library() {
    DB=library.db
    plain <"$ROOT/sql/schema.sql"
    plain "INSERT INTO puzzles(name, grid, k) VALUES ('a', $G, 0), ('b', $G, 1), ('c', $G, 2)"
    score
}

@test "score.sql scores each row, and a bad one does not stop the rest" {
    library
    plain "INSERT INTO puzzles(grid, k, start_row, start_col, goal_row, goal_col) VALUES
        ('01/2', 1, NULL, NULL, NULL, NULL), (0100, 1, NULL, NULL, NULL, NULL), ('00', NULL, NULL, NULL, NULL, NULL),
        ('00', 0, 1, NULL, NULL, NULL), ('1 3 1/010', NULL, 1, 3, 1, 2), (NULL, 1, NULL, NULL, NULL, NULL)"
    score
    gives 'SELECT length, breaks, min_breaks, substr(error, 12, 17) FROM scored_puzzles ORDER BY id' \
        'NULL|NULL|1|NULL' '15|1|1|NULL' '9|2|1|NULL' 'NULL|NULL|NULL|line 1, column 4:' \
        'NULL|NULL|NULL|grid is a number;' "NULL|NULL|NULL|the grid's text h" \
        'NULL|NULL|NULL|start_col is NULL' '2|1|1|NULL' 'NULL|NULL|NULL|grid is NULL'
}

@test "without the extension, a changed puzzle loses its score and no other does" {
    library
    plain "UPDATE puzzles SET name = 'x', k = k WHERE id = 1; VACUUM"
    scored 1,2,3
    plain 'UPDATE puzzles SET k = 5 WHERE id = 1; DELETE FROM puzzles WHERE id = 2'
    scored 3
    plain "INSERT OR REPLACE INTO puzzles(id, grid, k) VALUES (3, '00', 0)"
    scored ''
}

@test "a puzzle replaced through its name or moved to another id loses its score" {
    library
    plain "INSERT OR REPLACE INTO puzzles(name, grid, k) VALUES ('a', '00', 0)"
    scored 2,3
    plain "UPDATE OR REPLACE puzzles SET name = 'b' WHERE id = 4"
    scored 3
    score
    plain 'UPDATE OR REPLACE puzzles SET id = 4 WHERE id = 3'
    scored ''
}

@test "the schema may run twice, and leaves user_version alone" {
    plain 'PRAGMA user_version = 7'
    library
    plain .dump >before.sql
    plain -bail <"$ROOT/sql/schema.sql"
    plain .dump | diff before.sql -
    gives 'PRAGMA user_version; SELECT * FROM wallbreak_meta' 7 'format|1'
}

@test "the schema leaves a user's own puzzles table, and a newer library, as they are" {
    plain 'CREATE TABLE puzzles(id, body)'
    exits 1 'a table of your own' plain <"$ROOT/sql/schema.sql"
    same "$(plain 'SELECT name FROM sqlite_master')" puzzles
    rm library.db
    library
    plain 'UPDATE wallbreak_meta SET value = 2'
    exits 1 'newer format' plain <"$ROOT/sql/schema.sql"
    exits 1 'newer format' wallbreak score library.db
}

@test "a library of format 1 opens whole, and its scores still count" {
    plain <"$ROOT/tests/fixtures/library-1.sql"
    plain .dump >before.sql
    plain -bail <"$ROOT/sql/schema.sql"
    exits 0 'Scored 0 ' wallbreak score library.db
    exits 0 'Scored 0 ' wallbreak score library.db --table levels
    plain .dump | diff before.sql -
}

@test "a folder is imported with each file's k or the default, and again without duplicates" {
    DB=library.db
    mkdir -p "my 'levels'/deep" "my 'levels'/.git"
    printf '1 3 1\n010\n' >"my 'levels'/a.txt"
    printf '\377\3760\0000\000' >"my 'levels'/deep/미로 \"1\".txt"
    echo junk | tee "my 'levels'/.git/config" >"my 'levels'/.hidden"
    same "$(import "my 'levels'" --k 4)" '2 added, 0 updated, 0 unchanged'
    gives 'SELECT name, k, typeof(grid) FROM puzzles' "my 'levels'/a.txt|1|text" "my 'levels'/deep/미로 \"1\".txt|4|blob"
    score
    printf '1 3 2\n011\n' >"my 'levels'/a.txt"
    same "$(import "./my 'levels'/" --k=4)" '0 added, 1 updated, 1 unchanged'
    scored 2
}

@test "a raw image is imported as a BLOB, and a text that starts like one as TEXT" {
    mkdir maps
    printf 'P5 3 1 255\n\377\000\377' >maps/image.pgm
    printf 'P5 easy\n010\n' >maps/title.txt
    import maps --k 1
    DB=library.db gives 'SELECT typeof(grid), wallbreak(grid, k) FROM puzzles ORDER BY name' 'blob|3' 'text|3'
}

@test "a CSV is imported with its zeros, line ends and empty fields" {
    DB=library.db
    printf '\357\273\277Grid,note,name,k\r\n0010,,a,1\r\n"01\n00","x,y",b,\r\n\r\n1 2 7/01,,c,' >'in put.csv'
    same "$(import 'in put.csv' --k 3)" '3 added, 0 updated, 0 unchanged'
    gives 'SELECT name, quote(k), wallbreak(grid, k) FROM puzzles' 'a|1|4' 'b|3|3' 'c|7|2'
    same "$(import 'in put.csv' --k 3)" '0 added, 0 updated, 3 unchanged'
    printf 'name;grid;k;start_row;start_col;goal_row;goal_col\na;0010;1;1;4;1;3\n' >ends.csv
    import ends.csv
    score
    gives "SELECT length FROM scored_puzzles WHERE name = 'a'" 2
}

@test "a mistyped path or a damaged CSV is an error, and nothing is imported" {
    local rows
    library
    mkdir empty
    exits 1 'no folder or file' import nowhere
    exits 1 'no puzzle to import' import empty
    exits 2 'whole number' import empty --k '1; DROP TABLE puzzles'
    exits 2 'see --help' import
    for rows in 'y,00' 'y,0,0,1' 'y,"00,1'; do
        printf 'name,grid,k\nx,00,1\n%s\nz,00,1\n' "$rows" >bad.csv
        exits 1 'line 3' import bad.csv
    done
    printf 'name,grid\nx,00\nx,01\n' >bad.csv
    exits 1 'the same name' import bad.csv
    printf 'name,grid\nx,00\n,01\n' >bad.csv
    exits 1 'no name' import bad.csv
    printf 'x,00\ny,01\n' >bad.csv
    exits 1 'must name the columns' import bad.csv
    gives 'SELECT count(*) FROM puzzles' 3
}

@test "a library scores levels with rules, as text and packed" {
    DB=library.db
    mkdir levels
    printf 'SHE\n010\n' >levels/steel.txt
    printf '0H0\n' >levels/sealed.txt
    sql "SELECT writefile('levels/packed', wallbreak_puzzle('01/10', 'moves', 8, 'k', 0))"
    wallbreak import "$DB" levels --k 1
    wallbreak score "$DB"
    gives 'SELECT typeof(grid), k, length, breaks, min_breaks, error FROM scored_puzzles ORDER BY name' \
        'blob|0|2|0|0|NULL' 'text|1|NULL|NULL|NULL|NULL' 'text|1|5|1|1|NULL'
}

@test "make demo scores and draws the samples" {
    exits 0 'samples/cellar.txt' make -s -C "$ROOT" demo BUILD="${BUILD:-build}"
}
