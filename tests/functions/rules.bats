#!/usr/bin/env bats
# Hard walls, several goals and eight moves, in every function. ../unit/search_test.c tries them at random.
load ../helpers

@test "a hard wall cannot be entered, whatever k is" {
    gives "SELECT wallbreak('S1E/0H0/000', 0), wallbreak('S1E/0H0/000', 1), wallbreak('SHE/0H0/010', 9)" '7|3|7'
    gives "SELECT wallbreak('0H0', 9), wallbreak_moves('00/0H', 9), wallbreak_min_breaks('0H0')" '-1|NULL|NULL'
    gives "SELECT count(*) FROM wallbreak_tradeoff('0H0', 9)" 0
    gives "SELECT * FROM wallbreak_distances('01H0', 9)" '1|1|0|1|0' '1|2|1|2|1'
    refuses "SELECT wallbreak('H0/00', 9)" 'the start, row 1, column 1, is a hard wall'
}

@test "hard walls may force more breaks than a straight path has cells" {
    local g="'SHE/1H1/1H1/1H1/111'"
    gives "SELECT wallbreak($g, 8), wallbreak($g, 9223372036854775807), wallbreak_min_breaks($g)" '-1|11|9'
    gives "SELECT length, breaks FROM wallbreak_distances($g, 99) WHERE row = 1 AND col = 3" '11|9'
}

@test "the path goes to the best of several goals, and ENDS replace them" {
    gives "SELECT wallbreak_moves('E1S0E', 1), wallbreak_moves('E0S0E', 1), wallbreak_moves('E1S00E', 1)" 'RR|LL|LL'
    gives "SELECT * FROM wallbreak_tradeoff('E1S00E', 1)" '0|4' '1|3'
    gives "SELECT wallbreak('SE000E', 0, 1, 1, 1, 4), wallbreak_min_breaks('E11S1E')" '4|1'
}

@test "a diagonal move adds one cell, and looks only at the cell that it enters" {
    gives "SELECT wallbreak_moves(wallbreak_puzzle(column1, 'moves', 8), 0)
           FROM (VALUES ('0H/H0'), ('1S/E1'), ('E1/1S'), ('1E/S1'), ('000/000'))" 3 1 7 9 R3
    gives "SELECT move, row, col FROM wallbreak_path(wallbreak_puzzle('01/10', 'moves', 8), 0)" 'NULL|1|1' '3|2|2'
}

@test "a route is checked under the puzzle's rules" {
    gives "SELECT wallbreak_route_error(column1, 1, column2) FROM (VALUES ('0H/00', 'RD'), ('00/00', 3), ('E0S0E', 'RR'),
        ('E0S0E', 'R'), (wallbreak_puzzle('00/00', 'moves', 8), 3), (wallbreak_puzzle('00/00', 'moves', 8), '9'),
        (wallbreak_puzzle('00/00', 'moves', 8), '5'))" \
        'move 1 (R) runs into the hard wall at row 1, column 2, which cannot be broken' \
        'move 1 has a count that fits no one move; put each after its move, as in R x2, D' NULL \
        'after 1 move the route ends at row 1, column 4, which is none of the goals' NULL \
        'move 1 (9) leaves the grid at its top edge, from row 1, column 1' \
        "move 1 is '5'; use U, D, L or R, or 1, 3, 7 or 9"
}

@test "the summary and the drawing show the rules" {
    gives "SELECT wallbreak_info(wallbreak_puzzle('S1E/HE0', 'k', 4, 'moves', 8))" \
        '{"rows":2,"cols":3,"walls":1,"k":4,"start":[1,1],"goal":[1,3],"hard":1,"goals":2,"moves":8}'
    gives "SELECT wallbreak_draw('S1E/HH0/0E1', 1)" SXE HH. '.E#'
}

@test "an SVG hatches hard walls, marks every goal, and shows a broken goal around its marker" {
    local svg
    svg=$(sql "SELECT wallbreak_svg('S1E/HH0/0E1', 1)")
    holds "$svg" 'stroke="url(#steel)"'
    same "$(grep -c '>E</text>' <<<"$svg")" 2
    # The marker's radius is 15, and the square under it is 40 wide.
    svg=$(sql "SELECT wallbreak_svg('01', 1)")
    holds "$svg" 'h40v40h-40z'
    holds "$svg" 'r="15"'
    gives "SELECT length(s) - length(replace(s, '>E</', '123')) FROM (SELECT wallbreak_svg(printf('S%.*c', 200, 'E'), 0) AS s)" 1
}
