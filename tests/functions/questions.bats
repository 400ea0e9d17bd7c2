#!/usr/bin/env bats
# Scores, counts, best cells and shortcuts; what-if edits; seeded grids; routes and heat maps.
load ../helpers

flat() { gives "SELECT replace($1, char(10), '/')" "$2"; }
title() { holds "$(sql "SELECT $1")" "<title>$2</title>"; }

@test "wallbreak_score gives one row, with or without a path" {
    gives "SELECT * FROM wallbreak_score('010/110', 1)" '4|1|1|RRD|NULL'
    gives "SELECT * FROM wallbreak_score('010/110', 0)" 'NULL|NULL|1|NULL|NULL'
    gives "SELECT * FROM wallbreak_score('SHE', 5)" 'NULL|NULL|NULL|NULL|NULL'
    gives "SELECT * FROM wallbreak_score('0', 0)" '1|0|0||NULL'
}

@test "each column of a score is the same, whichever others are used" {
    local column
    for column in 'length|9' 'breaks|2' 'min_breaks|1' 'moves|DDDDDRRR' 'length, breaks|9|2' 'count(*)|1'; do
        gives "SELECT ${column%%|*} FROM wallbreak_score($G, 3)" "${column#*|}"
    done
    gives "SELECT (SELECT length FROM wallbreak_score(t.g, 3)), (SELECT moves FROM wallbreak_score(t.g, 3)), s.breaks
           FROM (SELECT $G AS g) t, wallbreak_score(t.g, 3) s" '9|DDDDDRRR|2'
}

@test "a score takes stored rows as they are, and a bad one has only its error" {
    gives "CREATE TABLE t(grid, k, a, b, c, d);
           INSERT INTO t VALUES ('1 3 1/010', NULL, NULL, NULL, NULL, NULL), ('1 3 1/010', NULL, 1, 3, 1, 2),
             ('1 3 1/010', 0, 1, NULL, 1, 1), (NULL, 1, NULL, NULL, NULL, NULL), ('00', 0, NULL, NULL, NULL, NULL),
             ('00', 0, 1, 1, 1, 3), ('00', 0, 1, 2, 1, 1);
           SELECT s.length, s.min_breaks, substr(s.error, 1, 28) FROM t, wallbreak_score(t.grid, t.k, t.a, t.b, t.c, t.d) s" \
        '3|1|NULL' '2|1|NULL' 'NULL|NULL|wallbreak: start_col is NULL' 'NULL|NULL|wallbreak: grid is NULL' '2|0|NULL' \
        'NULL|NULL|wallbreak: goal_col must be ' '2|0|NULL'
    gives "SELECT s.error = wallbreak_error(column1, 1) FROM (VALUES ('01/1'), ('01/1'), (7), ('10')),
           wallbreak_score(column1, 1) s" 1 1 1 1
    gives "CREATE TABLE ends(id, n); SELECT s.length FROM (SELECT 1 AS id) p LEFT JOIN ends e USING (id),
           wallbreak_score('000', 0, e.n, e.n, e.n, e.n) s" 3
}

@test "wallbreak_count counts paths that break more than they must, and stops at 2^63-1" {
    gives "SELECT wallbreak_count('01/00', 0), wallbreak_count('01/00', 1), wallbreak_count('010', 0), wallbreak_count('E0S0E', 0)" '1|2|0|2'
    gives 'SELECT wallbreak_count(wallbreak_random(column1, column1, 100, 1), 1e9) FROM (VALUES (34), (35))' \
        7219428434016265740 9223372036854775807
}

@test "a count is exact beside a room in which the counts overflow" {
    gives "SELECT wallbreak_count(wallbreak_random(99, 99, 0, 1), 0, 1, 1, 2, 99)" 99
}

@test "wallbreak_best_cells lists the cells of all shortest paths" {
    gives "SELECT * FROM wallbreak_best_cells('01/00', 1)" '1|1|0' '1|2|1' '2|1|0' '2|2|0'
    gives "SELECT row, col FROM wallbreak_best_cells('01/00', 0) ORDER BY row DESC, col DESC" '2|2' '2|1' '1|1'
    gives "SELECT count(*) FROM wallbreak_best_cells('010', 0) WHERE row = 1" 0
}

@test "wallbreak_shortcuts lists the walls that shorten the path or make one" {
    gives "SELECT * FROM wallbreak_shortcuts('S1E/0H0/010/000', 0)" '1|2|3|6' '3|2|7|2'
    gives "SELECT * FROM wallbreak_shortcuts('0110', 1)" '1|2|4|NULL' '1|3|4|NULL'
    gives "SELECT count(*) FROM wallbreak_shortcuts('0110', 0)" 0
    gives "SELECT count(*) FROM wallbreak_shortcuts('S1H1E', 9223372036854775807)" 0
}

@test "wallbreak_cells lists every cell, and needs no ends" {
    gives "SELECT * FROM wallbreak_cells('S1/H0')" '1|1|open' '1|2|wall' '2|1|hard' '2|2|open'
    gives "SELECT kind FROM wallbreak_cells('10/00') WHERE row = 1 AND col = 1" wall
}

@test "wallbreak_set changes one cell" {
    flat "wallbreak_set('010/H00', 2, 1, 'Wall')" 010/100/
    flat "wallbreak_set('010/H00', 1, 3, 'hard')" 01H/H00/
    flat "wallbreak_set('010/H00', 2, 1, 'start')" 010/S0E/
    flat "wallbreak_set('S0E/E0H', 2, 3, 'goal')" 000/000/
    flat "wallbreak_set('S0E/E0H', 1, 3, 'open')" S0E/E0H/
    flat "wallbreak_set('S01', 1, 3, 'goal')" 000/
    gives "SELECT wallbreak(wallbreak_set('S0E', 1, 3, 'start'), 0)" 1
}

@test "an edited packed puzzle has the bytes of an equal one" {
    gives "SELECT wallbreak_set(wallbreak_puzzle('0H0', 'k', 2, 'moves', 8), 1, 2, 'wall') =
           wallbreak_puzzle('010', 'k', 2, 'moves', 8)" 1
}

@test "an edit leaves a constant grid as it was for the next row" {
    gives "SELECT wallbreak(wallbreak_set('S###E', 1, column1, 'open'), 1) FROM (VALUES (2), (3), (4))" -1 -1 -1
}

@test "an edit that would lose an end is refused" {
    refuses "SELECT wallbreak_set('S0E/E00', 2, 1, 'wall')" 'row 2, column 1 is the goal'
    refuses "SELECT wallbreak_set('000', 1, 1, 'hard')" 'is the start'
    refuses "SELECT wallbreak_set('S0E/E00', 2, 1, 'start')" 'one of several goals'
    refuses "SELECT wallbreak_set('000', 1, 4, 'open')" 'col must be a whole number from 1 to 3'
    refuses "SELECT wallbreak_set('000', 1, 2, 1)" 'kind must be'
}

@test "wallbreak_random has walls by chance, and a higher one only adds walls" {
    flat 'wallbreak_random(2, 3, 100, 1)' 011/110/
    flat 'wallbreak_random(1, 1, 100, 1)' 0/
    gives "SELECT round(json_extract(wallbreak_info(wallbreak_random(1000, 1000, column1, 5)), '\$.walls') / 2500.0)
           FROM (VALUES (0), (0.25), (' 37.5 '), (99))" 0.0 1.0 150.0 396.0
    gives "SELECT count(*) FROM wallbreak_cells(wallbreak_random(30, 30, 30, 9)) a
           JOIN wallbreak_cells(wallbreak_random(30, 30, 31, 9)) b USING (row, col) WHERE a.kind > b.kind" 0
}

@test "a seed is any whole number, however stored" {
    gives "SELECT count(DISTINCT wallbreak_random(9, 9, 50, column1)) FROM (VALUES (-7), (-7.0), (' -7')) " 1
    gives "SELECT count(DISTINCT wallbreak_maze(9, 9, column1)) FROM (VALUES (7), (-7), (0), (1 << 63), ((1 << 32) + 7))" 5
    refuses "SELECT wallbreak_maze(9, 9, 0.5)" 'seed must be a whole number'
    refuses "SELECT wallbreak_random(9, 9, -1, 1)" 'percent must be a number from 0 to 100'
    refuses "SELECT wallbreak_random(9, 9, 'half', 1)" percent
    refuses "SELECT wallbreak_random(10001, 10000, 1, 1)" 'the limit is 100,000,000 cells'
}

@test "wallbreak_maze joins all its rooms, without a loop" {
    gives "WITH m(rooms, grid) AS (SELECT column1 * column2, wallbreak_maze(2 * column1 - 1, 2 * column2 - 1, 3)
                                   FROM (VALUES (1, 1), (1, 9), (9, 1), (40, 57)))
           SELECT DISTINCT (SELECT count(*) FROM wallbreak_distances(m.grid, 0)) = 2 * rooms - 1,
             (SELECT count(*) FROM wallbreak_cells(m.grid) WHERE kind = 'open') = 2 * rooms - 1,
             (SELECT count(*) FROM wallbreak_cells(m.grid) WHERE row % 2 = col % 2 AND row % 2 <> (kind = 'open'))
           FROM m" '1|1|0'
    refuses 'SELECT wallbreak_maze(5, 4, 1)' 'must be odd, as in 5 x 5'
}

@test "wallbreak_route_svg names the first fault, and marks it" {
    title "wallbreak_route_svg('010/110', 1, 'RRD')" 'Length 4; the best length is 4'
    title "wallbreak_route_svg('010/110', 1, 'DRRR')" 'Move 2 has no break left; the best length is 4'
    title "wallbreak_route_svg('0H0', 1, 'RR')" 'Move 1 hits a hard wall; there is no path'
    title "wallbreak_route_svg('000', 1, 'RU')" 'Move 2 leaves the grid; the best length is 3'
    title "wallbreak_route_svg('000', 1, 'R')" 'Move 1 ends off the goal; the best length is 3'
    title "wallbreak_route_svg('000', 1, '', 1, 3, 1, 2)" 'The route is empty; the best length is 2'
    gives "SELECT instr(wallbreak_route_svg('000', 0, column1), '>!<') > 0 FROM (VALUES ('RR'), ('RRR'))" 0 1
}

@test "no character of a route enters its drawing" {
    gives "SELECT wallbreak_route_svg('000', 0, 'R!<script>') = wallbreak_route_svg('000', 0, 'R&')" 1
}

@test "wallbreak_distances_svg shows each length, and a scale up to the longest" {
    local svg
    svg=$(sql "SELECT wallbreak_distances_svg('0000000000/111111111H/1111111111', 1)")
    holds "$svg" '<title>Lengths with 1 break</title>'
    same "$(sed -n 's/.*fill="#[0f]*">\([0-9]*\)<.*/\1/p' <<<"$svg" | xargs)" "$(echo {1..10} {2..10})"
    same "$(sed -n 's/.*&#8804;\([0-9]*\)<.*/\1/p' <<<"$svg" | xargs)" '2 4 6 8 10'
}

@test "the drawings of a million cells stay under 10 MB, in lines that XML parsers take" {
    sql "SELECT wallbreak_distances_svg(wallbreak_maze(999, 999, 1), 1)" >heat.svg
    sql "SELECT wallbreak_route_svg(m, 1, wallbreak_moves(m, 0)) FROM (SELECT wallbreak_maze(999, 999, 1) AS m)" >route.svg
    same "$(find . -name '*.svg' -size +100k -size -10000k | sort | xargs)" './heat.svg ./route.svg'
    same "$(awk 'length > 100000' heat.svg route.svg)" ''
}

@test "a k that is one too few, or a thin grid with thousands of breaks, takes little memory" {
    gives "PRAGMA hard_heap_limit = 20000000;
           SELECT wallbreak_min_breaks(g), (SELECT count(*) FROM wallbreak_shortcuts(g, 283)) FROM (SELECT wallbreak_random(900, 900, 60, 1) AS g);
           SELECT wallbreak_count(g, wallbreak_min_breaks(g) + 200) FROM (SELECT wallbreak_random(2, 20000, 35, 1) AS g)" \
        20000000 '284|1340' 9223372036854775807
}
