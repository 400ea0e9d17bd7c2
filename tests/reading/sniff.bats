#!/usr/bin/env bats
# The sniffer, puzzles with no ends, and the options that say its readings. ~ stands for a line end.
load ../helpers

# sniffs INPUT OPTIONS CANONICAL: also, wallbreak_puzzle gives the same bytes with those options.
sniffs() {
    local input pairs
    input=$(text "$1")
    gives "SELECT options, replace(wallbreak_grid(puzzle), char(10), '~'), error FROM wallbreak_sniff($input)" "$2|$3|NULL"
    pairs=$(sql "SELECT group_concat(', ' || quote(key) || ', ' || quote(value), '') FROM json_each('$2')")
    gives "SELECT puzzle = wallbreak_puzzle($input${pairs#NULL}) FROM wallbreak_sniff($input)" 1
}

# unclear INPUT...
unclear() {
    local input
    for input; do
        gives "SELECT puzzle, options, error LIKE 'wallbreak_sniff: %' FROM wallbreak_sniff($(text "$input"))" 'NULL|NULL|1'
    done
}

LEVEL='1111~1S00~11E1~'

@test "wallbreak_sniff takes the automatic reader's reading as it is" {
    sniffs '010~001' '{}' '010~001~'
    gives "SELECT options, legend FROM wallbreak_sniff(wallbreak_puzzle('01'))" '{}|[]'
    gives "SELECT count(*), count(error) FROM (VALUES (NULL), (7), (''), (x'00')) v, wallbreak_sniff(v.column1)" '4|4'
}

@test "the sniffer finds the wall, the start and the goal in any form" {
    sniffs 'WWWW~WP..~WWGW' '{"walls":"W","start":"P","goal":"G"}' "$LEVEL"
    sniffs 'Level one~4 4~qqqq~qmzq~qzGq~qqqq' '{"walls":"q","start":"m","goal":"G"}' '1111~1S01~10E1~1111~'
    sniffs '7,7,7,7~7,2,10,10~7,7,3,7' '{"format":"fields","walls":"7","start":"2","goal":"3"}' '1111~1S00~11E1~'
    sniffs '1 1 1 1~1 3 0 0~1 1 2 1' '{"walls":"1","start":"2","goal":"3"}' '1111~1E00~11S1~'
    sniffs '[["\u2b1b","\u2b1b","\u2b1b"],["⬜","⬜","⬜"],["⬛","⬛","⬛"]]' '{"walls":"⬛","ends":"2,1,2,3"}' '111~S0E~111~'
    sniffs '#.###~#...#~###.#' '{"ends":"1,2,3,4"}' '1S111~10001~111E1~'
    sniffs '..%~%..~%%.' '{"walls":"%"}' '001~100~110~'
}

@test "the sniffer reads rooms in hex, and in other art" {
    sniffs 'D3~D6~~0,0~(0, 1)~ESW' '{"format":"chars","rows":2,"wall_bits":"URDL","ends":"1,1,2,1"}' '+-+-+~|S  |~+-+ +~|E  |~+-+-+~'
    sniffs $'\t+ +-+~\t| | |~\t+ + +~\t|   |~\t+ +-+' '{}' '+-+-+~|S| |~+ + +~|E  |~+-+-+~'
    sniffs 'Boxes~┌─┬─┐~│ │ │~│ ╵ │~│   │~└───┘' '{"format":"rooms","skip":1}' '+-+-+~| | |~+ + +~|   |~+-+-+~'
}

@test "the sniffer refuses what its rules do not settle" {
    unclear '#######~#I.B.X#~#.....#~#######' 'WWWWW~W...W~WWWWW' '00000~01210~01310~00000' '0200~0110~0300~0000'
    unclear '=========~|  CAVE |~|       |~=========' '2 1 0 0~1 1 1 0~0 0 1 3~0 0 1 1' '9B3~8A2~C46~~0,0~2,2'
    unclear '4 3 0~0 0 0~0 1 0~1 0 0' 'WW~P.~.G' 'Dear all,~the maze is attached.~Best wishes'
}

@test "the legend counts the values, and names their kinds if there is a reading" {
    gives "SELECT legend FROM wallbreak_sniff(x'1c6d6b2582602d457ce27c0a')" '[]' # its words are no UTF-8
    holds "$(sql "SELECT legend FROM wallbreak_sniff('[\"0\\ude05\", \"00\"]')")" '"value":"�"'
    gives "SELECT legend FROM wallbreak_sniff('%%%/%2\"/%\"3')" \
        '[{"value":"%","count":5,"kind":"wall"},{"value":"\"","count":2,"kind":"open"},{"value":"2","count":1,"kind":"start"},{"value":"3","count":1,"kind":"goal"}]'
    gives "SELECT legend FROM wallbreak_sniff('5,5.0,-1')" '[{"value":"5","count":2,"kind":null},{"value":"-1","count":1,"kind":null}]'
}

@test "a value that could be an end leaves a puzzle with none" {
    local puzzle="wallbreak_puzzle('0200/0110/0300', 'walls', '1')"
    local margin="'P1 9 9 000000000 010011110 010010010 010010010 010011010 010000010 010000010 011110010 000000000'"
    refuses "SELECT wallbreak($puzzle, 0)" 'has no ends'
    refuses "SELECT wallbreak(wallbreak_set($puzzle, 1, 3, 'wall'), 0)" 'has no ends'
    refuses "SELECT wallbreak(wallbreak_set($margin, 1, 3, 'open'), 0)" 'has no ends'
    gives "SELECT wallbreak($puzzle, 0, 1, 2, 3, 2), wallbreak(wallbreak_puzzle($puzzle, 'ends', '1,2,3,2'), 0)" '5|5'
    gives "SELECT json_extract(wallbreak_info($puzzle), '\$.start', '\$.goal'), length(wallbreak_grid_svg($puzzle)) > 0" '[null,null]|1'
    gives "SELECT wallbreak(wallbreak_puzzle($margin, 'start', ''), 0)" 17
    gives "SELECT wallbreak(wallbreak_puzzle('0 2 9/0 0 0', 'format', 'fields', 'walls', '5..'), 0)" 4
    gives "SELECT wallbreak(wallbreak_puzzle('0 0.0 1/2 2 0', 'format', 'fields', 'walls', 1), 0)" 4
}

@test "ends, pad, and cols and bits with chars" {
    declares 'S0~0E' "'ends', ' 2, 1,1,2'" '0E~S0~'
    faults 00 "'ends', '1,1,1'" "as in '2,2,9,9'"
    faults 00 "'ends', '1,1,1,3'" 'puts the goal in row 1, column 3, outside'
    declares 'S#~#..E~#' "'format', 'chars', 'pad', 1" 'S100~100E~1000~'
    faults '0 1' "'format', 'fields', 'pad', 1" "needs the format 'chars'"
    declares '..S.~..E.#' "'format', 'chars', 'cols', 3" '00S~000~E01~'
    declares 'b6~BC' "'format', 'chars', 'wall_bits', 'LURD'" '+-+-+~|   |~+-+ +~|   |~+-+-+~'
    faults 'bG' "'format', 'chars', 'wall_bits', 'LURD'" "'G' is no room"
}

@test "what the automatic reader can cut up, fields and chars can too" {
    local form
    for form in 'np.array([[0,12],[0,0]])' '0|12~0|0' 'The first level~2 2~0 12~0 0' ',0,1~0,0,12~1,0,0' '[[0,12],[0,0]], k = 1'; do
        declares "$form" "'format', 'fields', 'walls', 12" '01~00~'
    done
    declares 'A level~. %~.  ' "'format', 'chars', 'walls', '%'" '001~000~'
    faults 'wall,floor~wall,wall~floor' "'format', 'fields', 'walls', 'wall'" 'row 3 has 1 cell'
    faults 'Level one~0,1~0,0' "'format', 'chars', 'walls', '1'" 'row 2 has 3 cells'
}

@test "solve sniffs a file that has no flag for reading, and says how" {
    printf '%s\n' '****' '*S *' '*  E' '****' >'a b.txt'
    same "$(wallbreak solve --k 0 --moves 8 'a b.txt' 2>&1)" 3
    printf '%s\n' '&&&&' '&p &' '&  E' '&&&&' >'a b.txt'
    same "$(wallbreak solve --k 0 'a b.txt' 2>&1)" "wallbreak solve: a b.txt: read with --walls '&' --start p"$'\n'4
    exits 1 "'&' is not a cell" wallbreak solve --k 0 'a b.txt' --format auto
    same "$(wallbreak solve --k 0 'a b.txt' --ends 2,2,2,3 2>/dev/null)" 2
}

@test "import --sniff stores each reading, or nothing" {
    mkdir levels
    printf 'WWWW\nWP..\nWWGW\n' >levels/a.txt
    printf '010\n000\n' >levels/b.txt
    wallbreak import a.db levels --sniff --k 0
    DB=a.db gives 'SELECT typeof(grid), wallbreak(grid, k) FROM puzzles ORDER BY name' 'blob|3' 'blob|4'
    printf 'WWW\nW.W\nW.W\nWWW\n' >levels/c.txt
    exits 1 "c.txt: line 1, column 1: 'W' is not a cell" wallbreak import b.db levels --sniff
    exits 2 'leave it out' wallbreak import b.db levels --sniff --walls W
}

@test "wallbreak_puzzle_advice gives an error as data" {
    gives "SELECT wallbreak_puzzle_advice('01'), wallbreak_puzzle_advice('WWW/P\"G/W\"W', 'k', NULL)" 'NULL|{"cause":"k is NULL","remedies":[]}'
    gives "SELECT json_extract(wallbreak_puzzle_advice('%\\%/P\\G/%%%'), '\$.remedies[0].action', '\$.remedies[0].options')" \
        '["options",{"walls":"%","start":"P","goal":"G"}]'
    gives "SELECT json_extract(wallbreak_puzzle_advice('0\"'), '\$.cause') LIKE '%''\"'' is not a cell%'" 1
}
