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
    fails "'scale', 10" raster "$size${origin}1 9 9\n2.5 3 1"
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

tiled() { printf '%b{"layers": [%s]}' "${2-}" "$1" >map.tmj && sql "$(recipe 'A layer of a Tiled map')"; }

@test "Tiled maps" {
    local layer good='{"name": "walls", "width": 2, "data": [0, 7]}'
    same "$(tiled "{\"name\": \"floor\", \"width\": 2, \"data\": [1, 1]}, $good" '\xEF\xBB\xBF')" 01
    for layer in '{"name": "walls", "width": 2, "chunks": [{"data": [0, 7], "width": 2}]}' "$good, $good" \
        '{"name": "walls", "width": 1, "encoding": "base64", "data": "BwAAAA=="}' '{"name": "floor", "width": 1, "data": [0]}'; do
        fails 'the map must be finite, with one CSV layer of that name' tiled "$layer"
    done
}

must_cross() { sql "$(recipe 'The cells that every solution must cross' | sed "s|'S00/1H0/00E'|$1|")"; }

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
