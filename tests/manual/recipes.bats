#!/usr/bin/env bats
# Runs the recipes on other ordinary files of their formats. Each must give the right result, or an error.
load ../helpers

# recipe HEADING: the last block of code under that heading of the manual.
recipe() {
    awk -v heading="### $1" '/^```/ { code = /^```(sql|sh)$/; inside = !inside; if (on && code) text = ""; next }
        !inside && /^#/ { on = $0 == heading } on && code { text = text $0 "\n" } END { printf "%s", text }' "$ROOT"/sql/*.md
}

in_shell() { ln -sfn "$BUILT" build && bash -euo pipefail -c "$(recipe "$1")"; }

raster() { printf '%b' "$1" >slope.asc && in_shell 'From an ESRI raster to a GeoJSON route'; }

# fails TEXT COMMAND...: shells differ in their exit codes.
fails() {
    local printed
    if printed=$("${@:2}" 2>&1); then same "$printed" 'an error'; else holds "$printed" "$1"; fi
}

@test "ESRI rasters" {
    local size='ncols 3\nnrows 2\n' origin='xllcorner 500\nyllcorner 4000\ncellsize 10\n' least=-3.4028234663852886e+38
    local route='[[505.0,4015.0],[515.0,4005.0],[525.0,4005.0]]'
    holds "$(raster "${size}xllcorner 500\nyllcorner 4123456.75\ncellsize 10\n1 90 9\n2 3 1")" '[[505.0,4123471.75],'
    holds "$(raster "${size}XLLCENTER 505\r\nYLLCENTER  4005\r\nCELLSIZE\t10\r\n1 90 9\r\n2 3 1\r\n")" "$route"
    holds "$(raster "$size${origin}NODATA_value $least\n 1 90 $least\n 2 3 1\n")" "$route"
    holds "$(raster "$size${origin}NODATA_value nan\n1 90\nnan 2\n3 1\n")" "$route"
    same "$(raster "$size${origin}1 -9999 1\n2 -9999 1")" null
    fails "'scale', ..." raster "$size${origin}1 9 9\n2.5 3 1"
    fails 'cut short' raster "$size${origin}1 90 9"
    fails raster.x raster "${size}xllcorner 500,5\nyllcorner 4000\ncellsize 10\n1 90 9\n2 3 1"
    fails raster.size raster "${size}xllcorner 500\nyllcorner 4000\ndx 10\ndy 20\n1 90 9\n2 3 1"
}

scenario() { printf '%b' "$1" >tiny.map.scen && in_shell 'Checking a Moving AI scenario'; }

@test "Moving AI scenarios" {
    printf 'type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n' >arena.map
    same "$(scenario 'version 1\r\n0\tmaps/dao/arena.map\t4\t2\t0\t0\t3\t0\t4.41421356\r\n0\tarena.map\t4\t2\t0\t1\t3\t1\t4\r\n\r\n')" \
        '2 checked, 1 differ'
    fails 'a map is not in this folder' scenario 'version 1\n0\tmaps/dao/den.map\t4\t2\t0\t0\t3\t0\t4.41\n'
}

tiled() { printf '%b{"orientation": "%s", "layers": [%s]}' "${2-}" "${3-orthogonal}" "$1" >map.tmj && sql "$(recipe 'A layer of a Tiled map')"; }

@test "Tiled maps" {
    local layer good='{"name": "walls", "width": 2, "data": [0, 7]}'
    same "$(tiled "{\"name\": \"floor\", \"width\": 2, \"data\": [1, 1]}, $good" '\xEF\xBB\xBF')" 01
    same "$(tiled "$good" '' isometric)" 01
    fails 'must be orthogonal or isometric' tiled "$good" '' hexagonal
    fails 'must be orthogonal or isometric' tiled "$good" '' staggered
    for layer in '{"name": "walls", "width": 2, "chunks": [{"data": [0, 7], "width": 2}]}' "$good, $good" \
        '{"name": "walls", "width": 1, "encoding": "base64", "data": "BwAAAA=="}' '{"name": "floor", "width": 1, "data": [0]}'; do
        fails 'the map must be finite, with one CSV layer of that name' tiled "$layer"
    done
}

must_cross() { sql "$(recipe 'The cells that every solution must cross' | sed "s:'S00/1H0/00E':$1:")"; }

@test "the cells that every solution must cross, with costs and diagonal moves" {
    same "$(must_cross "wallbreak_puzzle('S99/HH9/11E', 'format', 'chars', 'costs', 'values', 'hard', 'H')")" $'1|2\n1|3\n2|3'
    same "$(must_cross "wallbreak_puzzle('S00H/H000/HH0E', 'moves', 'octile')")" $'1|2\n2|3'
    fails corners must_cross "wallbreak_puzzle('S0/1E', 'moves', 8, 'corners', 1)"
}

@test "a grid kept by line or by cell, with a gap" {
    local text
    text=$(recipe 'A grid kept as one row for each line, or cell')
    refuses "${text/"(2, '110')"/"(3, '110')"}" 'the header says 3 x 3'
    refuses "${text/"(2, 2, 0), (1, 1, 0), (2, 1, 1)"/"(3, 2, 0), (1, 1, 0), (3, 1, 1)"}" 'the header says 3 x 2'
}

# on_grid HEADING OLD NEW: runs a recipe with its grid, and any numbers beside it, replaced.
on_grid() {
    local text
    text=$(recipe "$1")
    [[ $text == *"$2"* ]] && sql "${text//"$2"/"$3"}"
}

ROOMS="'+-+-+/|S|E|/+ + +/|   |/+-+-+'"
SHUT_ROOMS="'+-+-+-+/|S| |E|/+ + +H+/|   | |/+-+-+-+'"
MUD="wallbreak_puzzle('m%./mm.', 'format', 'chars', 'costs', '{\"m\": 50}', 'strengths', '{\"%\": 2}', 'moves', 'octile')"
GOALS="'E1S0/HHH1/HHHE'"

@test "the walls that every solution must break, among rooms, terrain and several goals" {
    must_break() { on_grid 'The walls that every solution must break' "'S#.#.#E/.H...HH/...HHHH', 3" "$1"; }
    same "$(must_break "$ROOMS, 1")" ''
    same "$(must_break "$SHUT_ROOMS, 2")" '1|3|L'
    same "$(must_break "$GOALS, 1")" ''
    same "$(must_break "'E1S0/HHH1/HH1E', 1")" ''
    same "$(must_break "'E1S0/HHHH/HHHE', 1")" '1|2|NULL'
    same "$(must_break "wallbreak_set(wallbreak_set('S1E/010', 2, 2, 'wall', 3), 1, 2, 'cost', 9), 2")" '1|2|NULL'
    same "$(must_break "wallbreak_puzzle('01/11', 'moves', 'octile'), 2")" '2|2|NULL'
}

@test "the other recipes that take a grid, among rooms, terrain and several goals" {
    fails side must_cross "$ROOMS"
    same "$(must_cross "'E0S0E'")" ''
    same "$(must_cross "'S0E/H00/HHE'")" '1|2'

    saves_most() { on_grid 'The wall whose removal saves most' "readfile('sql/samples/cellar.txt')" "$1"; }
    same "$(saves_most "$ROOMS")" '1|1|R|2'
    same "$(saves_most "'0010/0H00/S10E/HH1H/HHHE'")" '3|2|NULL|NULL'
    fails corners saves_most "$MUD"

    hint() { on_grid 'A hint' "readfile('sql/samples/foundry.txt'), 4, 5" "$1"; }
    same "$(hint "$SHUT_ROOMS, 2, 1")" RUR
    same "$(hint "$MUD, 1, 2")" 3
    same "$(hint "$GOALS, 2, 4")" D
    fails 'one of several goals' hint "$GOALS, 1, 1"

    nearest() { on_grid 'The nearest cell to a goal that is cut off' "'S001/0011/011E', 3, 4" "$1"; }
    same "$(nearest "$SHUT_ROOMS, 1, 3")" '1|2|4'
    same "$(nearest "$GOALS, 3, 4")" '1|4|2'

    crowd() { on_grid 'A crowd that follows a flow' "'010/000'" "$1"; }
    same "$(crowd "'+-+-+-+/| |   |/+ + + +/|     |/+-+-+-+'")" $'bat|D\nimp|R\nogre|R'
    same "$(crowd "$MUD")" $'bat|D\nimp|R\nogre|D'

    table() { on_grid 'A distance table for each budget' "'0100/0110/0000'" "$1"; }
    same "$(table "$ROOMS")" $'k=0  1  4\nk=0  2  3\nk=1  1  2\nk=1  2  3'
    same "$(table "$MUD" | head -n 2)" $'k=0 50  - 152\nk=0 100 150 151'
}

@test "a unit's range, when it stands on dear ground" {
    local text
    text=$(recipe "A unit's range")
    printf '...\n.~.\n' >pond.txt
    text=${text/sql\/terrain-samples\/marsh.txt/pond.txt} text=${text/5, 9/2, 2} text=${text/row = 5 AND col = 9/row = 2 AND col = 2}
    gives "$text" '1|1 2 3' '2|1 2 3'
}

@test "scores that the shell keeps fresh leave a table free of the extension, and a view or a trigger does not" {
    local refresh
    refresh=$(recipe 'Fresh scores for your own table, from the shell alone')
    export DB=own.db
    sqlite3 $DB "CREATE TABLE maps(id INTEGER PRIMARY KEY, grid TEXT, k INTEGER); INSERT INTO maps VALUES (1, '010', 1), (2, '00', 0), (3, '0', 0)"
    gives "$refresh" '1|3|1' '2|2|1' '3|1|1'
    sqlite3 $DB "UPDATE maps SET k = 0 WHERE id = 1; DELETE FROM maps WHERE id = 2; INSERT INTO maps VALUES (4, '0000', 0);
                 ALTER TABLE maps ADD note; ALTER TABLE maps RENAME note TO remark"
    gives "$refresh" '1|NULL|1' '3|1|1' '4|4|1'
    exits 0 'Scored 0 ' wallbreak score $DB --table maps
    sql 'CREATE TRIGGER watch AFTER UPDATE ON maps BEGIN SELECT wallbreak(new.grid, new.k); END'
    fails 'no such function' sqlite3 $DB 'UPDATE maps SET k = 1'
    sql 'DROP TRIGGER watch; CREATE VIEW lengths AS SELECT s.length FROM maps m, wallbreak_score(m.grid, m.k) s'
    fails 'no such table' sqlite3 $DB 'ALTER TABLE maps RENAME remark TO note'
}
