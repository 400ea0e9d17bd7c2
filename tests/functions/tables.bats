#!/usr/bin/env bats
# The table-valued functions, and how they take part in a query.
load ../helpers

P="CREATE TABLE p(id INTEGER PRIMARY KEY, grid TEXT, k INT);
   INSERT INTO p VALUES (1, $G, 0), (2, $G, 1), (3, $G, 2), (4, NULL, 1);"

@test "wallbreak_path lists the cells in order" {
    gives "SELECT * FROM wallbreak_path('010/110', 1)" '1|1|1|NULL|0|0' '2|1|2|R|1|1' '3|1|3|R|0|1' '4|2|3|D|0|1'
    gives "SELECT count(*) FROM wallbreak_path('010/110', 0)" 0
}

@test "wallbreak_tradeoff lists each budget that shortens the path" {
    gives "SELECT * FROM wallbreak_tradeoff($G, 9223372036854775807)" '1|15' '2|9'
    gives "SELECT * FROM wallbreak_tradeoff($G, 1, 6, 4, 1, 1)" '1|15'
    gives "SELECT count(*) FROM wallbreak_tradeoff($G, 0)" 0
}

@test "wallbreak_distances lists the cells within reach" {
    gives "SELECT * FROM wallbreak_distances('011/001', 0)" '1|1|0|1|0' '2|1|0|2|0' '2|2|0|3|0'
    gives "SELECT * FROM wallbreak_distances('1101', 1, 1, 3)" '1|2|1|2|1' '1|3|0|1|0' '1|4|1|2|1'
    gives "SELECT count(*), max(length), max(breaks) FROM wallbreak_distances('011/11S', 999)" '6|4|2'
}

@test "arguments may come from a join, in either order" {
    gives "$P SELECT id, count(*) FROM p, wallbreak_path(p.grid, p.k) GROUP BY id" '2|15' '3|9'
    gives "$P SELECT id, count(*) FROM wallbreak_path(p.grid, p.k), p GROUP BY id" '2|15' '3|9'
    gives "$P SELECT count(step) FROM p LEFT JOIN wallbreak_path(p.grid, p.k) GROUP BY id" 0 15 9 0
}

@test "a table can be created in the temp schema, and dropped" {
    gives "CREATE VIRTUAL TABLE temp.steps USING wallbreak_path; SELECT count(*) FROM steps($G, 1);
           DROP TABLE steps; SELECT count(*) FROM wallbreak_path($G, 2)" 15 9
}

@test "OR keeps the rows of each set of arguments" {
    gives "SELECT count(*) FROM wallbreak_path WHERE (arg_grid = $G AND arg_k = 1) OR (arg_grid = $G AND arg_k = 2)" 24
    gives "SELECT step FROM wallbreak_path($G, 1) WHERE step = 1 OR (row = 6 AND col = 4) ORDER BY 1" 1 15
    gives "SELECT count(*) FROM wallbreak_path WHERE arg_grid IN ('0100', '0010') AND arg_k = 1" 8
}

@test "hidden columns return the arguments as they were" {
    gives "SELECT quote(arg_grid), quote(arg_k) FROM wallbreak_path('0', '1')" "'0'|'1'"
    gives "SELECT quote(arg_goal_row) FROM wallbreak_path('0', 1) WHERE arg_goal_row IS NULL" NULL
    gives "SELECT quote(arg_grid) FROM wallbreak_tradeoff(x'30', 1)" "X'30'"
}

@test "a missing or bad argument is an error in the table's name" {
    refuses 'SELECT * FROM wallbreak_path' 'wallbreak_path: the argument grid is missing'
    refuses "SELECT * FROM wallbreak_tradeoff($G, 1, 1, 1)" 'the argument goal_row is missing'
    refuses "SELECT * FROM wallbreak_distances($G, -1)" 'wallbreak_distances: k must be'
}

@test "IS gives an argument too, and a NULL there leaves it out" {
    gives "SELECT count(*) FROM wallbreak_path('2 3 0/010/110') WHERE arg_k IS 2" 4
    gives "CREATE TABLE t(k); INSERT INTO t VALUES (NULL), (0);
           SELECT t.k, count(*) FROM t, wallbreak_path('2 3 1/010/110') WHERE arg_k IS t.k GROUP BY 1" 'NULL|4'
}

@test "the branches of an OR may give some of the arguments" {
    gives "SELECT arg_k FROM wallbreak_path('2 3 0/010/110') WHERE (arg_k = 1 AND step = 1) OR (arg_k = 2 AND step = 2)" 1 2
    gives "SELECT step FROM wallbreak_path WHERE arg_k = 1 AND ((arg_grid = '010' AND step = 1) OR (arg_grid = '00' AND step = 2))" 1 2
    gives "$P SELECT step, arg_k FROM p, wallbreak_path(p.grid, p.k) WHERE step = 15 OR (row = 6 AND col = 1) ORDER BY +step" \
        '6|2' '12|1' '15|1'
    gives "SELECT count(*) FROM wallbreak_distances('010/110', 1)
           WHERE (arg_start_row = 1 AND arg_start_col = 1) OR (arg_start_row = 2 AND arg_start_col = 3)" 10
}

@test "a term that SQLite keeps to itself is an error, and never an empty result" {
    local terms printed
    for terms in '(arg_start_row, arg_start_col) IN (VALUES (1, 1), (2, 3))' \
        'length > 0 AND ((arg_start_row = 1 AND arg_start_col = 1) OR (arg_start_row = 2 AND arg_start_col = 3))' \
        'arg_start_row + 1 = arg_start_col'; do
        printed=$(sql "SELECT count(*) FROM wallbreak_distances('010/110', 1) WHERE $terms" 2>&1) || true
        [[ $printed == 10 ]] || holds "$printed" 'give it in the call, and for several calls, join a table of their arguments'
    done
    refuses "SELECT * FROM wallbreak_path('2 3 1/010/110') WHERE arg_k > 0" 'wallbreak_path: the query reads arg_k'
}

@test "RIGHT JOIN works, or says how to make it work" {
    local with="CREATE TABLE t(step); INSERT INTO t VALUES (2);"
    sql 'SELECT 1 FROM (SELECT 1) RIGHT JOIN (SELECT 1)' || skip 'this SQLite has no RIGHT JOIN'
    [[ $(sql "$with SELECT count(*) FROM t RIGHT JOIN wallbreak_path('010', 1) USING (step)" 2>&1) =~ ^3$|MATERIALIZED ]]
    gives "$with WITH c AS MATERIALIZED (SELECT * FROM wallbreak_path('010', 1)) SELECT count(*) FROM t RIGHT JOIN c USING (step)" 3
}

# The OFFSET keeps SQLite from handing a term to the table.
@test "a lookup or an ORDER BY gives the rows that a scan does" {
    local table terms
    for table in "wallbreak_path($G, 1)" "wallbreak_distances($G, 1)" "wallbreak_path($G, 0)"; do
        for terms in 'WHERE row = 4' 'WHERE col = 2' "WHERE row = '4' AND col = 2.0" 'WHERE row IS 2 AND col = 3' \
            'WHERE row IN (0, 1, 6, 7, -1, NULL, 4294967297) AND col IN (0, 4, 5) ORDER BY 1, 2' "WHERE row = 'x' OR row = 2.5" \
            'ORDER BY row DESC, col DESC' 'ORDER BY row, col DESC' 'ORDER BY col, row' 'WHERE row = 4 ORDER BY row DESC, col DESC'; do
            same "$(sql "SELECT row, col FROM $table $terms")" "$(sql "SELECT row, col FROM (SELECT * FROM $table LIMIT -1 OFFSET 0) $terms")"
        done
    done
    gives "SELECT step FROM wallbreak_path($G, 1) WHERE step IN (0, 1, 15, 16) ORDER BY step DESC" 15 1
    gives "SELECT breaks FROM wallbreak_tradeoff($G, 9) ORDER BY breaks DESC" 2 1
    gives "$P SELECT c.step FROM p, wallbreak_path(p.grid, p.k) c ORDER BY c.step DESC LIMIT 2 OFFSET 6" 9 9
}

@test "rows are kept only for the very same arguments" {
    gives "CREATE TABLE t(grid, k); INSERT INTO t VALUES ('010', 1), ('010', 1), ('000', 1), ('000', 1.0), (x'303030', 1.0), ('010', 0);
           SELECT typeof(arg_grid), arg_k, breaks FROM t, wallbreak_path(t.grid, t.k) WHERE step = 3" \
        'text|1|1' 'text|1|1' 'text|1|0' 'text|1.0|0' 'blob|1.0|0'
    gives "$P SELECT (SELECT count(*) FROM wallbreak_path(p.grid, p.k)), (SELECT count(*) FROM wallbreak_path(p.grid, 2)) FROM p" \
        '0|9' '15|9' '9|9' '0|0'
}
