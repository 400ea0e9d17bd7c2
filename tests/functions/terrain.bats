#!/usr/bin/env bats
# Costs, strengths, octile moves and corners, as the SQL functions show them.
load ../helpers

# Through the strong wall it is 3 long, through the mud 6, and all the way round 7.
LEVEL="wallbreak_puzzle('S%E/.m./...', 'format', 'chars', 'costs', json_object('m', 2), 'strengths', json_object('%', 2))"

@test "every function follows costs and strengths" {
    gives "SELECT wallbreak(p, 1), wallbreak(p, 2), wallbreak_moves(p, 1), wallbreak_count(p, 1), wallbreak_min_breaks(p) FROM (SELECT $LEVEL AS p)" '6|3|DRRU|1|0'
    gives "SELECT * FROM wallbreak_tradeoff($LEVEL, 9)" '0|6' '2|3'
    gives "SELECT * FROM wallbreak_shortcuts($LEVEL, 1)" '1|2|3|3'
    gives "SELECT *, length_so_far FROM wallbreak_path($LEVEL, 2)" '1|1|1|NULL|0|0|1' '2|1|2|R|1|2|2' '3|1|3|R|0|2|3'
    gives "SELECT length, breaks, moves FROM wallbreak_score($LEVEL, 2)" '3|2|RR'
    gives "SELECT length FROM wallbreak_distances($LEVEL, 0) WHERE row = 2" 2 4 5
    holds "$(sql "SELECT wallbreak_route_error($LEVEL, 1, 'RR')")" 'move 1 (R)'
    holds "$(sql "SELECT wallbreak_info($LEVEL)")" '"max_cost":2,"max_strength":2}'
}

@test "octile lengths are REAL, and no path is still -1" {
    gives "SELECT wallbreak(p, 0) = 2 + 1.4142135623730951, typeof(wallbreak(p, 0, 1, 1, 1, 2)), wallbreak(p, 0, 1, 1, 1, 3)
           FROM (SELECT wallbreak_puzzle('001/000', 'moves', 'octile') AS p)" '1|real|-1'
}

@test "octile lengths tie only if they are equal" {
    # 47321 is less than 33461 * sqrt(2), and 19601 more than 13860 * sqrt(2), both in the fifth decimal.
    gives "SELECT wallbreak_moves(p, 0), wallbreak_count(p, 0)
           FROM (SELECT wallbreak_puzzle('HHH/aSH/HHb', 'format', 'chars', 'goal', 'ab', 'costs', json_object('a', column1, 'b', column2),
                                         'moves', 'octile', 'corners', 2) AS p FROM (VALUES (47321, 33461), (19601, 13860)))" 'L|1' '3|1'
    gives "SELECT wallbreak_moves(p, 0), wallbreak_count(p, 0) FROM (SELECT wallbreak_puzzle(wallbreak_random(11, 21, 0, 1), 'moves', 'octile') AS p)" \
        'RRRRRRRRRR3333333333|184756'
}

@test "an octile length over the limit is an error that names it" {
    refuses "SELECT wallbreak(wallbreak_puzzle(printf('%.*c', 61100, 'm'), 'format', 'chars', 'costs', json_object('m', 65535), 'moves', 'octile'), 0)" \
        'over 4,000,000,000'
}

@test "corners says how many walls may stand beside a diagonal move" {
    gives "SELECT wallbreak(wallbreak_puzzle('01/00', 'moves', 8, 'corners', column1), 0),
                  wallbreak(wallbreak_puzzle('0H/10', 'moves', 8, 'corners', column1), 1) FROM (VALUES (0), (1), (2))" '3|3' '2|3' '2|2'
    gives "SELECT json_extract(wallbreak_info(p), '\$.corners'), json_extract(wallbreak_info(wallbreak_puzzle(p, 'k', 1)), '\$.corners')
           FROM (SELECT wallbreak_puzzle('0', 'moves', 'octile', 'corners', 1) AS p)" '1|1'
    holds "$(sql "SELECT wallbreak_route_error(wallbreak_puzzle('01/00', 'moves', 'octile'), 0, '3')")" corner
    refuses "SELECT * FROM wallbreak_shortcuts(wallbreak_puzzle('01/00', 'moves', 'octile'), 0)" "'corners', 2"
}

@test "wallbreak_set gives a cell a cost or a strength" {
    gives "SELECT wallbreak(wallbreak_set('000', 1, 2, 'cost', 500), 0), wallbreak_min_breaks(wallbreak_set('000', 1, 2, 'wall', 7)),
                  wallbreak(wallbreak_set(wallbreak_set($LEVEL, 2, 2, 'wall'), 2, 2, 'open'), 0)" '502|7|6'
    refuses "SELECT wallbreak_set('000', 1, 2, 'cost', 0)" 'from 1 to 65535'
    refuses "SELECT wallbreak_set('000', 1, 2, 'wall', 251)" 'from 1 to 250'
    refuses "SELECT wallbreak_set('000', 1, 2, 'cost')" cost
    refuses "SELECT wallbreak_set('000', 1, 2, 'open', 3)" "'wall'"
}

@test "wallbreak_grid_svg draws a level with its key, and no path" {
    local drawing
    drawing=$(sql "SELECT wallbreak_grid_svg($LEVEL)")
    holds "$drawing" '>cost 2<'
    holds "$drawing" '>strong wall<'
    [[ $drawing != *Length* && $drawing != *broken* ]]
}

@test "a heat map with cells too small for rims shows its walls as shadows" {
    gives "SELECT instr(wallbreak_distances_svg(wallbreak_random(column1, column1, 20, 1), 9), 'stroke-opacity') > 0 FROM (VALUES (200), (201))" 0 1
}

@test "wallbreak_flow gives each cell the first move of its path" {
    gives "SELECT * FROM wallbreak_flow('E1/01/0E', 0)" '1|1|0|1|0|NULL' '1|2|1|2|0|L' '2|1|0|2|0|U' '2|2|1|2|0|D' '3|1|0|2|0|R' '3|2|0|1|0|NULL'
    gives "SELECT * FROM wallbreak_flow('01', 0, 1, 2)" '1|2|1|1|0|NULL'
    gives "SELECT count(*), sum(f.length = s.length AND f.breaks = s.breaks AND ifnull(f.move, '') = substr(s.moves, 1, 1))
           FROM (SELECT $LEVEL AS grid) p, wallbreak_flow(p.grid, 2) f, wallbreak_score(p.grid, 2, f.row, f.col, 1, 3) s WHERE NOT f.wall" '8|8'
    refuses "SELECT * FROM wallbreak_flow('S0', 0)" goal
}

@test "a limit on length gives the rows that a filter would" {
    local table moves term
    for table in flow distances; do for moves in 4 "'octile'"; do
        for term in '<= 9' '< 9' '= 9' '<= 8.5' "<= '7'" "< 'x'" '<= NULL' '< -1' '<= 1e300' '<= 2 + 1.4142135623730951'; do
            gives "WITH p(grid) AS (SELECT wallbreak_puzzle(wallbreak_random(300, 300, 20, 1), 'moves', $moves)),
                        whole AS (SELECT t.* FROM p, wallbreak_$table(p.grid, 1) t LIMIT -1)
                   SELECT (SELECT count(*) || ' ' || total(length * row + breaks) FROM whole WHERE length $term) =
                          (SELECT count(*) || ' ' || total(length * row + breaks) FROM p, wallbreak_$table(p.grid, 1) WHERE length $term)" 1
        done
    done; done
}

@test "a limit on length keeps memory to the cells in range" {
    local table
    export DB=maps.db
    sql "CREATE TABLE maps AS SELECT wallbreak_puzzle(wallbreak_random(3000, 3000, 0, 1)) AS grid"
    for table in flow distances; do
        gives "PRAGMA hard_heap_limit = 8000000;
               SELECT count(*) FROM maps m, wallbreak_$table(m.grid, 2, 1500, 1500) WHERE length <= 8" 8000000 113
    done
}

@test "strong walls take little memory while the search waits to pay for them" {
    gives "CREATE TABLE maps AS
           WITH RECURSIVE cells(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM cells LIMIT 40000)
           SELECT wallbreak_puzzle(
               group_concat(iif(n * n % 10007 % 4, 0, 1 + n * 31 % 250) || iif(n % 200 = 199, char(10), ' '), ''),
               'format', 'fields', 'strengths', 'values') AS grid FROM cells;
           PRAGMA hard_heap_limit = 4000000;
           SELECT count(*) FROM maps m, wallbreak_distances(m.grid, 250, 1, 2)" 4000000 39968
}
