#!/usr/bin/env bats
# The table-valued functions, and how they take part in a query.
load helpers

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
    gives "SELECT quote(arg_grid), quote(arg_k), quote(arg_goal_row) FROM wallbreak_path('0', '1')" "'0'|'1'|NULL"
    gives "SELECT quote(arg_grid) FROM wallbreak_tradeoff(x'30', 1)" "X'30'"
}

@test "a missing or bad argument is an error in the table's name" {
    refuses 'SELECT * FROM wallbreak_path' 'wallbreak_path: the argument grid is missing'
    refuses "SELECT * FROM wallbreak_tradeoff($G, 1, 1, 1)" 'the argument goal_row is missing'
    refuses "SELECT * FROM wallbreak_distances($G, -1)" 'wallbreak_distances: k must be'
}
