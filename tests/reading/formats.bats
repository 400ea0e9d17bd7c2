#!/usr/bin/env bats
# Declared formats and images. In these tests ~ stands for a line end.
load ../helpers

CHARS="'format', 'chars'"
FIELDS="'format', 'fields'"

@test "in chars, each character is a cell, and nothing is guessed" {
    declares '%%%%~P .G~%o %' "$CHARS, 'walls', '%', 'start', 'P', 'goal', 'G'" '1111~S00E~1001~'
    declares '  #~ ##' "$CHARS" '001~011~'
    declares 'Maze~1,0;' "$CHARS, 'walls', 'M,'" '1000~0100~'
    declares '2 2~010~000' "$CHARS, 'walls', '2'" '101~000~000~'
    declares '##~  ~~' "$CHARS" '11~00~'
    declares '🌲🌊~🌿🌲' "$CHARS, 'walls', '🌲', 'hard', '🌊'" '1H~01~'
    faults '##~#~##' "$CHARS" 'line 2, column 1: row 2 has 1 cell'
    faults $'.\a' "$CHARS, 'walls', '#'" 'control code U+0007 is not a cell'
}

@test "one line is split at slashes, unless a list holds one" {
    declares '.#/#.~' "$CHARS" '01~10~'
    declares '.#/#.' "$CHARS, 'walls', '/'" '00100~'
    declares './~/.' "$CHARS, 'walls', '.'" '10~01~'
    declares '0,7/7,0' "$FIELDS, 'walls', 7" '01~10~'
}

@test "a value that no list holds goes by which lists are given" {
    declares 'ab.#' "$CHARS, 'walls', 'a'" '1000~'
    declares 'ab.#' "$CHARS, 'open', 'a'" '0111~'
    declares 'a.#H' "$CHARS, 'hard', 'a'" 'H01H~'
    declares 'aH' "$CHARS, 'walls', 'a'" '10~'
    faults 'ab.' "$CHARS, 'walls', 'a', 'open', '.'" "line 1, column 2: 'b' is in no list"
    faults '.b' "$CHARS" "line 1, column 2: 'b' is in no list"
    faults '.' "$CHARS, 'open', '.', 'goal', 'e.'" "both open and goal hold '.'"
    faults '1' "$FIELDS, 'walls', '1..4', 'hard', '4.0'" "both walls and hard hold '4.0'"
}

@test "the markers are S and E, unless they are named, or listed as something else" {
    declares '.SE~E..' "$CHARS" '0SE~E00~'
    declares '.SE' "$CHARS, 'walls', 'S'" '01E~'
    declares 'aSEbc' "$CHARS, 'walls', '#', 'start', 'a', 'goal', 'bc'" 'S00EE~'
    declares '.SSE' "$CHARS, 'walls', '#', 'start', '', 'goal', ''" '0000~'
    declares '0 S E' "$FIELDS" '0SE~'
    faults '.SE' "$CHARS, 'walls', '#', 'goal', '>'" "no cell is the goal, '>'"
    faults 'S.~.S' "$CHARS" "line 2, column 2: 'S' marks a second start"
}

@test "skip and rows pick the lines" {
    declares 'Level 1~.#~#.~~Level 2~##' "$CHARS, 'skip', 1, 'rows', 2" '01~10~'
    declares 'Level 1~.#~#.~~Level 2~##' "$CHARS, 'SKIP', '5'" '11~'
    declares '<data>~1,2,~2,1~</data>' "$FIELDS, 'skip', 1, 'rows', 2, 'walls', 2" '01~10~'
    declares '[[0,1],[1,0],[1,1]] and more' "$FIELDS, 'rows', 2" '01~10~'
    faults '.#~#.' "$CHARS, 'rows', 3" 'there are only 2'
    faults '.#' "$CHARS, 'skip', 9223372036854775807" 'empty'
}

@test "in fields, any separator parts the cells, and lines or brackets the rows" {
    local text
    for text in '0,12,0~0,0,12,' '0; 12; 0~0; 0; 12~;;' $'0\t12\t0~0\t0\t12' '  0  12   0~  0   0  12' \
        "\"0\",\"12\",'0'~0,0,12" '[[0,12,0],~[0,0,12]]' '{{0,12,0},{0,0,12},}' '[0 12 0]~[0 0 12]'; do
        declares "$text" "$FIELDS, 'walls', 12" '010~001~'
    done
    declares '"tall grass","a;b"' "$FIELDS, 'walls', 'a;b', 'hard', 'tall grass'" 'H1~'
    faults '0,1~,0' "$FIELDS" 'line 2, column 1: a field is empty'
    faults $'0\t\t1' "$FIELDS" 'a field is empty'
    faults '0,1,,' "$FIELDS" 'a field is empty'
    faults '[[0,1],[0]]' "$FIELDS" 'row 2 has 1 cell'
    faults '[[0,1],[0,0]' "$FIELDS" "the bracket ']' is missing"
    faults '[[0,1],0]' "$FIELDS" "'0' stands where a row or the bracket"
    faults '[[[0]]]' "$FIELDS" 'nest too deep'
    faults '"0,1' "$FIELDS" 'never closed'
}

@test "cols cuts a flat sequence into rows" {
    declares '[0,1,0,0,0,1]' "$FIELDS, 'cols', 3" '010~001~'
    declares '0 1 0 0~0 1' "$FIELDS, 'cols', 2" '01~00~01~'
    declares '[0,1,0,0,0,1,1]' "$FIELDS, 'cols', 3, 'rows', 2" '010~001~'
    declares '[[0,1],[0,0]]' "$FIELDS, 'cols', 2" '01~00~'
    faults '0 1 0 0' "$FIELDS, 'cols', 3" '4 cells do not fill rows of 3'
}

@test "numbers compare as numbers, exactly" {
    declares '1 1.0 +1 01 10e-1 .1E1 TRUE 1.5 11 one' "$FIELDS, 'walls', 1" '1111111000~'
    declares '-0 0.0 False 1e-99' "$FIELDS, 'walls', 0" '1110~'
    declares '-2 -1.5 -1 0.64 0.65 1e3' "$FIELDS, 'walls', '-1.5 .. -1, 0.65..1000'" '011011~'
    declares '1.000000000000000056e-01 0.11' "$FIELDS, 'walls', 0.1" '10~'
    declares '9007199254740992 9007199254740993' "$FIELDS, 'walls', 9007199254740993" '01~'
    declares '−1 1' "$FIELDS, 'walls', -1" '10~'
    declares 'nan NaN 0' "$FIELDS, 'walls', 'nan'" '100~'
}

@test "Netpbm images, plain and raw, are read by every function" {
    reads 'P1 # tiny~3 2~010 0 0~1' '010~001~'
    reads 'P2~3 2~# grey~9~9 0 9~9 9 0~' '010~001~'
    reads "x'50340A3320320A5F3F'" '010~001~'
    reads "x'5035203320322032353520FF00FFFFFF00'" '010~001~'
    reads "x'503520322031203330300A012C0000'" '01~'
    reads 'P1 2 1 01' '10~' ", '0'"
    reads 'P1 easy~01~00' '01~00~'
    gives "SELECT wallbreak('P1 3 2 010 010', 1), count(*) FROM wallbreak_path('P1 2 1 00', 0)" '4|2'
}

@test "a pixel that looks like a blank or a comment is a pixel" {
    declares "x'503520342031203235350A0A23200D'" "'walls', '10, 13', 'hard', 35" '1H01~'
    declares "x'50350D0A3220310D0A3235350D0A0AFF'" "'walls', 10" '10~'
}

@test "an image takes lists of values" {
    declares 'P2 5 1 255 254 0 205 7 9' "'open', '250..255', 'hard', 205, 'start', 7, 'goal', 9" '01HSE~'
    faults 'P2 2 1 255 0 128' '' 'row 1, column 2: the value 128 is in no list'
    faults 'P2 2 1 9 0 10' "'walls', 0" "the value 10 is over the image's most, 9"
    faults 'P1 2 2 010' '' 'cut short'
    faults 'P2 1 1 0 0' '' 'the value of white'
}

@test "a Moving AI map takes lists of characters" {
    local map='type octile~height 2~width 3~map~.T@~SOW'
    declares "$map" "'hard', '@O'" '01H~0H1~'
    declares "$map" "'walls', 'T', 'hard', '@O', 'start', 'S', 'goal', 'W'" '01H~SHE~'
    faults "$map~..." "'hard', '@O'" 'says 2 x 3, but what follows is 3 x 3'
}

@test "the automatic reader takes walls, hard, start and goal, and keeps its headers and titles" {
    declares '1,0,1~1,0,1' "'walls', 0" '010~010~'
    declares 'Level one~p,x,>~.,#,.' "'walls', 'x', 'hard', '#', 'start', 'p', 'goal', '>'" 'S1E~0H0~'
    declares '2 3~0 9 0~0 1 H' "'hard', 9" '0H0~01H~'
    declares 'xxxx~🐭.🧀+' "'hard', 'x', 'start', '@🐭', 'goal', '🧀+'" 'HHHH~S0EE~'
    declares 'S.E~%H.' "'walls', '%', 'start', '', 'goal', ''" '000~100~'
    gives "SELECT wallbreak(wallbreak_puzzle('2 3 1/101/001', 'walls', '0'))" 4
    faults '.x' "'walls', 'x', 'hard', 'x'" "both walls and hard hold 'x'"
    faults '.x' "'start', 'p'" "no cell is the start, 'p'"
    faults 'pS' "'start', 'p'" "'S' is not a cell"
    faults '2,2~0,2~2,0' "'hard', 2" 'could be a header or a row'
}

@test "a whole number is the same list as a REAL, which is how JavaScript binds it" {
    gives "SELECT wallbreak(wallbreak_grid('S01/00E', 1.0), 0)" 4
    declares '010/.10' "'format', 'chars', 'walls', 1.0" '010~010~'
}

@test "infinity is a number, and a range may leave out an end" {
    declares '1 inf 1~-Infinity 1 +INF' "$FIELDS, 'walls', 9e999" '010~001~'
    declares '[[0, 9e999], [100, -inf]]' "$FIELDS, 'walls', '100..inf', 'hard', '-inf'" '01~1H~'
    declares '0 60 -inf~0 inf -3' "$FIELDS, 'walls', '50..', 'hard', '..-1'" '01H~01H~'
    declares '.. 5+~0 0' "$FIELDS, 'walls', '..', 'hard', '5+'" '1H~00~'
}

@test "a colour image is read by its greys" {
    declares 'P3 3 1 255 255 0 0 0 255 0 255 255 255' "'walls', 76, 'hard', 150" '1H0~'
    reads "x'503620322031203235350AFFFFFF000000'" '01~'
    declares "x'5036203120322036353533350A0000000001000000FFFF0000'" "'walls', 29, 'hard', 38469" '1~H~'
    faults 'P3 1 1 9 1 10 1' '' "the value 10 is over the image's most"
}

@test "options that say how to read need text, and some need a format" {
    local option
    for option in "'skip', 1" "'rows', 1" "'cols', 1" "'open', '1'" "'costs', 'values'"; do
        faults '01' "$option" 'needs a format, chars or fields'
    done
    for option in "'skip', 0" "'rows', 1" "'cols', 1" "'walls', '1'" "'goal', ''"; do
        refuses "SELECT wallbreak_puzzle(wallbreak_puzzle('01'), $option)" 'this is a packed puzzle'
    done
    faults 'P1 1 1 0' "'skip', 1" 'skip needs a format'
    declares '2 1 5~0~1' "'format', 'AUTO'" '0~1~'
}

@test "a grid that is the same in each row gives what it gives alone" {
    local grid
    for grid in "'S#.E/..#.'" "wallbreak_puzzle('S#.E/..#.')" "printf('%.*c', 5000, '0')"; do
        gives "SELECT count(*) FROM (SELECT 0 AS k, 1 AS col UNION SELECT 1, 3 UNION SELECT 1, 4 UNION SELECT 2, 2)
               WHERE wallbreak($grid, k, 1, 1, 1, col) IS wallbreak(iif(k >= 0, $grid, NULL), k, 1, 1, 1, col)
                 AND wallbreak($grid, k) IS wallbreak(iif(k >= 0, $grid, NULL), k)" 4
    done
    gives "SELECT wallbreak_info(wallbreak_puzzle('0 1', column1, column2)) LIKE '%\"cols\":' || column3 || '%'
           FROM (VALUES ('k', 1, 2), ('format', 'chars', 3), ('k', 2, 2))" 1 1 1
}

# saved_as KIND TEXT CANONICAL: what the docs say to type for that kind reads the text, however saved.
saved_as() {
    local call ending encoding mark
    call=$(awk -F '`' -v kind="| $1" 'index($0, kind) == 1 { print $(NF - 1); exit }' "$ROOT/sql/reading.md")
    for ending in $'\n' $'\r\n' $'\r'; do
        for encoding in UTF-8 UTF-16LE UTF-16BE; do
            [[ $1 != *JSON* || $encoding == UTF-8 ]] || continue # SQLite's own JSON takes no other
            mark=$'\xEF\xBB\xBF'
            [[ $1 != *JSON* ]] || mark=
            printf '%s' "$mark${2//\~/$ending}" | iconv -f UTF-8 -t "$encoding" >saved
            is_grid "(SELECT $call FROM (SELECT readfile('saved') AS f))" "$3"
        done
    done
    echo "$1" >>tried
}

@test "each line of the docs' table of files reads such a file, with any line ends and encoding" {
    saved_as 'A maze in which' '2 3~101~110~' '010~001~'
    saved_as 'A JSON object' '{"k": 1,~"grid": [[0,1,0],~[0,0,1]]}~' '010~001~'
    saved_as 'A Pacman' '%%%%%%~%P. G%~%o%.o%~' '111111~1SE001~101E01~'
    saved_as 'A Sokoban' ' ###~##@ #~#.$*#~' '0HHH0~HHS0H~HE11H~'
    saved_as 'A grey' 'P2 3 2 255~200 9 255~128 250 127~' '010~001~'
    saved_as 'A Tiled' '-1,0,-1~-1,-1,2147483651~' '010~001~'
    saved_as 'An array' '[[0, 100, -1],~ [49, 0, 50.0]]~' '01H~001~'
    saved_as 'A Moving AI' 'type octile~height 2~width 3~map~.T@~..O~' '01H~00H~'
    same "$(wc -l <tried)" "$(sed -n '/^| I have/,/^$/p' "$ROOT/sql/reading.md" | grep -c '` |$')"
}
