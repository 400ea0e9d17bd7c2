#!/usr/bin/env bats
# wallbreak-score: long runs, users' own tables, and what may happen meanwhile.
load helpers

SCORE=$ROOT/sql/wallbreak-score
SCORES='SELECT * FROM puzzles_scores ORDER BY id'

# 3,000 puzzles, which make several chunks. Each hundredth is broken.
library() {
    DB=library.db
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(grid, k) SELECT CASE WHEN value % 100 THEN $G ELSE '0?' END, value % 3
         FROM generate_series(1, 3000)"
}

# inject CHUNK STATEMENT COMMAND: in that chunk, sqlite3 runs the command before that statement.
inject() {
    mkdir -p bin
    echo "$3" >bin/command
    cat >bin/sqlite3 <<END
#!/usr/bin/env bash
exec "$(command -v sqlite3)" "\$@" < <(
    set -o noclobber
    while IFS= read -r line; do
        if [[ \$line == *'INSERT INTO wallbreak_chunk' ]]; then
            chunk=1
            until { true >chunk\$chunk; } 2>/dev/null; do chunk=\$((chunk + 1)); done
        fi
        [[ \$chunk != $1 || \$line != *'$2' ]] || echo '.system sh bin/command'
        printf '%s\n' "\$line"
    done
)
END
    chmod +x bin/sqlite3
}

wait_for() {
    for _ in {1..600}; do
        if [[ -e $1 ]]; then return; fi
        sleep 0.05
    done
    return 1
}

# Stops a run in the middle of its third transaction. Every process of the run inherits one pipe,
# so `gone` appears only when none is left.
stop_midway() {
    library
    cp library.db clean.db
    "$SCORE" clean.db
    inject 3 'COMMIT;' 'touch midway; sleep 100'
    mkfifo alive
    mkdir tmp
    { cat alive && touch gone; } 3>&- &
    set -m # or the run would start with Ctrl-C ignored
    TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH "$SCORE" library.db --jobs 2 >log 2>&1 9>alive 3>&- &
    set +m
    wait_for midway
    kill "-$1" $!
    code=0
    wait $! || code=$?
    wait_for gone
    same "$(ls tmp)" ''
    gives 'PRAGMA integrity_check; SELECT count(*) BETWEEN 1 AND 2999 FROM puzzles_scores' ok 1
    exits 0 "Scored $(sql 'SELECT 3000 - count(*) FROM puzzles_scores') in" "$SCORE" library.db
    same "$(sql "$SCORES")" "$(sqlite3 -nullvalue NULL clean.db "$SCORES")"
}

@test "any number of jobs gives the scores of score.sql" {
    library
    sql "$(cat "$ROOT/sql/score.sql")"
    local jobs want
    want=$(sql "$SCORES")
    for jobs in 1 5; do
        sql 'DELETE FROM puzzles_scores'
        exits 0 '1980 with a path, 990 without, 30 with an error' "$SCORE" --jobs $jobs library.db
        same "$(sql "$SCORES")" "$want"
        sql 'PRAGMA journal_mode = WAL'
    done
}

@test "after kill -9, no worker is left and a rerun equals a clean run" {
    stop_midway KILL
}

@test "after Ctrl-C, too" {
    stop_midway INT
    same "$code" 130
    holds "$(cat log)" 'run it again for the rest'
}

@test "a puzzle that is edited while it is solved keeps no score" {
    library
    inject 1 'BEGIN IMMEDIATE;' "$(command -v sqlite3) library.db 'UPDATE puzzles SET k = 2 WHERE id = 1; DELETE FROM puzzles WHERE id = 2'"
    PATH=$PWD/bin:$PATH exits 0 '2 changed meanwhile' "$SCORE" library.db --jobs 1
    gives 'SELECT min(id) FROM puzzles_scores' 3
    "$SCORE" library.db
    gives 'SELECT length FROM scored_puzzles WHERE id = 1' 9
}

@test "it waits out another writer" {
    library
    sqlite3 library.db 'BEGIN EXCLUSIVE' '.system touch locked' '.system sleep 1' 'COMMIT' 3>&- &
    wait_for locked
    exits 0 'Scored 3000 ' "$SCORE" library.db
}

@test "a failing chunk fails the run" {
    library
    sql "CREATE TRIGGER full BEFORE INSERT ON puzzles_scores WHEN new.id = 2000 BEGIN SELECT raise(ABORT, 'no room'); END"
    exits 1 'no room' "$SCORE" library.db
}

@test "a user's table is scored under any names, is never changed, and is rescored where it changed" {
    DB="-my 'db' 미로.db"
    local table=$'a "b\'; DROP TABLE x; -- $(touch hacked)\n.system touch hacked\n표' quoted
    quoted=\"${table//\"/\"\"}
    DB=./$DB
    sql "CREATE TABLE $quoted\"(\"the key\" TEXT PRIMARY KEY, \"미로\", \"k's\");
         INSERT INTO $quoted\" VALUES ('01', $G, 1), ('1', $G, 2), ('it''s', '0?', 0)"
    own() { "$SCORE" --table "$table" --id 'the key' --grid=미로 --k "k's" -- "${DB#./}"; }
    exits 0 'Scored 3 ' own
    gives "SELECT id, length, error IS NULL FROM ${quoted}_scores\"" '01|15|1' '1|9|1' "it's|NULL|0"
    exits 0 'Scored 0 ' own
    sql "UPDATE $quoted\" SET \"미로\" = '00' WHERE \"the key\" = '1'; DELETE FROM $quoted\" WHERE \"k's\" = 0"
    exits 0 'Scored 1 ' own
    gives "SELECT id, length FROM ${quoted}_scores\"" '01|15' '1|2'
    gives "SELECT * FROM $quoted\"" "01|${G//\'/}|1" '1|00|2'
    [[ ! -e hacked ]]
}

@test "rows are found in tables whose rowid is missing or hidden" {
    DB=own.db
    sql "CREATE TABLE a(id PRIMARY KEY, grid, k) WITHOUT ROWID; INSERT INTO a VALUES ('x', $G, 1), ('y', $G, 2);
         CREATE TABLE b AS SELECT *, NULL AS _ROWID_ FROM a"
    "$SCORE" own.db --table a
    "$SCORE" own.db --table b
    gives 'SELECT id, length FROM a_scores; SELECT id, length FROM b_scores' 'x|15' 'y|9' 'x|15' 'y|9'
}

@test "a chunk of several slices loses no row" {
    DB=own.db
    sql "CREATE TABLE t AS SELECT value AS id, printf('%.*c', 500000 + value, '0') AS grid, 0 AS k
         FROM generate_series(1, 40)"
    exits 0 'Scored 40 ' "$SCORE" own.db --table t --jobs 1
    gives 'SELECT count(*) FROM t_scores WHERE length = 500000 + id' 40
}

@test "a view supplies ends and walls, and the text may supply k" {
    DB=own.db
    sql "CREATE TABLE t(grid); INSERT INTO t VALUES ('1 4 1/1101');
         CREATE VIEW v AS SELECT rowid AS id, wallbreak_grid(grid, '0') AS grid, 1 AS K,
             1 AS start_row, 4 AS start_col, 1 AS goal_row, 2 AS goal_col FROM t"
    "$SCORE" own.db --table v
    gives 'SELECT length, breaks FROM v_scores' '3|1'
    sql "UPDATE t SET grid = '1 3 1/010'"
    "$SCORE" own.db --table t --id rowid
    gives 'SELECT length, breaks FROM t_scores' '3|1'
}

@test "what cannot be scored safely is refused" {
    DB=own.db
    sql "CREATE TABLE t(id, grid); INSERT INTO t VALUES (1, '00'), (1, '01');
         CREATE TABLE u(id, grid); CREATE TABLE u_scores(id, player); INSERT INTO u_scores VALUES (1, 'a')"
    exits 1 'must be unique' "$SCORE" own.db --table t
    exits 1 'no such column' "$SCORE" own.db --table t --id rowid --grid typo
    exits 1 'was not made by wallbreak-score' "$SCORE" own.db --table u
    exits 1 'no table or view' "$SCORE" own.db --table v
    exits 1 'is no library' "$SCORE" own.db
    gives 'SELECT count(*) FROM sqlite_master; SELECT * FROM u_scores' 3 '1|a'
    exits 1 'no database' "$SCORE" typo.db
    [[ ! -e typo.db ]]
    WALLBREAK_EXTENSION=nowhere exits 1 'cannot find the extension' "$SCORE" own.db
}

@test "usage" {
    exits 0 'Exit code' "$SCORE" --help
    exits 2 'one database' "$SCORE"
    exits 2 'whole number' "$SCORE" a.db --jobs 0
    exits 2 'go with --table' "$SCORE" a.db --k k
    exits 2 'unknown option' "$SCORE" a.db --fast
}

@test "progress shows on a terminal, and only there" {
    script --version >/dev/null 2>&1 || skip "needs util-linux's script"
    library
    cp library.db quiet.db
    "$SCORE" quiet.db 2>errors
    [[ ! -s errors ]]
    exits 0 '100%  3000 of 3000' script -qec "'$SCORE' library.db" /dev/null </dev/null
}
