#!/usr/bin/env bats
# Every function on a maze with thin walls. The property tests hold the numbers against a textbook search.
load ../helpers

SMALL="'+-+-+-+/|S|  E|/+ +H+ +/|     |/+-+-+-+'"

@test "thin walls: the path, and what it breaks" {
    gives "SELECT wallbreak($SMALL, 0), wallbreak_moves($SMALL, 0), wallbreak_count($SMALL, 1), wallbreak_min_breaks($SMALL)" '5|DRRU|1|0'
    gives "SELECT * FROM wallbreak_path($SMALL, 1)" '1|1|1|NULL|0|0' '2|1|2|R|1|1' '3|1|3|R|0|1'
    gives "SELECT * FROM wallbreak_tradeoff($SMALL, 9)" '0|5' '1|3'
    gives "SELECT * FROM wallbreak_distances($SMALL, 1) WHERE row = 1 AND length <= 2" '1|1|0|1|0' '1|2|0|2|1'
    gives "SELECT * FROM wallbreak_flow($SMALL, 1) WHERE row = 1 AND col = 1" '1|1|0|3|1|R'
    gives "SELECT replace(wallbreak_draw($SMALL, 1), char(10), '/')" '+-+-+-+/|SXo E|/+ +H+ +/|     |/+-+-+-+/'
}

@test "thin walls: shortcuts and cells name the sides" {
    local cross="'+-+-+/|S| |/+-+-+/| |E|/+-+-+'"
    gives "SELECT *, side FROM wallbreak_shortcuts($cross, 1)" '1|1|3|NULL|D' '1|1|3|NULL|R' '1|2|3|NULL|D' '2|1|3|NULL|R'
    gives "SELECT group_concat(side, '') FROM wallbreak_shortcuts($cross, 1) WHERE row = 1 AND col = 1
           UNION ALL SELECT group_concat(side, '') FROM wallbreak_shortcuts($cross, 1) WHERE row = 2" DR R
    gives "SELECT kind, cell_down, cell_right FROM wallbreak_cells($SMALL) WHERE row = 1" 'open|open|wall' 'open|hard|open' 'open|open|hard'
    gives "SELECT side, cell_down, cell_right FROM wallbreak_shortcuts('010', 0) JOIN wallbreak_cells('010') USING (row, col)" 'NULL|NULL|NULL'
    gives "SELECT wallbreak_info($SMALL)" '{"rows":2,"cols":3,"walls":1,"k":null,"start":[1,1],"goal":[1,3],"hard":1,"thin":true}'
}

@test "thin walls: a side is set from either room" {
    is_grid "wallbreak_set(wallbreak_set($SMALL, 2, 2, 'open', 'u'), 2, 2, 'hard', 'L')" '+-+-+-+~|S|  E|~+ + + +~| H   |~+-+-+-+~'
    gives "SELECT wallbreak_set(wallbreak_puzzle($SMALL), 1, 2, 'wall', 'D') = wallbreak_puzzle(replace($SMALL, 'H', '-'))" 1
    is_grid "wallbreak_set($SMALL, 1, 3, 'start')" '2 3~1 3~1 3~+-+-+-+~| |   |~+ +H+ +~|     |~+-+-+-+~'
    refuses "SELECT wallbreak_set($SMALL, 1, 1, 'hard')" 'give the side as a fifth argument'
    refuses "SELECT wallbreak_set($SMALL, 1, 1, 'open', 'U')" "the side 'U' of row 1, column 1 is the border"
    refuses "SELECT wallbreak_set($SMALL, 1, 1, 'goal', 'R')" 'an end is a whole room'
    refuses "SELECT wallbreak_set('00', 1, 1, 'wall', 'R')" 'only thin walls have a side'
}

@test "thin walls: no diagonal moves, costs or strengths" {
    local options
    for options in "'moves', 8" "'moves', 'octile'" "'costs', wallbreak_puzzle('000/000')" "'costs', json_object('m', 2)" \
        "'format', 'rooms', 'strengths', 'values'"; do
        refuses "SELECT wallbreak_puzzle($SMALL, $options)" 'a maze with thin walls has no'
    done
    refuses "SELECT wallbreak_puzzle(wallbreak_puzzle($SMALL), 'moves', 8)" 'thin walls'
    refuses "SELECT wallbreak_set($SMALL, 1, 1, 'cost', 2)" 'thin walls'
    refuses "SELECT wallbreak_set($SMALL, 1, 1, 'wall', 2)" 'have no strengths'
}

@test "thin walls: a route's faults" {
    gives "SELECT wallbreak_route_error($SMALL, 1, column1) FROM (VALUES ('RR'), ('RLRR'), ('RD'))" NULL NULL \
        'move 2 (D) runs into the hard wall between row 1, column 2 and row 2, column 2, which cannot be broken'
    gives "SELECT wallbreak_route_error($SMALL, 0, 'DRRULL')" \
        'move 6 (L) breaks the wall between row 1, column 2 and row 1, column 1, but no break is left of the 0 allowed'
}

@test "thin walls: each drawing draws the sides as lines" {
    local call
    for call in "svg($SMALL, 1)" "grid_svg($SMALL)" "route_svg($SMALL, 0, 'RR')" "distances_svg($SMALL, 1)"; do
        holds "$(sql "SELECT wallbreak_$call")" '<path d="M0 0M1 0v1"/>'
        holds "$(sql "SELECT wallbreak_$call")" '<path d="M0 0h3v2H0zM1 1h1"/>'
    done
}
