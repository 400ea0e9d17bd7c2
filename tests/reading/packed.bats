#!/usr/bin/env bats
# Packed puzzles, and the options that make them.
load ../helpers

@test "wallbreak_puzzle keeps the cells, the ends, k and the moves" {
    gives "SELECT wallbreak(p), wallbreak(p, 2), wallbreak(wallbreak_puzzle(p, 'K', '2')), wallbreak_grid(p) = wallbreak_grid($G)
           FROM (SELECT wallbreak_puzzle('6 4 1/' || $G) AS p)" '15|9|9|1'
    gives "SELECT wallbreak(wallbreak_puzzle(wallbreak_puzzle('01/10', 'moves', 8), 'k', 0)), wallbreak_puzzle('0', 'k', NULL)" '2|NULL'
    gives "SELECT wallbreak_grid(wallbreak_puzzle(column1)) = wallbreak_grid(column1)
           FROM (VALUES ('.S#'), ('E.E'), ('2 2/1 1/1 2/0H/00'), ('1 2/1 2/1 2/00'))" 1 1 1 1
}

@test "equal puzzles give equal bytes, at one bit a cell or two" {
    gives "SELECT count(DISTINCT wallbreak_puzzle(column1)) FROM (VALUES ('010/001/000'), ('S#./..#/..E'),
           (replace('010/001/000', '/', char(13, 10))), ('[[0,1,0],[0,0,1],[0,0,0]]'))" 1
    gives "SELECT length(wallbreak_puzzle(replace(printf('%.*c', 8000, 'x'), 'x', '0/'))),
                  length(wallbreak_puzzle(printf('%.*c', 8000, 'H')))" '1044|2044'
}

@test "wallbreak_puzzle_error names a bad option" {
    gives "SELECT wallbreak_puzzle_error('01', 'k', 1)" NULL
    while IFS='|' read -r options message; do
        holds "$(sql "SELECT wallbreak_puzzle_error($options)")" "wallbreak_puzzle: $message"
    done <<'END'
'01', 'colour', 1|there is no option 'colour'
'01', x'6BFF', 1|there is no option 'k...'
'01', 2|a number stands where an option's name should
'01', 'k', -1|k must be a whole number
'01', 'moves', 6|moves must be 4, 8 or 'octile'
'01', 'k'|the option k has no value
'01', 'k', 1, 'K', 2|the option k is given twice
'01', 'k', NULL|k is NULL
'01', NULL, 1|the name of an option is NULL
NULL|grid is NULL
|the argument grid is missing
END
    refuses "SELECT wallbreak_grid(wallbreak_puzzle('01'), '0')" 'this is a packed puzzle'
}

@test "packed puzzles of version 1 open, and are still what wallbreak_puzzle writes" {
    gives "$(cat "$ROOT/tests/fixtures/packed-1.sql")
           SELECT count(*), sum(wallbreak_info(packed) = info), sum(wallbreak_grid(packed) = wallbreak_grid(text)),
                  sum(wallbreak_moves(packed, 1, 1, 1, 2, 3) = moves), sum(wallbreak_puzzle(packed) = packed) FROM pinned" '5|5|5|5|5'
}

@test "packed puzzles of version 2 open, and are still what wallbreak_puzzle writes" {
    gives "$(cat "$ROOT/tests/fixtures/packed-2.sql")
           SELECT count(*), sum(wallbreak_info(packed) = info), sum(wallbreak_moves(packed, 250) = moves), sum(wallbreak_puzzle(packed) = packed),
                  sum(cells = (SELECT group_concat(ifnull(cell_cost || ':' || cell_strength, 'H'), ' ') FROM wallbreak_cells(packed)))
           FROM pinned" '4|4|4|4|4'
}

@test "packed puzzles of version 3 open, and are still what wallbreak_puzzle writes" {
    gives "$(cat "$ROOT/tests/fixtures/packed-3.sql")
           SELECT count(*), sum(wallbreak_info(packed) = info), sum(replace(wallbreak_grid(packed), char(10), '/') = art),
                  sum(wallbreak_moves(packed, 1) = moves), sum(wallbreak_puzzle(packed) = packed) FROM pinned" '3|3|3|3|3'
}

# damaged OFFSET HEX MESSAGE: a puzzle is changed there. Unless PUZZLE names another, it has 2 x 3 cells,
# hard walls and two goals.
damaged() {
    local hex
    hex=$(sql "SELECT hex(wallbreak_puzzle(${PUZZLE-$(text S1E/HE0)}))")
    holds "$(sql "SELECT wallbreak_error(x'${hex:0:2*$1}$2${hex:2*$1+${#2}}', 1)")" "$3"
}

@test "a packed puzzle that is damaged is refused" {
    damaged 4 00 'it has no version'
    damaged 4 04 'has version 4, and this build reads up to version 3; upgrade'
    damaged 6 05 'neither 4 moves nor 8'
    damaged 7 03 'neither 1 plane nor 2'
    damaged 7 01 'has 50 bytes where it should have 49; something follows it'
    damaged 8 00 'it has no cells'
    damaged 8 09 'it is cut short'
    damaged 8 FFFFFFFFFFFFFFFF 'too large'
    damaged 16 FE 'its k is negative'
    damaged 24 06 'its start is out of place'
    damaged 24 01 'its start is out of place'
    damaged 28 FFFFFFFF 'more goals than cells'
    damaged 32 04 'a goal is out of place'
    damaged 32 00 'a goal is out of place'
    damaged 36 03 'a goal is out of place'
    damaged 40 4A 'bits are set after its last cell'
    damaged 41 00 'its two planes disagree'
    damaged 41 28 'its two planes disagree'
    damaged 49 01 'bits are set after its last cell'
    refuses "SELECT wallbreak(substr(wallbreak_puzzle('0'), 1, 31), 0)" 'cut short within its header'
}

@test "a packed puzzle whose terrain is damaged is refused" {
    PUZZLE="'Sm%/H.E', 'format', 'chars', 'costs', json_object('m', 7), 'strengths', json_object('%', 2)"
    damaged 32 02 'its rules for diagonal moves are unknown'
    damaged 32 01 'its rules for diagonal moves are unknown'
    damaged 33 03 'its rules for diagonal moves are unknown'
    damaged 34 03 'damaged'
    damaged 34 02 'it is cut short'
    damaged 35 00 'something follows it'
    damaged 42 00 'its costs do not suit their size'
    damaged 43 01 'its costs do not suit their size'
    damaged 45 02 'a hard wall has a cost'
    damaged 48 01 'its strengths and its walls disagree'
    damaged 50 00 'its strengths and its walls disagree'
    damaged 50 01 'its greatest strength is not from 2 to 250'
    damaged 50 FB 'its greatest strength is not from 2 to 250'
    damaged 61 01 'damaged'
}

@test "a packed maze of rooms that is damaged is refused" {
    PUZZLE="'+-+-+-+/|S|  E|/+ +H+ +/|     |/+-+-+-+'"
    damaged 6 08 'it has thin walls and 8 moves'
    damaged 7 01 'something follows it'
    damaged 36 26 'bits are set in its border'
    damaged 36 46 'bits are set in its border'
    damaged 37 10 'bits are set after its last cell'
    damaged 38 01 'its two planes disagree'
}
