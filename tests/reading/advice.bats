#!/usr/bin/env bats
# Each test gets a message that offers a way out, and then takes each way that it offers.
# In these tests ~ stands for a line end.
load ../helpers

CHARS="'format', 'chars'"
FIELDS="'format', 'fields'"

@test "JSON objects lead to json_extract" {
    local json='{"k": 1, "grid": [[0,1],[0,0]]}'
    rejects "$json" "json_extract(CAST(input AS TEXT), '\$.grid')"
    faults "$json" "$FIELDS" 'json_extract'
    is_grid "json_extract(CAST(CAST('$json' AS BLOB) AS TEXT), '\$.grid')" '01~00~'
}

@test "markers" {
    rejects 'S.S~..E' 'keep one'
    reads 'S..~..E' '000~000~'
    reads 'S.S~#aE' '000~1SE~' ", '#', 'aE'"
    rejects 'S.B~.#B' 'write each goal as E'
    reads 'S.E~.#E' 'S0E~01E~'
    rejects '.a#b' "give the markers of start and goal as the third argument, or '' for the corners" ", '#'"
    reads '.a#b' '0S1E~' ", '#', 'ab'"
    reads '.a#b' '0010~' ", '#', ''"
    rejects 'A,B~0,1' 'write the markers as S and E, or delete the line'
    reads 'S,E~0,1' 'SE~01~'
    reads '0,1' '01~'
    rejects '2 2~1 1~2 1~.S~.E' 'keep one of them'
    reads '2 2~1 1~2 1~..~..' 'S0~E0~'
    reads '2 2~.S~.E' '0S~0E~'
    reads 'P2 3 1 9 9 3 4' '0SE~' ", '0', '34'"
    rejects '.#' "no cell is the start, 'a'; correct it, or give '' for none" ", '#', 'ab'"
    declares 'P2 3 1 9 9 3 4' "'walls', 0, 'start', 3, 'goal', 4" '0SE~'
}

# Each line holds a text, the advice for it, and the text after it was followed: always the same grid.
@test "advice to edit the text" {
    local input advice edited
    while IFS='|' read -r input advice edited; do
        rejects "$input" "$advice"
        reads "$edited" '010~001~'
    done <<'END'
010~00|make all rows equally long|010~001
0,1,0~0,,1|fill it in|0,1,0~0,0,1
0,1,0~0, ,1|fill in the missing cell|0,1,0~0,0,1
010~0 0 1|separate all cells or none|0 1 0~0 0 1
0,1,0~0,no,1|write one character for each|0,1,0~0,0,1
 # ~  #|write open cells as '.'|.#.~..#
c1,c2,c3~0,1,~0,0,|fill it in, or delete the name|c1,c2,c3~0,1,0~0,0,1
k = 1, grid = [[0,1,0],[0,0,1]]|give k after it|grid = [[0,1,0],[0,0,1]], k = 1
[0,1,0;0,0,1]|put each row in a pair of its own|[[0,1,0],[0,0,1]]
["0","1","0","0","0","1"]|put each row in brackets of its own|["0","1","0"],["0","0","1"]
["010"," ","001"]|delete it|["010","001"]
grid = [[0,1,0],[0,0,1]], k = 1~Output: 4|line 2, column 1: 'O' follows k, where the text should end; delete it and all after it|grid = [[0,1,0],[0,0,1]], k = 1~
a = [[0,1,0],[0,0,1]]~b = [[0]]|give one grid at a time|a = [[0,1,0],[0,0,1]]
[[0 ... 0]~ [0 ... 1]]|save the whole array|0.0e+00 1.0e+00 0.0e+00~0.0e+00 0.0e+00 1.0e+00
P1 3 1 010 001|correct its size|P1 3 2 010 001
x'50340A3320320A402050340A3120310A00'|give one image at a time|x'50340A3320320A4020'
x'3000310030000A00300030003100'|save it with a BOM|x'FFFE3000310030000A00300030003100'
x'2EDB2E0A2E2EDB'|save the file as UTF-8|.█.~..█
x'303107300A303031'|remove it|010~001
END
    rejects '01~00~~10' 'delete it, or give the size in a header'
    reads '01~00~10' '01~00~10~'
    reads '3 2~01~00~~10' '01~00~10~'
    rejects 'Dear all~the maze~o.o' 'give the grid alone, and list its walls' ", '#'"
    reads 'o.o' '101~' ", 'o'"
}

# Each line holds a text and options, the advice for them, and both after it was followed.
@test "the advice of the declared formats" {
    local input options advice edited better
    while IFS='|' read -r input options advice edited better; do
        faults "$input" "$options" "$advice"
        declares "${edited:-$input}" "${better:-$options}" '01~00~'
    done <<END
.x~..|'open', '.'|with the further option 'format', 'chars'||$CHARS, 'open', '.'
0,7~0,0|'open', 0|with the further option 'format', 'fields'||$FIELDS, 'open', 0
.q~..|$CHARS|say what they are with the further options 'walls', ...||$CHARS, 'walls', 'q'
.q~.o|$CHARS, 'walls', 'q', 'open', '.'|add it to walls or to open||$CHARS, 'walls', 'q', 'open', '.o'
P2 2 2 255 254 9 254 254||are '254' (3), '9' (1); to read it by the pixel, say what they are with the further option 'walls', ...||'walls', '0..131'
.#~..|$CHARS, 'walls', '#', 'hard', '#'|list each value once||$CHARS, 'walls', '#'
.#~..|$CHARS, 'hard', ''|or leave it out||$CHARS
.#~..|$CHARS, 'start', 'p'|or give '' for none||$CHARS, 'start', ''
S#~S.|$CHARS, 'walls', '#'|with the further options 'start', ..., 'goal', ...||$CHARS, 'walls', '#', 'start', ''
S#~S.|$CHARS|keep one|S#~.E|
Level 1~.#~..~end|$CHARS, 'walls', '#'|with the further options 'skip', ..., 'rows', ...||$CHARS, 'walls', '#', 'skip', 1, 'rows', 2
.#~~..|$CHARS|delete it|.#~..|
[0,1,0,0]|$FIELDS|give the width with the further option 'cols', ...||$FIELDS, 'cols', 2
[0,1,0,0]|$FIELDS, 'cols', 3|correct cols||$FIELDS, 'cols', 2
[[0,1],[0,0]]|$FIELDS, 'cols', 4|leave cols out||$FIELDS
0,1;0,9~0,2;0,3|$FIELDS, 'walls', '0.5..1'|write points|0.1;0.9~0.2;0.3|
0,1~0,,|$FIELDS|fill it in|0,1~0,0|
0,w(2)~0,0|$FIELDS, 'walls', 'w(2)'|or quote the field|0,"w(2)"~0,0|
0,7~0,0|$FIELDS, 'walls', '7,,8'|part its values by single commas||$FIELDS, 'walls', '7,8'
0,7~0,0|$FIELDS, 'walls', '9..5'|write a range from low to high||$FIELDS, 'walls', '5..9'
0,7~0,0|$FIELDS, 'walls', '5-9'|write a range as 50..100||$FIELDS, 'walls', '5..9'
0,60~0,50|$FIELDS, 'walls', '>50'|or as 50.. for 50 and more||$FIELDS, 'walls', '50.0000000000001..'
0,50~0,49|$FIELDS, 'walls', '>= 50'|or as 50.. for 50 and more||$FIELDS, 'walls', '50..'
0,-1~0,1|$FIELDS, 'walls', '<0'|or as 50.. for 50 and more||$FIELDS, 'walls', '..-1e-300'
1,.4~1,.5|$FIELDS, 'walls', '<0.5'|or as 50.. for 50 and more||$FIELDS, 'walls', '..0.499999999999999'
0,7~0,0|$FIELDS, 'walls', '5+'|write a range as 50..100||$FIELDS, 'walls', '5..'
0,7~0,0|$FIELDS, 'walls', '7 8'|part values by commas||$FIELDS, 'walls', '7, 8'
END
}

@test "advice on the other arguments" {
    refuses "SELECT wallbreak('10/00', 0)" "give the ends as start_row, start_col, goal_row, goal_col, or if 1 means open, use wallbreak_puzzle(input, 'walls', '0')"
    gives "SELECT wallbreak('10/01', 1, 1, 2, 2, 1), wallbreak(wallbreak_grid('10/01', '0'), 1)" '3|3'
    refuses "SELECT wallbreak('.S.', 0)" 'mark both, or give the ends'
    gives "SELECT wallbreak('.SE', 0), wallbreak('.S.', 0, 1, 2, 1, 3)" '2|2'
    refuses "SELECT wallbreak('010/000', 1, 1, 2, 2, 3)" "give another start, or open it with wallbreak_set(grid, 1, 2, 'open')"
    gives "SELECT wallbreak(wallbreak_set('010/000', 1, 2, 'open'), 1, 1, 2, 2, 3)" 3
    refuses "SELECT * FROM wallbreak_distances('..E', 0)" 'mark both, or give the start as start_row, start_col'
    refuses "SELECT wallbreak('1 2 0/S.')" 'goal_row, goal_col, along with k'
    refuses "SELECT wallbreak('00')" 'give k as the second argument'
    refuses "SELECT wallbreak(010, 1)" 'store grids as TEXT or BLOB'
    gives "SELECT wallbreak('00', 0), wallbreak('010', 1), wallbreak(x'303130', 1)" '2|3|3'
    refuses "SELECT wallbreak_grid(wallbreak_puzzle('01'), '1')" 'leave it out'
    is_grid "wallbreak_puzzle('01')" '01~'
}
