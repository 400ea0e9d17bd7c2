#!/usr/bin/env bats
# Grading routes. The property tests hold the first mistake against a textbook search.
load ../helpers

grades() { gives "SELECT verdict, length, breaks, best, mistake, fault FROM wallbreak_grade($1)" "$2"; }

@test "wallbreak_grade gives each verdict" {
    grades "'000/000', 0, 'RDR'" 'best|4|0|4|NULL|NULL'
    grades "'010/000', 1, 'r, r, d'" 'best|4|1|4|NULL|NULL'
    grades "'000/000', 0, 'RDLRR'" 'longer|6|0|4|3|NULL'
    grades "'000/000', 0, 'RRDUD'" 'longer|6|0|4|4|NULL'
    grades "'000/000', 0, 'RR'" 'unfinished|3|0|4|NULL|NULL'
    grades "'000/000', 0, 'RL'" 'unfinished|3|0|4|2|NULL'
    grades "'000/000', 0, 'R3'" 'unreadable|2|0|4|2|2'
    grades "'000/000', 0, 'RLU'" 'outside|3|0|4|2|3'
    grades "'0H0/000', 0, 'RR'" 'hard_wall|1|0|4|1|1'
    grades "wallbreak_puzzle('01/00', 'moves', 8, 'corners', 0), 1, 3" 'corner|1|0|3|1|1'
    grades "'011/110', 1, 'RR'" 'no_break|2|1|NULL|NULL|2'
}

@test "a break that is needed later is the mistake, and a broken wall is paid once" {
    grades "'010/001/110', 1, 'RDDR'" 'no_break|3|1|5|1|3'
    grades "'0110/1110/0000', 3, 'RDRDR'" 'best|6|3|6|NULL|NULL'
    grades "'0110/1110/0000', 3, 'RDR'" 'unfinished|4|3|6|NULL|NULL'
}

@test "a stored row can be graded as it is" {
    grades "'2 3 1/010/110', NULL, 'RRD', NULL, NULL, NULL, NULL" 'best|4|1|4|NULL|NULL'
    grades "'000', 0, 'L', 1, 3, 1, 2" 'best|2|0|2|NULL|NULL'
    grades "wallbreak_puzzle('000/000/000', 'moves', 8), 0, 33" 'best|3|0|3|NULL|NULL'
    grades "'00', 0, NULL" 'unreadable|1|0|2|1|1'
    gives "SELECT g.verdict, g.length, g.error IS wallbreak_error(column1, 1) FROM (VALUES (NULL), ('01/1'), ('10')),
           wallbreak_grade(column1, 1, 'R') g" 'bad_puzzle|NULL|1' 'bad_puzzle|NULL|1' 'bad_puzzle|NULL|1'
    gives "SELECT g.error IS wallbreak_route_error('010', 0, column1) FROM (VALUES ('R'), (''), (NULL)), wallbreak_grade('010', 0, column1) g" 1 1 1
}

@test "a route may be a JSON list of cells" {
    local route message
    grades "'000/000', 0, char(65279) || ' [ [1,1], [1, 2.0],' || char(10) || '[2,2],[2,3] ] '" 'best|4|0|4|NULL|NULL'
    grades "'000/000', 0, '[[1,1],[0,1]]'" 'outside|1|0|4|1|1'
    while IFS='|' read -r route message; do
        holds "$(sql "SELECT verdict, fault, error FROM wallbreak_grade('000/000', 0, '$route')")" "unreadable|$message"
    done <<'END'
[[0,0],[0,1]]|1|the list of cells must begin with the start, [1,1]
[[1,1],[1,2],[2,3]]|2|move 2 goes to a cell that no move leads to from row 1, column 2
[[1,1],[1,1]]|1|move 1 goes to a cell
[[1,1],[1,99999999999]]|1|move 1 goes to a cell
[]|1|move 1 cannot be read
[[1,1],[1,2],[1,3],[2,3]|4|move 4 cannot be read
[[1,1],[1,2,3]]|1|move 1 cannot be read
[[1,1],[1,2]] and so on|2|move 2 cannot be read
END
    gives "SELECT wallbreak_route_svg('010', 1, '[[1,1],[1,2]]') = wallbreak_route_svg('010', 1, 'R'), wallbreak_route_error('00', 0, '[[1,1],[1,2]]')" '1|NULL'
}
