#!/usr/bin/env bats
# Grid text. In these tests ~ stands for a line end. ../unit/reader_test.c tries each form at random.
load ../helpers

@test "wallbreak_grid gives the canonical form" {
    reads 'S.#~#.E' '001~100~'
    reads '.b#~#a.' '0E1~1S0~'
    reads '2 2~1 1~1 2~01~00' '2 2~1 1~1 2~01~00~'
    reads '2 2~2 2~2 2~01~00' '2 2~2 2~2 2~01~00~'
    reads '2 2~2 1~1 1~0 1~0 0' 'E1~S0~'
}

@test "wallbreak_info sums a grid up" {
    gives "SELECT wallbreak_info('2 3 7/010/001'), wallbreak_info('.S#')" \
        '{"rows":2,"cols":3,"walls":2,"k":7,"start":[1,1],"goal":[2,3]}|{"rows":1,"cols":3,"walls":1,"k":null,"start":[1,2],"goal":null}'
}

@test "wallbreak_grid_error returns what wallbreak_grid would raise" {
    gives "SELECT wallbreak_grid_error('01'), wallbreak_grid_error('01', NULL)" 'NULL|wallbreak_grid: walls is NULL'
    refuses "SELECT wallbreak_grid('0?')" "$(sql "SELECT wallbreak_grid_error('0?')")"
}

@test "bytes" {
    gives "SELECT wallbreak(x'EFBBBF30310D30300D', 0), wallbreak(x'FEFF003000A02588', 1), wallbreak_grid(x'FFFE3DD800DE2E00', '😀')" '3|2|10'
    refuses "SELECT wallbreak(x'FFFE300031', 0)" 'ends within a character'
    refuses "SELECT wallbreak(x'FFFE30003DD8', 0)" 'line 1, column 2: byte 0xED (not UTF-8)'
    refuses "SELECT wallbreak(x'30003100', 0)" 'save it with a BOM'
    refuses "SELECT wallbreak(x'', 0)" 'empty'
    rejects '██~█é' "line 2, column 2: 'é' (U+00E9) is not a cell"
}

@test "a header must match, and a line of cells is a row unless it does" {
    reads '1 1~0' '0~'
    reads '1 1~0 0' '11~00~'
    reads '1~0' '1~0~'
    reads '2,3,,~0,1,0~~0,0,1' '010~001~'
    reads '3 2~010~001' '010~001~'
    rejects '3 2 1~010~001' 'says 3 x 2, but what follows is 2 x 3'
    rejects '3 3~1 1~3 3~010~001' 'says 3 x 3, but what follows is 2 x 3'
    rejects '2 2~1 1~3 1~01~00' 'line 3, column 1: the goal lies outside'
    rejects '2 2~1 1~2 1~S.~..' 'both the header and markers'
    rejects '2 2~01/00' 'header'
}

@test "titles are skipped, and damaged rows are not" {
    reads 'Level 1 (easy)~by: the editor~~01~00' '01~00~'
    reads 'col 1;col 2~0;1~0;0' '01~00~'
    reads '"","0","1"~0,0,1~1,0,0' '01~00~'
    reads $'\t0\t1~\t0\t0' '01~00~'
    reads 'c1,c2,~0,1,~0,0,' '01~00~'
    rejects 'c1,c2,c3~0,1,~0,0,' 'line 2, column 5: the last column has a name but no cell'
    reads '# saved today~# by me,,~0,1,0~0,0,0' '010~000~'
    rejects '#NAME?,1,~0,1,0~0,0,0' 'line 1, column 1'
    rejects 'Maze~0100~0000' 'line 1, column 1'
    rejects 'NaN,NaN~0,1~0,0' 'line 1, column 1'
    rejects ',0,1~0,0,1~2,0,0' 'line 3, column 1: the index column should hold 1'
}

@test "empty lines between rows need a reason" {
    reads '01~~00~~10' '01~00~10~'
    rejects '01~00~~10' 'line 3, column 1: an empty line'
    rejects '01~~00~~~~10~~00' 'line 4, column 1: an empty line'
}

@test "separators are never guessed at" {
    reads '"01",~"00",' '01~00~'
    reads '0E+00,1e+00~0,0' '01~00~'
    reads '1E0~S00' '1E0~S00~'
    rejects '0,0;1,0~0,0;0,0' "line 1, column 3: the field '0;1' is not one cell"
    rejects $'#\t\t#~\t#\t#' 'line 1, column 3: a cell is empty'
    rejects '0, ,0~0,1,0' 'line 1, column 3: a space is no cell'
    rejects '000~0 0' 'line 2, column 2: a space is not a cell'
    rejects '0,"1~0,0' 'line 1, column 3'
}

@test "spaces are cells only where nothing else can be" {
    reads '    ~##  ~ ###' '0000~1100~0111~'
    rejects ' ##~ ##' 'indentation'
    rejects '# #~# #' 'separators'
}

@test "brackets" {
    reads '# a comment~grid = np.array(~[[0, 1],~ [0, 0]], dtype=int);' '01~00~'
    reads 'new int[2,2]~{ new int[2] {0, 1}, {0, 0} }' '01~00~'
    reads "['0', '1']~['0', '0']" '01~00~'
    reads '[0, 1, 0]' '010~'
    reads '["\ud83d\ude00\\", "\/."]' '10~00~' ", '😀', ''"
    rejects 'grid = [~"01",~"00",' "the bracket ']' is missing"
    rejects 'row1: [0,1]~row2: [0,0]' 'line 2, column 1'
    rejects '[[0,1),[0,0]]' "')' stands where"
    rejects '[[0,1],[],[0,0]]' 'row 2 is empty'
    rejects '["01", " ", "00"]' 'blank'
    rejects '[[0,1], "00]' 'quote is never closed'
    rejects 'array([[0,1]]' "the bracket ')' is missing"
    rejects 'k = 1, grid = [[0,1]]' "a second '='"
    rejects '2: [[0,1]]' 'stands before the brackets'
    rejects 'grid = []' 'empty'
    rejects '["1 2 1", "01"], k = 2' 'one k and the end of the text another'
    refuses "SELECT wallbreak(printf('%.*c', 1000000, '['), 0)" 'nest too deep'
}

@test "an escaped NUL at the end of the text is not read past" {
    rejects '[0\u0000' "the bracket ']' is missing"
}

@test "Moving AI maps" {
    reads 'type octile~width 3~height 1~map~SGT' '001~'
    reads 'type octile~height 1~width 3~map~S@T' '001~' ", 'T'"
    rejects 'type octile~height 1~map~..' "needs the lines"
    rejects 'type octile~height 1~width 2~map~.#' "line 5, column 2: '#' is not a cell"
}

@test "walls and markers" {
    reads 'o,o~f,W' '00~01~' ", 'W', ''"
    reads 'c/c~d d' '010~010~' ", '/ '"
    reads '⬛🐭~🧀⬜' '1S~E0~' ", '⬛', '🐭🧀'"
    reads 'SE~..' '1E~00~' ", 'S'"
    rejects '01' 'walls is empty' ", ''"
    rejects '01' 'walls cannot hold control code U+000A' ", char(10)"
    rejects '01' 'markers must be two different characters' ", '1', 'SS'"
    rejects '.#' 'matches no cell' ", 'W'"
    rejects 'a#b' 'give the markers' ", '#'"
    rejects '0q~01' "line 1, column 2: 'q' stands above rows of digits" ", '1'"
    rejects $'.\a' 'control code U+0007 is not a cell' ", '#'"
}

# The rows of one table of the page, as example, tab, last column.
examples() {
    awk -F ' [|] ' -v heading="### $1" '/^###? / { on = $0 == heading }
        on && $2 ~ /^`/ { gsub(/^`|`$/, "", $2); gsub(/⏎/, "~", $2); gsub(/^`|`? [|]$/, "", $3); print $2 "\t" $3 }' "$ROOT/sql/reading.md"
}

@test "each example of a form in the docs is the same grid" {
    local example
    (($(examples Forms | wc -l) >= 15))
    while IFS=$'\t' read -r example _; do reads "$example" '010~001~'; done < <(examples Forms)
}

@test "each example of a refusal in the docs gets its message" {
    local example message
    (($(examples Refusals | wc -l) >= 10))
    while IFS=$'\t' read -r example message; do rejects "$example" "$message"; done < <(examples Refusals)
}

@test "H is a hard wall in any layout of the usual alphabet" {
    local text
    for text in 'HHH~S1E' 'H,H,H~S,1,E' '"H";"H";"H"~S;#;E' 'Level 3~HHH~S#E' '["HHH","S#E"]' '2 3~H H H~S 1 E' 'HHH/S█E'; do
        reads "$text" 'HHH~S1E~'
    done
    reads 'HHHHH~H   H~HS EH~HHHHH' 'HHHHH~H000H~HS0EH~HHHHH~'
    reads '.H~.#' '00~01~' ", '#'"
    rejects '0h~00' "'h' is not a cell"
}

@test "a damaged row of hard walls is no title, and a title with an H is no row" {
    rejects 'HHHH~HSEH~HHH' 'row 3 has 3 cells'
    rejects 'SHE~0H00' 'row 2 has 4 cells'
    rejects 'HHqHH~HSEH~HHHH' "'q' is not a cell"
    reads 'HIGH~0H0~000' '0H0~000~'
    reads 'HEX~01~00' '01~00~'
    reads 'H,I,J~0,1,0' '010~'
}

@test "a goal may repeat as E, or as the marker that the caller named" {
    reads 'E.S~.#E' 'E0S~01E~'
    reads 'S.E~..E' 'S0E~00E~'
    reads '203~310' 'S0E~E10~' ", '1', '23'"
    rejects 'S.B~.#B' 'marks a second goal, after the one in row 1, column 3; keep one, or write each goal as E'
    rejects 'S.E~.#e' 'marks a second goal'
    rejects 'SE~0EEE' 'row 2 has 4 cells'
}

@test "a Markdown fence is left out, under any list of walls" {
    local fence='```'
    reads "$fence~#.#~...~$fence" '101~000~' ", '#'"
    reads "The maze:~~${fence}text~3 2~010~001~$fence~" '010~001~'
    reads "${fence}python~grid = [[0,1],[0,0]]~$fence" '01~00~'
    reads "$fence~\`.\`~$fence" '111~101~111~' ", '\`'"
    rejects "$fence~01~0?~$fence" 'line 3, column 2'
}

@test "XML and prose are no grids, under any list of walls" {
    local walls
    for walls in '' ", '1'" ", '<'"; do
        rejects '<?xml version="1.0"?>~<map>~<data>0,1</data>~</map>' 'this is XML' "$walls"
        rejects '<level name="one">~01~00~</level>~' 'this is XML' "$walls"
    done
    rejects 'Hello there,~here is the level.~Yours~:)' 'most lines are prose' ", '#'"
    reads 'Hello there,~here is the level.~.#' '01~' ", '#'"
    reads '<b>Level one</b>~01~00' '01~00~'
}

@test "a header that holds a named cell could be a row" {
    rejects '2,3,1~0,0,1~0,0,0' 'could be a header or a row' ", '1', '23'"
    rejects '2 2~2 0~0 2' 'could be a header or a row' ", '2'"
    reads '2 3~2 0 0~0 2 0' '100~010~' ", '2'"
    reads '2,3,1~0,0,1~0,0,0' '001~000~' ", '1'"
}
