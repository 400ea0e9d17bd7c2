#!/usr/bin/env bats
# wallbreak score: long runs, users' own tables, and what may happen meanwhile.
load ../helpers

SCORES='SELECT * FROM puzzles_scores ORDER BY id'

# 3,000 puzzles, which make several batches. Each hundredth is broken.
library() {
    DB=library.db
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(grid, k) SELECT CASE WHEN value % 100 THEN $G ELSE '0?' END, value % 3
         FROM generate_series(1, 3000)"
}

# Starts a run in the background, and returns when it stands still where ../host/pause.c is told to.
run_until_paused() {
    mkdir tmp
    TMPDIR=$PWD/tmp "$PROGRAMS/tests/pausing/wallbreak" score "$DB" "$@" >log 2>&1 3>&- &
    run=$!
    wait_for paused
}

# Sets `code`.
let_run_end() {
    touch resume
    code=0
    wait "$run" || code=$?
}

wait_for() {
    for _ in {1..600}; do
        if [[ -e $1 ]]; then return; fi
        sleep 0.05
    done
    return 1
}

# Stops a run in the middle of its third transaction. Its 48 MB of grids take at least four.
stop_midway() {
    DB=library.db
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(grid, k) SELECT wallbreak_random(110, 110, 30, value), 2 FROM generate_series(1, 4000)"
    cp library.db clean.db
    wallbreak score clean.db
    PAUSE_AT_COMMIT=3 run_until_paused --jobs 2
    kill "-$1" "$run"
    let_run_end
    same "$(ls tmp)" ''
    gives 'PRAGMA integrity_check; SELECT count(*) BETWEEN 1 AND 3999 FROM puzzles_scores' ok 1
    left=$(sql 'SELECT 4000 - count(*) FROM puzzles_scores')
    exits 0 "Scored $left in" wallbreak score library.db
    same "$(sql "$SCORES")" "$(sqlite3 -nullvalue NULL clean.db "$SCORES")"
}

@test "any number of jobs gives the scores of score.sql" {
    library
    sql "$(cat "$ROOT/sql/score.sql")"
    local jobs want
    want=$(sql "$SCORES")
    for jobs in 1 5; do
        sql 'DELETE FROM puzzles_scores'
        exits 0 '1980 with a path, 990 without, 30 with an error' wallbreak score --jobs $jobs library.db
        same "$(sql "$SCORES")" "$want"
        sql 'PRAGMA journal_mode = WAL'
    done
}

@test "after kill -9, a rerun equals a clean run" {
    stop_midway KILL
}

@test "after Ctrl-C, too" {
    stop_midway INT
    same "$code" 130
    holds "$(cat log)" "stopped after $((4000 - left)) of 4000 puzzles; run it again for the rest"
}

@test "scores are committed by the clock, even while one puzzle holds their worker up" {
    library
    PAUSE_AT_ROW=2500 run_until_paused --jobs 1
    local stored
    for _ in {1..200}; do
        stored=$(sqlite3 library.db '.timeout 5000' 'SELECT count(*) FROM puzzles_scores')
        if ((stored == 2499)); then break; else sleep 0.05; fi
    done
    let_run_end
    same "$stored" 2499
}

@test "a stored error is tried again, since a newer version may not have it" {
    DB=library.db
    local scorer old="wallbreak: line 1, column 2: ''H'' is not a cell; list the wall characters"
    sql "$(cat "$ROOT/sql/schema.sql")
         INSERT INTO puzzles(grid, k) VALUES ('SHE/0H0/000', 0), ('0H', NULL); CREATE TABLE t AS SELECT * FROM puzzles"
    by_command() { exits 0 'Scored 1 ' wallbreak score library.db && exits 0 'Scored 0 ' wallbreak score library.db; }
    by_shell() { sql "$(cat "$ROOT/sql/score.sql")"; }
    for scorer in by_command by_shell; do
        sql "REPLACE INTO puzzles_scores(id, error) SELECT id, '$old' FROM puzzles"
        $scorer
        gives "SELECT length, error FROM puzzles_scores" '7|NULL' "NULL|$(sql "SELECT wallbreak_error('0H')")"
    done
    wallbreak score library.db --table t
    sql "UPDATE t_scores SET length = NULL, error = '$old' WHERE id = 1"
    exits 0 'Scored 1 ' wallbreak score library.db --table t
    gives 'SELECT length FROM t_scores WHERE id = 1' 7
}

@test "SIGTERM stops a run that waits for another writer" {
    library
    PAUSE_AT_ROW=1 run_until_paused --jobs 1
    sqlite3 library.db '.timeout 5000' 'BEGIN EXCLUSIVE' '.system touch locked' '.system until [ -e ended ] ; do sleep 0.05 ; done' 3>&- &
    wait_for locked
    kill -TERM "$run"
    let_run_end
    touch ended
    wait $!
    same "$code" 143
}

@test "it holds no lock while it solves, and a puzzle that is edited meanwhile keeps no score" {
    library
    PAUSE_AT_ROW=2 run_until_paused --jobs 1
    sql 'PRAGMA busy_timeout = 5000; BEGIN EXCLUSIVE; UPDATE puzzles SET k = 0 WHERE id = 2; DELETE FROM puzzles WHERE id = 3; COMMIT'
    let_run_end
    same "$code" 0
    holds "$(cat log)" '2 changed meanwhile'
    gives 'SELECT count(*), total(id IN (2, 3)) FROM puzzles_scores' '2998|0.0'
    wallbreak score library.db
    gives 'SELECT scored, length FROM scored_puzzles WHERE id = 2' '1|NULL'
}

@test "nor does one that a trigger on the scores edits" {
    library
    sql 'CREATE TRIGGER meddle AFTER INSERT ON puzzles_scores WHEN new.id = 2 BEGIN UPDATE puzzles SET k = 2 WHERE id = 3; END'
    exits 0 '1 changed meanwhile' wallbreak score library.db --jobs 1
    gives 'SELECT id FROM scored_puzzles WHERE NOT scored' 3
}

# Runs the command with too little memory for a grid of 100 million cells. Sanitizers cannot start under
# a limit, and have one of their own.
starved() (
    local own_limit=allocator_may_return_null=1:max_allocation_size_mb=60:log_path=stderr
    export ASAN_OPTIONS=$own_limit TSAN_OPTIONS=$own_limit
    if (ulimit -v 120000 && wallbreak --version) >/dev/null 2>&1; then ulimit -v 120000; fi
    wallbreak "$@"
)

@test "a puzzle that runs out of memory is named, and the rest are scored" {
    [[ $(uname) == Linux ]] || skip 'needs a limit on memory'
    library
    sql "UPDATE puzzles SET name = 'huge', grid = wallbreak_puzzle(wallbreak_random(10000, 10000, 38, 1)), k = 9 WHERE id = 7;
         CREATE VIEW v AS SELECT id, iif(id = 9, zeroblob(200e6) || '', '00') AS grid, k FROM puzzles"
    exits 1 'puzzle 7 (huge) ran out of memory' starved score library.db --jobs 1
    gives 'SELECT id FROM scored_puzzles WHERE NOT scored' 7
    exits 1 'puzzle 9 ran out of memory' starved score library.db --jobs 2 --table v
    gives 'SELECT count(*) FROM v_scores' 2999
}

@test "it waits out another writer" {
    library
    sqlite3 library.db 'BEGIN EXCLUSIVE' '.system touch locked' '.system sleep 1' 'COMMIT' 3>&- &
    wait_for locked
    exits 0 'Scored 3000 ' wallbreak score library.db
}

@test "a failing write fails the run" {
    library
    sql "CREATE TRIGGER full BEFORE INSERT ON puzzles_scores WHEN new.id = 2000 BEGIN SELECT raise(ABORT, 'no room'); END"
    exits 1 'no room' wallbreak score library.db
}

@test "a user's table is scored under any names, is never changed, and is rescored where it changed" {
    DB="-my 'db' 미로.db"
    local table=$'a "b\'; DROP TABLE x; -- $(touch hacked)\n.system touch hacked\n표' quoted
    quoted=\"${table//\"/\"\"}
    DB=./$DB
    sql "CREATE TABLE $quoted\"(\"the key\" TEXT PRIMARY KEY, \"미로\", \"k's\");
         INSERT INTO $quoted\" VALUES ('01', $G, 1), ('1', $G, 2), ('it''s', '0?', 0)"
    own() { wallbreak score --table "$table" --id 'the key' --grid=미로 --k "k's" -- "${DB#./}"; }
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
    wallbreak score own.db --table a
    wallbreak score own.db --table b
    gives 'SELECT id, length FROM a_scores; SELECT id, length FROM b_scores' 'x|15' 'y|9' 'x|15' 'y|9'
}

@test "rowids may have gaps, and lie at either end of their range" {
    DB=own.db
    local ids
    for ids in '(1), (3), (9)' '(-1), (0), (1)' '(~(1 << 63) - 2), (~(1 << 63) - 1), (~(1 << 63))' '(1 << 63), (0), (~(1 << 63))'; do
        rm -f own.db
        sql "CREATE TABLE t(id INTEGER PRIMARY KEY, grid); INSERT INTO t SELECT column1, '1 1 0/0' FROM (VALUES $ids)"
        exits 0 'Scored 3 ' wallbreak score own.db --table t
        gives 'SELECT count(length) FROM t JOIN t_scores USING (id)' 3
    done
}

@test "large rows after many small ones are all scored" {
    DB=own.db
    sql "CREATE TABLE t AS SELECT value AS id, printf('%.*c', (value > 500) * 500000 + value, '0') AS grid, 0 AS k
         FROM generate_series(1, 540)"
    exits 0 'Scored 540 ' wallbreak score own.db --table t --jobs 1
    gives 'SELECT count(*) FROM t_scores WHERE length = (id > 500) * 500000 + id' 540
}

@test "a view supplies ends and walls, and the text may supply k" {
    DB=own.db
    sql "CREATE TABLE t(grid); INSERT INTO t VALUES ('1 4 1/1101');
         CREATE VIEW v AS SELECT rowid AS id, wallbreak_grid(grid, '0') AS grid, 1 AS K,
             1 AS start_row, 4 AS start_col, 1 AS goal_row, 2 AS goal_col FROM t"
    wallbreak score own.db --table v
    gives 'SELECT length, breaks FROM v_scores' '3|1'
    sql "UPDATE t SET grid = '1 3 1/010'"
    wallbreak score own.db --table t --id rowid
    gives 'SELECT length, breaks FROM t_scores' '3|1'
}

@test "many ends on a few maps get the scores and digests that SQL gives" {
    DB=own.db
    sql "CREATE TABLE maps AS SELECT value AS map, wallbreak_maze(31, 31, value) AS grid FROM generate_series(1, 3);
         CREATE VIEW v AS SELECT map || '/' || value AS id, grid, value % 3 AS k, 1 AS start_row, value % 31 + 1 AS start_col,
             31 AS goal_row, value / 31 + 1 AS goal_col FROM maps CROSS JOIN generate_series(0, 998, 2)"
    exits 0 'Scored 1500 ' wallbreak score own.db --table v --jobs 3
    gives "SELECT count(*) FROM v, wallbreak_score(v.grid, v.k, v.start_row, v.start_col, v.goal_row, v.goal_col) s
           JOIN v_scores t ON t.id = v.id WHERE (t.length, t.breaks, t.min_breaks, t.error) IS (s.length, s.breaks, s.min_breaks, s.error)
           AND t.digest = wallbreak_digest(v.grid, v.k, v.start_row, v.start_col, v.goal_row, v.goal_col)" 1500
}

@test "scores follow their ids to another type, and keep the user's index" {
    DB=own.db
    sql "CREATE TABLE t(id INTEGER, grid, k); INSERT INTO t VALUES (1, '0', 0)"
    wallbreak score own.db --table t
    sql "CREATE INDEX by_length ON t_scores(length); DROP TABLE t; CREATE TABLE t(id TEXT, grid, k);
         INSERT INTO t VALUES ('1', '0', 0), ('1.1', '00', 0), ('1.10', '000', 0), ('', '0000', 0), (x'31', '00000', 0)"
    exits 0 'Scored 4 ' wallbreak score own.db --table t
    gives 'SELECT quote(id), length FROM t_scores INDEXED BY by_length ORDER BY length' "'1'|1" "'1.1'|2" "'1.10'|3" "''|4" "X'31'|5"
}

@test "a view that needs the sqlite3 shell gets an error, whose way out works" {
    DB=own.db
    sql "CREATE TABLE t(name TEXT COLLATE uint, map, k); INSERT INTO t VALUES ('a10', '~T~', 1), ('a9', '~~', 0);
         CREATE VIEW a AS SELECT name || '' AS id, wallbreak_grid(map, 'T') AS grid, k FROM t WHERE length(sha3(name));
         CREATE VIEW b AS SELECT name AS id, wallbreak_grid(map, 'T') AS grid, k FROM t;
         CREATE VIEW c AS SELECT value AS id, '1 1 0/0' AS grid FROM generate_series(1, 1, -1)"
    for view in a b c; do
        exits 1 'copy the rows there, with CREATE TABLE copy AS SELECT * FROM NAME' wallbreak score own.db --table $view
        sql "DROP TABLE IF EXISTS copy; CREATE TABLE copy AS SELECT * FROM $view"
        exits 0 '0 without, 0 with an error' wallbreak score own.db --table copy
    done
}

@test "no view runs a program" {
    DB=own.db
    sql "CREATE VIEW v AS SELECT 1 AS id, edit('0', 'touch ran') AS grid"
    exits 1 'no such function' wallbreak score own.db --table v
    [[ ! -e ran ]]
}

@test "what cannot be scored safely is refused" {
    DB=own.db
    sql "CREATE TABLE t(id, grid); INSERT INTO t VALUES (1, '00'), (1, '01');
         CREATE TABLE u(id, grid); CREATE TABLE u_scores(id, player); INSERT INTO u_scores VALUES (1, 'a')"
    exits 1 'must be unique' wallbreak score own.db --table t
    exits 1 't has no such column as typo; name its column with --grid' wallbreak score own.db --table t --id rowid --grid typo
    exits 1 'with --id' wallbreak score own.db --table t --id name
    exits 1 '--k takes a column' wallbreak score own.db --table t --k 1
    exits 1 'was not made by wallbreak score' wallbreak score own.db --table u
    exits 1 'no table or view' wallbreak score own.db --table v
    exits 1 'is no library' wallbreak score own.db
    gives 'SELECT count(*) FROM sqlite_master; SELECT * FROM u_scores' 3 '1|a'
    exits 1 'no database' wallbreak score typo.db
    [[ ! -e typo.db ]]
}

@test "usage" {
    exits 0 'Exit code' wallbreak score --help
    exits 2 'one database' wallbreak score
    exits 2 'whole number' wallbreak score a.db --jobs 0
    exits 2 'go with --table' wallbreak score a.db --k k
    exits 2 'unknown option' wallbreak score a.db --fast
}

@test "progress shows on a terminal, and only there" {
    script --version >/dev/null 2>&1 || skip "needs util-linux's script"
    library
    cp library.db quiet.db
    wallbreak score quiet.db 2>errors
    [[ ! -s errors ]]
    exits 0 '100%  3000 of 3000' script -qec "'$WALLBREAK' score library.db" /dev/null </dev/null
}
