#!/usr/bin/env bats
# Lengths, moves, arguments and errors of the scalar functions.
load ../helpers

@test "wallbreak counts cells, and gives -1 for no path" {
    gives "SELECT wallbreak($G, 0), wallbreak($G, 1), wallbreak($G, 2)" '-1|15|9'
    gives "SELECT wallbreak('0', 0), wallbreak('0110', 2), wallbreak('0/1/0', 0)" '1|4|-1'
}

@test "a wall on the goal costs a break" {
    gives "SELECT wallbreak('00/01', 0), wallbreak('00/01', 1)" '-1|3'
}

@test "the early break may be the wrong one" {
    gives "SELECT wallbreak('01000/01010/00011/11110', 1), wallbreak_moves('01000/01010/00011/11110', 1)" \
        '12|DDRRUURRDDD'
}

@test "wallbreak_moves takes the fewest breaks, then the first moves in DLRU order" {
    gives "SELECT wallbreak_moves('00/00', 0), wallbreak_moves('00/10', 1)" 'DR|RD'
    gives "SELECT wallbreak_moves('0', 0), wallbreak_moves('01', 0)" '|NULL'
}

@test "ends may lie inside, in any direction" {
    local g="'00000/00000/00000/00000/00000'"
    gives "SELECT wallbreak_moves($g, 0, 3, 3, 2, 2), wallbreak_moves($g, 0, 3, 3, 2, 4),
                  wallbreak_moves($g, 0, 3, 3, 4, 2), wallbreak_moves($g, 0, 3, 3, 4, 4)" 'LU|RU|DL|DR'
}

@test "arguments win over the text's k and ends" {
    gives "SELECT wallbreak('1 3 1/010'), wallbreak('1 3 1/010', 0)" '3|-1'
    gives "SELECT wallbreak('E.S.', 0), wallbreak('E.S.', 0, 1, 1, 1, 4)" '3|4'
}

@test "k is any whole number, however stored" {
    local k
    for k in 2 2.0 "'2'" "' 2 '" "'+2.0'" "x'320A'" 254 255 4294967296 9223372036854775807; do
        gives "SELECT wallbreak($G, $k)" 9
    done
    for k in -1 2.5 "'two'" "''" "'2x'" "'2.5'" "'-1'" 1e19 "'9223372036854775808'"; do
        refuses "SELECT wallbreak($G, $k)" 'wallbreak: k must be a whole number'
    done
    refuses "SELECT wallbreak($G)" 'holds no k'
    refuses "SELECT wallbreak($G, x'0200000000000000')" 'it came as a binary BLOB, as a NumPy integer does'
    refuses "SELECT wallbreak($G, 1, x'01000000', 1, 1, 1)" 'it came as a binary BLOB'
}

@test "a NULL argument gives NULL" {
    gives "SELECT wallbreak(NULL, 1), wallbreak($G, NULL), wallbreak_moves($G, 1, 1, 1, NULL, 1),
                  wallbreak_grid($G, NULL), wallbreak_svg(NULL, -1)" 'NULL|NULL|NULL|NULL|NULL'
}

@test "bad ends are named" {
    refuses "SELECT wallbreak($G, 1, 0, 1, 6, 4)" 'start_row must be a whole number from 1 to 6'
    refuses "SELECT wallbreak($G, 1, 1, 1, 6, 4294967297)" 'goal_col must be a whole number from 1 to 4'
    refuses "SELECT wallbreak('..S', 1)" 'a start but no goal'
    refuses "SELECT wallbreak('..E', 1)" 'a goal but no start'
}

@test "a start on a wall is an error, with a hint for digits only" {
    refuses "SELECT wallbreak('10/00', 1)" "wallbreak_puzzle(input, 'walls', '0')"
    gives "SELECT wallbreak_error('#./..', 1)" \
        'wallbreak: the start, row 1, column 1, is a wall; give the ends as start_row, start_col, goal_row, goal_col'
}

@test "a number is no grid" {
    refuses 'SELECT wallbreak(0100, 1)' 'drops leading zeros'
}

@test "wallbreak_error returns what wallbreak would raise" {
    gives "SELECT wallbreak_error($G, 0), wallbreak_error($G, NULL)" 'NULL|wallbreak: k is NULL'
    refuses "SELECT wallbreak('01/2', 1)" "$(sql "SELECT wallbreak_error('01/2', 1)")"
}

@test "a 1000x1000 judge input is answered from a file" {
    awk 'BEGIN { print "1000 1000 10"
        for (r = 0; r < 1000; r++) { for (c = 0; c < 1000; c++) printf "%d", r % 100 == 50; print "" } }' >input.txt
    gives "SELECT wallbreak(readfile('input.txt')), wallbreak(readfile('input.txt'), 9)" '1999|-1'
}

@test "functions work in views, triggers, indexes, CHECK and generated columns" {
    gives "CREATE TABLE t(grid TEXT, n AS (wallbreak(grid, 1)));
           CREATE INDEX i ON t(wallbreak_min_breaks(grid));
           CREATE TABLE log(moves);
           CREATE TRIGGER r AFTER INSERT ON t BEGIN INSERT INTO log VALUES (wallbreak_moves(new.grid, 2)); END;
           CREATE VIEW v AS SELECT n, count(*) FROM t, wallbreak_path(t.grid, 2);
           INSERT INTO t VALUES ($G); CREATE TABLE u(grid CHECK (wallbreak_error(grid, 1) IS NULL)); INSERT OR IGNORE INTO u VALUES ('00'), ('02');
           SELECT * FROM v, log, u" '15|9|DDDDDRRR|00'
}

@test "a database in UTF-16 gives the same answers" {
    gives "PRAGMA encoding = 'UTF-16le'; SELECT wallbreak($G, '1'), wallbreak_draw('.█.', 1) = 'SXE' || char(10)" '15|1'
}

@test "wallbreak_version and wallbreak_debug name the build" {
    [[ $(sql 'SELECT wallbreak_version()') =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]]
    holds "$(sql 'SELECT wallbreak_debug()')" "version: $(sql 'SELECT wallbreak_version()')"
    holds "$(sql 'SELECT wallbreak_debug()')" "kernel: ${KERNEL-}"
}

@test "wallbreak_digest tells apart values, types and their borders" {
    gives "SELECT count(DISTINCT column1) FROM (VALUES (wallbreak_digest(1)), (wallbreak_digest('1')),
        (wallbreak_digest(x'31')), (wallbreak_digest(1.0)), (wallbreak_digest(NULL)), (wallbreak_digest()),
        (wallbreak_digest('a', 'b')), (wallbreak_digest('ab', '')), (wallbreak_digest(x'00')), (wallbreak_digest(x'')))" 10
}
