#!/usr/bin/env bats
# Random queries of the tables, held against plain copies of them. SQLite's planner hands other terms
# to a table in each version, so `make hosts` runs this file on every host.
load ../helpers

# queries SEED CALL COLUMN...: SQL that prints each query whose rows differ on the copy, and at last
# the number of queries that had rows.
queries() {
    awk -v seed="$1" -v call="$2" -v names="${*:3}" '
        function pick(list, parts) { return parts[1 + int(rand() * split(list, parts, ";"))] }
        function column() { return columns[1 + int(rand() * width)] }
        function value() {
            if (rand() < 0.8) return int(rand() * 5)
            return pick("NULL;-1;2.0;2.5;\0473\047;\047 2\047;\0472e0\047;\047R\047;x\04731\047;4294967297;9e999;(SELECT max(length) FROM lengths)")
        }
        function list(count, of_values, text) {
            for (; count; count--) text = text (of_values ? value() : "t." column()) (count > 1 ? ", " : "")
            return "(" text ")"
        }
        function term(kind, count) {
            kind = rand()
            count = 2 + int(rand() * 2)
            if (kind < 0.25) return "t." column() " " pick("=;=;IS;<;<=;>;<>") " " value()
            if (kind < 0.35) return "t." column() " IN " list(3, 1)
            if (kind < 0.65) return list(count) " IN (VALUES " list(count, 1) ", " list(count, 1) ", " list(count, 1) ")"
            if (kind < 0.75) return list(2) " IN (SELECT a, b FROM pairs)"
            if (kind < 0.85) return list(count) " " pick("=;IS;<;<=") " " list(count, 1)
            return "(" term() " " pick("OR;AND") " " term() ")"
        }
        function query(table, join, terms, order) {
            return "(SELECT group_concat(line) FROM (SELECT " line " AS line FROM " join table " t WHERE " terms " ORDER BY " order "))"
        }
        BEGIN {
            srand(seed)
            width = split(names, columns, " ")
            # A copy stores the octile length 2.0 as 2, so all numbers are compared as REAL.
            for (i = 1; i <= width; i++)
                line = line (i > 1 ? " || " : "") "quote(" (columns[i] ~ /move|kind/ ? "" : "1.0 * ") "t." columns[i] ")"
            print "CREATE TABLE copy AS SELECT * FROM " call "; CREATE TABLE outcomes(terms, got, wanted);"
            print "CREATE TABLE lengths AS SELECT length FROM wallbreak_distances(wallbreak_puzzle(\04700/00\047, \047moves\047, \047octile\047), 0);"
            print "CREATE TABLE pairs(a, b); INSERT INTO pairs VALUES (1, 1), (1, 3), (2, 2), (2, 2), (\0473\047, 2.0), (3, NULL), (2.5, 4);"
            for (n = 0; n < 400; n++) {
                join = rand() < 0.25 ? pick("pairs p, ;pairs p CROSS JOIN ") : ""
                terms = term() (rand() < 0.3 ? " AND " term() : "") (join ? " AND " list(2) " " pick("=;=;IS;<=") " (p.a, p.b)" : "")
                order = pick("line;t." columns[1] ", t." columns[2] ";t." columns[1] " DESC, t." columns[2] " DESC")
                quoted = terms
                gsub("\047", "\047\047", quoted)
                print "INSERT INTO outcomes VALUES (\047" quoted "\047, " query(call, join, terms, order) ", " query("copy", join, terms, order) ");"
            }
            print "SELECT * FROM outcomes WHERE got IS NOT wanted LIMIT 5; SELECT count(wanted) > 30 FROM outcomes"
        }'
}

@test "a row value in IN gives only its rows" {
    gives "SELECT * FROM wallbreak_distances('000/000', 0) WHERE (row, length) IN (VALUES (1, 3))" '1|3|0|3|0'
}

@test "random queries of each table give the rows that a plain copy gives" {
    local call columns grid="'0100/0010/1000/0100'"
    while IFS='|' read -r call columns; do
        echo "$call"
        # shellcheck disable=SC2086 # they are several words
        gives "$(queries "${SEED:-1}" "$call" $columns)" 1
    done <<END
wallbreak_distances($grid, 1)|row col length wall breaks
wallbreak_distances(wallbreak_puzzle($grid, 'moves', 'octile', 'corners', 2), 1)|row col length
wallbreak_flow($grid, 1, 2, 2)|row col length move
wallbreak_path($grid, 1)|step row col breaks
wallbreak_tradeoff('S1E/010/010/000', 3, 1, 1, 1, 3)|breaks length
wallbreak_cells($grid)|row col kind
wallbreak_best_cells($grid, 2)|row col wall
wallbreak_shortcuts('S1E/010/010/000', 0)|row col length saves
END
}
