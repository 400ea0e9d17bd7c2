#!/usr/bin/env bats
# Whole tables as arrays, and the short cuts that a query takes on a large map. None changes an answer.
load ../helpers

# A table of maps with 96 rows and 90 columns, one for each kind of rule.
maps() {
    awk 'BEGIN { srand(7); printf "P2 90 96 9"; for (i = 0; i < 90 * 96; i++) printf " %d", 1 + int(9 * rand()) }' >costs.pgm
    awk 'BEGIN { srand(8); for (r = 0; r <= 192; r++) { for (c = 0; c <= 180; c++) {
             wall = r % 192 == 0 || c % 180 == 0 || rand() < 0.55
             printf "%s", r % 2 == c % 2 ? (r % 2 ? " " : "+") : !wall ? " " : r % 2 ? "|" : "-" } print "" } }' >rooms.txt
    echo "CREATE TABLE maps AS
          WITH g(walls, costs) AS (SELECT wallbreak_random(96, 90, 38, 5), wallbreak_puzzle(readfile('costs.pgm'), 'costs', 'values'))
          SELECT wallbreak_puzzle(replace(walls, '110', 'HH0')) AS map FROM g
          UNION ALL SELECT wallbreak_puzzle(walls, 'moves', 8, 'corners', 1) FROM g
          UNION ALL SELECT wallbreak_puzzle(walls, 'moves', 'octile') FROM g
          UNION ALL SELECT wallbreak_puzzle(walls, 'costs', costs) FROM g
          UNION ALL SELECT wallbreak_puzzle(replace(walls, '110', 'HH0'), 'costs', costs, 'moves', 'octile', 'corners', 2) FROM g
          UNION ALL SELECT wallbreak_puzzle(replace(walls, '11', '12'), 'format', 'chars', 'strengths', '{\"1\": 1, \"2\": 3}', 'costs', costs) FROM g
          UNION ALL SELECT wallbreak_puzzle(readfile('rooms.txt'));"
}

@test "wallbreak_array holds a table's lengths or moves in NumPy's format" {
    sql "SELECT writefile('d.npy', wallbreak_array('distances', '01/11/00', 1))" >/dev/null
    same "$(head -c 128 d.npy | tail -c +11 | tr -s ' ')" "{'descr': '<f8', 'fortran_order': False, 'shape': (3, 2)} "
    same "$(tail -c +129 d.npy | od -An -v -tf8 | xargs)" '1 2 2 inf 3 4'
    gives "SELECT hex(substr(wallbreak_array('flow', '2 1 0/0/0'), 129))" 0000000000000040000000000000F03F
    gives "SELECT hex(substr(wallbreak_array('Moves', '00/0H', 0, 1, 2), 129))" 52005500
    gives "SELECT hex(substr(wallbreak_array('distances', wallbreak_puzzle('00/00', 'moves', 'octile'), 0, 2, 2), 129, 8))" E69D3F334F500340
    gives "SELECT wallbreak_array('flow', NULL, 1), wallbreak_array(NULL, '0', 1)" 'NULL|NULL'
    refuses "SELECT wallbreak_array('lengths', '01', 1)" "name must be 'distances', 'flow' or 'moves'"
    refuses "SELECT wallbreak_array('flow', '01', 0, 2, 1)" 'goal_row must be'
}

@test "near ends on a large map get the path that the flow of the whole map has" {
    gives "$(maps)
           CREATE TABLE goals(r, c, k); INSERT INTO goals VALUES (40, 41, 0), (2, 88, 1), (95, 3, 2), (60, 20, 1), (17, 70, 0), (70, 60, 6);
           CREATE TABLE near AS SELECT maps.rowid AS id, g.*, f.* FROM maps, goals g, wallbreak_flow(map, k, r, c) f
               WHERE abs(f.row - r) <= 4 AND abs(f.col - c) <= 4 AND NOT f.wall;
           SELECT count(*) > 1000, count(DISTINCT id), sum(s.length <> n.length OR s.breaks <> n.breaks OR s.length IS NULL
                                                           OR substr(s.moves, 1, 1) <> coalesce(n.move, ''))
           FROM near n JOIN maps ON maps.rowid = id, wallbreak_score(map, n.k, n.row, n.col, r, c) s" '1|7|0'
}

@test "a cheap way round, far from near ends, is found" {
    awk 'BEGIN { printf "P2 200 200 99"; for (r = 1; r <= 200; r++) for (c = 1; c <= 200; c++)
                 printf " %d", (c == 100 && r > 88 ? 99 : 1) }' >ridge.pgm
    gives "SELECT wallbreak(wallbreak_puzzle(readfile('ridge.pgm'), 'costs', 'values'), 0, 100, 99, 100, 101)" 27
}

# A limit on length keeps a table to the layers.
@test "a table with breaks to spare has the rows that the layers give" {
    local table k
    for table in 'wallbreak_distances(map, K, 1, 1)' 'wallbreak_flow(map, K, 50, 50)'; do
        for k in 33 1000000; do
            gives "$(maps)
                   WITH a AS (SELECT maps.rowid, t.* FROM maps, ${table/K/$k} t), b AS (SELECT maps.rowid, t.* FROM maps, ${table/K/$k} t WHERE length < 40000)
                   SELECT (SELECT count(*) > 40000 FROM a), (SELECT count(*) FROM (SELECT * FROM a EXCEPT SELECT * FROM b)),
                          (SELECT count(*) FROM a) - (SELECT count(*) FROM b)" '1|0|0'
        done
    done
}

@test "maps that come back in a column are told apart, however alike they are" {
    gives "CREATE TABLE m AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
           SELECT i, printf('%.*c', 1100 + i / 2, '0') || CASE i % 2 WHEN 1 THEN '1' ELSE '0' END || '000000000' AS map FROM n;
           CREATE TABLE turns AS SELECT m.* FROM (VALUES (1), (2), (3), (4)) CROSS JOIN m CROSS JOIN (VALUES (1), (2));
           SELECT sum(wallbreak(map, 0) <> CASE i % 2 WHEN 1 THEN -1 ELSE 1110 + i / 2 END), sum(wallbreak_min_breaks(map)),
                  sum((SELECT breaks FROM wallbreak_distances(map, 1) WHERE row = 1 AND col = 1110 + i / 2)) FROM turns" '0|1200|1200'
    gives "WITH t(map) AS (SELECT printf('%.*c', 2000, '0') || '/0' FROM (VALUES (1), (2), (3)))
           SELECT count(wallbreak_error(map, 0)), count(s.error) FROM t, wallbreak_score(map, 0) s" '3|3'
}
