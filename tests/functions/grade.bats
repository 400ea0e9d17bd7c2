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
    grades "'000/000', 0, 'R?'" 'unreadable|2|0|4|2|2'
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
[[2,2],[2,1]]|1|the list of cells must begin with the start, which is [1,1]
[[1,1],[1,2],[2,3]]|2|move 2 goes to a cell that no move leads to from the one before
[[1,1],[1,1]]|1|move 1 goes to a cell
[[1,1],[1,99999999999]]|1|move 1 goes to a cell
[[1,1],[1,2],[1,3],[2,3]|4|move 4 cannot be read
[[1,1],[1,2,3]]|1|move 1 cannot be read
[[1,1],[1,2]] and so on|2|move 2 cannot be read
END
    gives "SELECT wallbreak_route_svg('010', 1, '[[1,1],[1,2]]') = wallbreak_route_svg('010', 1, 'R'), wallbreak_route_error('00', 0, '[[1,1],[1,2]]')" '1|NULL'
}

# verdicts GRID: each line of the input is a route, a bar, and its verdict with the number of its fault.
verdicts() {
    local route want
    while IFS='|' read -r route want; do
        same "$route: $(sql "SELECT verdict || ifnull(' ' || fault, '') FROM wallbreak_grade($1, 0, $(text "$route"))")" "$route: $want"
    done
}

@test "a route may be written in words, compass points, arrows, counts or cells" {
    verdicts "'000/110/000'" <<'END'
right right down down|best
East, east; South~SOUTH.|best
E, E, S, S|best
→→↓↓|best
➡️➡️⬇️⬇️|best
>>vv|best
R2 D2|best
R2D2|best
2R2D|best
R 2, D, D|best
R, R, 2 D|best
right x2, down × 2|best
2x right, 2x down|best
right (2), down (2)|best
R -> R -> D -> D|best
["right", "right", "down", "down"]|best
**"RRDD."**|best
```~rrdd~```|best
(0,0) -> (0,1) → (0,2), (1,2) (2,2)|best
[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]|best
(0,0),(-1,0)|outside 1
down, down|no_break 1
R99999999999999999999|outside 3
[]|unfinished
END
}

@test "a route that could mean two things is unreadable, wherever its other faults are" {
    verdicts "'000/110/000'" <<'END'
DONE|unreadable 2
UUU?|unreadable 4
R x9, ?|unreadable 10
WD|unreadable 2
I would go right|unreadable 1
R → R → D → D|unreadable 2
-> ->|unreadable 1
R ->|unreadable 2
RR.DD|unreadable 3
R2D|unreadable 2
R2 2D|unreadable 3
1. right|unreadable 1
down-right|unreadable 1
R (1,3)|unreadable 2
["R", "R"|unreadable 3
no path found|unreadable 2
END
    verdicts "wallbreak_puzzle('0000/0000/0000/0000', 'moves', 8)" <<'END'
333|best
3, 3, 3|best
3x3|best
3x southeast|best
southeast, down-right, ↘|best
R x3, D x3|longer
R3D3|longer
RD3 3|longer
S, E, SESE|longer
R3 D3|unreadable 2
R 3, D 3|unreadable 2
right 3|unreadable 2
SE, SE, SE|unreadable 1
END
}

@test "a claim that there is no path is right or wrong" {
    grades "'010', 0, 'No path.'" 'no_path|NULL|NULL|NULL|NULL|NULL'
    grades "'010', 1, -1" 'gave_up|NULL|NULL|3|NULL|NULL'
    gives "SELECT wallbreak_route_error('010', 0, '**none**'), wallbreak_route_error('010', 1, 'Impossible')" \
        'NULL|the route claims that there is no path, but there is one'
    gives "SELECT error IS NULL FROM wallbreak_grade('010', 0, 'unreachable')" 1
    holds "$(sql "SELECT wallbreak_route_svg('010', 1, 'infeasible')")" 'The route claims no path; the best length is 3'
}

@test "a broken wall stays broken" {
    grades "'0100', 1, 'RRLRR'" 'longer|6|1|4|3|NULL'
    grades "'01100', 1, 'RLRR'" 'no_break|4|1|NULL|NULL|4'
    grades "'+-+-+-+/|S| |E|/+-+-+-+', 2, 'RLRR'" 'longer|5|2|3|2|NULL'
    grades "wallbreak_set('0100', 1, 2, 'wall', 3), 3, 'RRLLRRR'" 'longer|8|3|4|3|NULL'
}

@test "counts after an illegal move take no memory" {
    gives "PRAGMA hard_heap_limit = 20000000;
           SELECT verdict, fault FROM wallbreak_grade('01' || printf('%.*c', 999998, '0'), 0, replace(printf('%.*c', 900, 'x'), 'x', 'R999999 L999999 '))" \
        20000000 'no_break|1'
}
