#!/usr/bin/env bats
# `wallbreak export`, and the way back through `import`.
load ../helpers

export DB

scored_names() {
    DB=library.db
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(name, grid, k) SELECT column1, '00', 0 FROM (VALUES $1);
         $(cat "$ROOT/sql/score.sql")"
}

@test "export keeps a name from becoming a formula, and a number a number" {
    scored_names "('=1+1'), ('+1'), ('-1'), ('@a'), (char(9) || 'a'), (char(13) || 'a'), ('=\"a\",b'), ('a=b'), (x'3D31'), (NULL)"
    same "$(wallbreak export library.db | cut -d, -f2- | sed 's/,0,2,0,0,$//')" \
        "$(printf '%s\n' name,k,length,breaks,min_breaks,error "'=1+1" "'+1" "'-1" "'@a" $'"\'\ta"' $'"\'\ra"' $'"\'=""a"",b"' a=b "'=1" '')"
    sql "DELETE FROM puzzles; INSERT INTO puzzles(grid, k) VALUES ('00', -1), ('00', '=A1'); $(cat "$ROOT/sql/score.sql")"
    same "$(wallbreak export library.db | cut -d, -f3 | paste -sd ' ' -)" "k -1 '=A1"
}

@test "export --json has a line for each score, with text as it is" {
    scored_names "('=미로\\' || char(10))"
    sql "INSERT INTO puzzles(grid) VALUES ('0')"
    same "$(wallbreak export --json library.db 2>errors)" \
        '{"id":1,"name":"=미로\\\u000a","k":0,"length":2,"breaks":0,"min_breaks":0,"error":null}'
    holds "$(cat errors)" 'leaving out 1 with no score'
}

@test "export takes the scores of a user's table, and refuses what has none" {
    DB=own.db
    sql "CREATE TABLE \"a\"\"b\" AS SELECT '-x' AS id, '010' AS grid, 0 AS k"
    exits 1 'is no library' wallbreak export own.db
    exits 1 'has no scores' wallbreak export own.db --table 'a"b'
    exits 1 'no database' wallbreak export typo.db
    wallbreak score own.db --table 'a"b'
    same "$(wallbreak export own.db --table 'a"b')" $'id,length,breaks,min_breaks,error\n\'-x,,,1,'
}

@test "export is UTF-8, whatever a file's name" {
    mkdir levels
    printf 00 >levels/$'caf\xe9' || skip 'needs a file system that takes any name'
    wallbreak import a.db levels --k 0 && wallbreak score a.db
    same "$(wallbreak export a.db | tail -n 1)" '1,levels/caf�,0,2,0,0,'
}

@test "export --grids gives what import makes the same library of" {
    local flag scores='SELECT name, length, breaks, min_breaks, error IS NULL FROM scored_puzzles ORDER BY name'
    printf 'name,grid,k,start_row,start_col,goal_row,goal_col\ntext,"010\n110",1,1,3,1,1\nbad,0?,1,,,,\n' | wallbreak import a.db -
    printf 'name,grid\npacked,101/001\n' | wallbreak import a.db - --k 1 --walls 0
    printf 'name,grid\nmud,.m.\n' | wallbreak import a.db - --k 0 --format chars --costs '{"m": 7}'
    wallbreak score a.db
    holds "$(wallbreak export a.db --grids --json)" '"name":"packed","k":1,"length":4,"breaks":1,"min_breaks":1,"error":null,"start_row":null,"start_col":null,"goal_row":null,"goal_col":null,"grid":"010\u000a110\u000a"}'
    for flag in --grids --json; do
        rm -f b.db
        wallbreak export a.db --grids $flag | wallbreak import b.db - && wallbreak score b.db
        same "$(DB=b.db sql "$scores")" "$(DB=a.db sql "$scores")"
    done
    DB=a.db sql "CREATE TABLE t AS SELECT 'a' AS title, '1 2 0/00' AS map"
    wallbreak score a.db --table t --id title --grid map
    same "$(wallbreak export a.db --grids --table t --id title --grid map | tail -n 1)" 'a,2,0,0,,1 2 0/00,a,,,,,'
    exits 2 'go with --table' wallbreak export a.db --grid map
}

@test "export.sql keeps a name from becoming a formula too" {
    scored_names "('=1+1'), ('''-1'), ('''a'), (x'4061')"
    same "$(sqlite3 -csv library.db <"$ROOT/sql/export.sql" | cut -d, -f2 | tr -d '"')" $'\'=1+1\n\'\'-1\n\'a\n\'@a'
}

@test "importing an export changes nothing" {
    printf 'name,grid,k\n-3 cave,"@S.\n..E",1\n' | wallbreak import a.db -
    wallbreak score a.db
    same "$(wallbreak export a.db --grids | wallbreak import a.db -)" '0 added, 0 updated, 1 unchanged'
}

@test "export --grids has the puzzles that lack a score or a name, and a lost zero stays an error" {
    DB=a.db
    sql "$(cat "$ROOT/sql/schema.sql") INSERT INTO puzzles(name, grid, k) VALUES ('a', '00', 0), (NULL, 100, 0), ('c', NULL, 0)"
    same "$(wallbreak export a.db --grids | sed -n 2p)" '1,a,0,,,,not scored,,,,,00'
    for flag in --grids --json; do
        wallbreak export a.db --grids $flag | wallbreak import "b$flag.db" - && wallbreak score "b$flag.db"
        DB=b$flag.db gives 'SELECT name, length, error IS NULL FROM scored_puzzles ORDER BY id' 'a|2|1' 'puzzle 2|NULL|0' 'c|NULL|0'
    done
}

@test "export --table has no score that its row has lost" {
    DB=a.db
    sql "CREATE TABLE t(title, map, bombs, k); INSERT INTO t VALUES ('a', '00', 0, 9), ('b', '000', 0, 9), ('c', '010', 1, 9), ('d', '010', 1, 9)"
    wallbreak score a.db --table t --id title --grid map --k bombs
    sql "UPDATE t SET map = '0000' WHERE title = 'a'; DELETE FROM t WHERE title = 'b'; UPDATE t SET bombs = 0 WHERE title = 'c'"
    same "$(wallbreak export a.db --table T 2>errors)" $'id,length,breaks,min_breaks,error\nd,3,1,1,'
    holds "$(cat errors)" 'leaving out 2 with no score'
    same "$(wallbreak export a.db --table t --grids | sed -n 2p)" 'a,,,,not scored,0000,a,0,,,,'
    wallbreak export a.db --table t --grids | wallbreak import b.db -
    DB=b.db gives 'SELECT name, grid, k FROM puzzles' 'a|0000|0' 'c|010|0' 'd|010|1'
    wallbreak score a.db --table t --id title --grid map
    holds "$(wallbreak export a.db --table t)" c,3,1,1,
}

# Each value is up to four awkward pieces, chosen by the seed.
awkward_library() {
    local pick="(SELECT piece FROM pieces WHERE rowid = 1 + abs(wallbreak_digest($1, value, n, part) % (SELECT count(*) FROM pieces)))"
    sql "$(cat "$ROOT/sql/schema.sql")
         CREATE TEMP TABLE pieces AS SELECT column1 AS piece FROM (VALUES (''), (''), (''), (''), (''''), (''''), ('='), ('-3'), ('+'), ('@'),
           (' '), (char(9)), (char(13)), (char(10)), ('\"'), (','), (';'), ('\\'), ('X''41'''), ('X'''), ('010/110'), ('@S.'), ('é'), ('미'),
           (char(160)), (char(65279)), (char(26)), (x'00'), (x'E9'), ('name'), ('\`\`\`'), ('{'), ('1.10'), ('true'), ('sep=;'));
         CREATE TEMP TABLE parts AS SELECT value, n, part, CAST($pick AS TEXT) AS piece
           FROM generate_series(1, 400), (SELECT 1 AS n UNION SELECT 2 UNION SELECT 3), (SELECT 1 AS part UNION SELECT 2 UNION SELECT 3 UNION SELECT 4);
         CREATE TEMP TABLE drawn AS SELECT value, n, a.piece || b.piece || iif(value % 2, '', c.piece || d.piece) AS text
           FROM parts a JOIN parts b USING (value, n) JOIN parts c USING (value, n) JOIN parts d USING (value, n)
           WHERE (a.part, b.part, c.part, d.part) = (1, 2, 3, 4);
         INSERT OR IGNORE INTO puzzles(name, grid, k, start_row, start_col, goal_row, goal_col)
         SELECT a.text, CASE value % 5 WHEN 0 THEN CAST(b.text AS BLOB) WHEN 1 THEN wallbreak_set('01/00', 1, 2, 'cost', value + 1) ELSE b.text END,
                CASE value % 3 WHEN 0 THEN nullif(c.text, '') ELSE value - 9 END, nullif(value % 4, 0), nullif(value % 2, 0), 2, -1
         FROM drawn a JOIN drawn b USING (value) JOIN drawn c USING (value) WHERE (a.n, b.n, c.n) = (1, 2, 3) AND hex(a.text) <> ''"
}

@test "awkward names, grids, k and ends come back from CSV and from JSON" {
    local flag all='SELECT hex(name), hex(grid), hex(k), start_row, start_col, goal_row, goal_col FROM puzzles ORDER BY id'
    DB=a.db awkward_library "${SEED:-1}"
    (($(DB=a.db sql 'SELECT count(*) FROM puzzles') > 300))
    wallbreak score a.db
    for flag in --grids --json; do
        wallbreak export a.db --grids $flag | wallbreak import "b$flag.db" -
        diff <(DB=a.db sql "$all") <(DB=b$flag.db sql "$all")
    done
}

@test "a backup imports whole, whatever its names, and adds nothing to its own library" {
    local flag
    DB=a.db
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(name, grid, k) VALUES (NULL, '00', 0), ('puzzle 1', '000', 0), ('puzzle 1 (1)', '0000', 0), ('', '0', NULL),
           ('a', '1 2 0/00', NULL), (x'61', '01', 1), (NULL, wallbreak_puzzle('010'), 1), ('b', wallbreak_puzzle('0110'), 2), (NULL, 100, 0), (NULL, NULL, 0)"
    wallbreak score a.db
    sqlite3 a.db .dump | sort >before.sql
    for flag in --grids --json; do
        wallbreak export a.db --grids $flag >backup
        same "$(wallbreak import "b$flag.db" backup)" '10 added, 0 updated, 0 unchanged'
        DB=b$flag.db gives "SELECT group_concat(name, '/') FROM (SELECT name FROM puzzles ORDER BY id LIMIT 6)" \
            'puzzle 1 (1) (1)/puzzle 1/puzzle 1 (1)/puzzle 4/a/a (6)'
        same "$(wallbreak import "b$flag.db" backup)" '0 added, 0 updated, 10 unchanged'
        same "$(wallbreak import a.db backup)" '0 added, 0 updated, 10 unchanged'
        sqlite3 a.db .dump | sort | diff before.sql -
    done
}

@test "a backup does not overwrite another puzzle that has no name" {
    DB=a.db sql "$(cat "$ROOT/sql/schema.sql") INSERT INTO puzzles(grid, k) VALUES ('00', 0)"
    DB=b.db sql "$(cat "$ROOT/sql/schema.sql") INSERT INTO puzzles(grid, k) VALUES ('000', 0)"
    same "$(wallbreak export a.db --grids | wallbreak import a.db -)" '0 added, 0 updated, 1 unchanged'
    wallbreak export a.db --grids | wallbreak import b.db -
    DB=b.db gives 'SELECT name, grid FROM puzzles ORDER BY id' 'NULL|000' 'puzzle 1|00'
}

@test "a backup of one's own table imports, though two ids read alike" {
    DB=a.db sql "CREATE TABLE t(id, grid, k); INSERT INTO t VALUES (1, '0', 0), ('1', '00', 0), (2, '000', 0)"
    wallbreak score a.db --table t
    wallbreak export a.db --table t --grids | wallbreak import b.db -
    DB=b.db gives 'SELECT name, grid FROM puzzles ORDER BY grid' '1 (1)|0' '1|00' '2|000'
}
