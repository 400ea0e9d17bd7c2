#!/usr/bin/env bats
# Levels made to order.
load ../helpers

@test "wallbreak_level needs k breaks, has one way through, and has so many decoys" {
    gives "CREATE TABLE levels AS
           WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 59),
           sized AS (SELECT i AS id, 9 + i % 4 * 2 AS rows, 9 + i % 7 * 2 AS cols, i % 5 AS k FROM n),
           orders AS (SELECT *, min(3 * k, rows * cols / 20 - k, id % 9) AS decoys FROM sized)
           SELECT *, wallbreak_level(rows, cols, k, decoys, id - 30) AS grid FROM orders;
           CREATE TABLE cells AS
           WITH l AS (SELECT *, wallbreak_info(grid) AS info FROM levels)
           SELECT id, k, row, col, kind,
             wallbreak_min_breaks(grid, json_extract(info, '\$.start[0]'), json_extract(info, '\$.start[1]'), row, col) AS there,
             wallbreak_min_breaks(grid, json_extract(info, '\$.goal[0]'), json_extract(info, '\$.goal[1]'), row, col) AS back
           FROM l, wallbreak_cells(l.grid);
           CREATE INDEX by_place ON cells(id, row, col);
           SELECT count(*), sum(decoys) > 100, sum(wallbreak_min_breaks(grid) = k AND wallbreak_count(grid, k) = 1
               AND wallbreak(grid, k) >= rows + cols AND wallbreak_grid(grid) = grid AND instr(grid, 'S')
               AND k = (SELECT count(*) FROM cells c WHERE c.id = l.id AND kind = 'wall' AND there + back - 1 <= c.k)
               AND NOT EXISTS (SELECT 1 FROM cells c WHERE c.id = l.id AND kind = 'open' AND there IS NULL)
               AND decoys = (SELECT count(*) FROM cells w WHERE w.id = l.id AND kind = 'wall' AND there + back - 1 > w.k AND there <= w.k
                   AND EXISTS (SELECT 1 FROM cells c WHERE c.id = w.id AND c.row BETWEEN w.row - 1 AND w.row + 1
                               AND abs(c.row - w.row) + abs(c.col - w.col) = 1 AND c.kind = 'open' AND c.there = w.there)))
           FROM levels l" '60|1|60'
}

@test "a level's seed never changes, even for an order at the limit" {
    gives "SELECT wallbreak_digest(wallbreak_level(3, 3, 0, 0, 0), wallbreak_level(9, 9, 1, 3, -1), wallbreak_level(15, 21, 3, 6, 2)),
                  wallbreak_digest(wallbreak_level(51, 51, 6, 14, 9223372036854775807), wallbreak_level(9, 999, 112, 336, 4)),
                  wallbreak_digest(wallbreak_level(301, 301, 4530, 0, 5), wallbreak_level(301, 301, 10000, 0, 6))" \
        '7003700731136680937|-5580333868979211971|-7420875453501130220'
}

@test "an order that cannot be met says what to lower" {
    refuses 'SELECT wallbreak_level(14, 15, 3, 5, 1)' 'rows and cols must be odd, as in 15 x 15'
    refuses 'SELECT wallbreak_level(1, 99, 1, 0, 1)' 'at least 3'
    refuses 'SELECT wallbreak_level(9, 9, 0, 1, 1)' 'lower decoys to 0, or raise k'
    refuses 'SELECT wallbreak_level(9, 9, 500, 0, 1)' 'k = 500 and 0 decoys do not fit in a level of 9 x 9; lower k,'
    refuses 'SELECT wallbreak_level(31, 31, 1, 120, 1)' 'lower decoys,'
    refuses 'SELECT wallbreak_level(9, 9, -1, 0, 1)' 'k must be'
    gives 'SELECT wallbreak_level(9, 9, 1, NULL, 1)' NULL
}
