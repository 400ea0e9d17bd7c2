#!/usr/bin/env bats
# Fewest breaks, players' routes, and drawings.
load ../helpers

@test "wallbreak_min_breaks is the least k with a path" {
    gives "SELECT wallbreak_min_breaks($G), wallbreak_min_breaks('011/111/111'), wallbreak_min_breaks($G, 6, 1, 3, 4)" '1|4|0'
}

@test "wallbreak_route_error accepts any legal route" {
    gives "SELECT wallbreak_route_error('010/110', 1, 'r, R' || char(10) || 'd'),
                  wallbreak_route_error('010/110', 2, 'RRLRD'), wallbreak_route_error('00', 0, 'L', 1, 2, 1, 1)" 'NULL|NULL|NULL'
}

@test "wallbreak_route_error names the first move at fault" {
    gives "SELECT wallbreak_route_error('010/110', 1, column1) FROM (VALUES ('RRDD'), ('DR'), ('R✓'), ('R'), (NULL))" \
        'move 4 (D) leaves the grid at its bottom edge, from row 2, column 3' \
        'move 2 (R) breaks the wall at row 2, column 2, but no break is left of the 1 allowed' \
        "move 2 is '✓' (U+2713); use U, D, L or R" \
        'after 1 move the route ends at row 1, column 2, but the goal is at row 2, column 3' \
        'wallbreak_route_error: moves is NULL'
    refuses "SELECT wallbreak_route_error('010', -1, 'R')" 'wallbreak_route_error: k must be'
}

@test "wallbreak_draw marks the path, or only the ends" {
    gives "SELECT wallbreak_draw('010/110', 1)" 'SXo' '##E'
    gives "SELECT wallbreak_draw('010/111', 0)" 'S#.' '##E'
    gives "SELECT wallbreak_draw('0', 0)" 'S'
}

@test "wallbreak_svg has a title, and a mark for each break" {
    local svg
    svg=$(sql "SELECT wallbreak_svg($G, 2)")
    holds "$svg" '<svg xmlns="http://www.w3.org/2000/svg"'
    holds "$svg" '<title>Length 9, 2 breaks</title>'
    same "$(grep -c 'zm' <<<"$svg")" 3 # one is in the legend
    holds "$(sql "SELECT wallbreak_svg($G, 0)")" '<title>No path with 0 breaks</title>'
}

@test "no text of the input reaches an SVG" {
    gives "SELECT wallbreak_svg('<script>alert</script>' || char(10) || '00', 0) = wallbreak_svg('00', 0)" 1
}

@test "an SVG merges runs, and cuts paths short enough for any XML parser" {
    awk 'BEGIN { for (r = 0; r < 1201; r++) { for (c = 0; c < 1201; c++) printf "%d", r % 2 && c != (r % 4 == 1) * 1200; print "" } }' >runs.txt
    gives "SELECT length(wallbreak_svg(readfile('runs.txt'), 0)) < 30000" 1
    awk 'BEGIN { for (r = 0; r < 3; r++) { for (c = 0; c < 80001; c++) printf "%d", c % 2 && r != (c % 4 == 1) * 2; print "" } }' >zigzag.txt
    sql "SELECT wallbreak_svg(readfile('zigzag.txt'), 0)" >zigzag.svg
    same "$(awk 'length > 70000 { long++ } length > 60000 { full++ } END { print long + 0, (full > 4) }' zigzag.svg)" '0 1'
}
