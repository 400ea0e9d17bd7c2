#!/usr/bin/env bats
# Mazes of rooms as line art and as bits, and pictures of mazes.
load ../helpers

ART='+--+--+--+~|S |     |~+  +HH+  +~|      E |~+--+--+--+'
ROOMS='+-+-+-+~| |   |~+ +H+ +~|     |~+-+-+-+~'

@test "line art, as people save it" {
    local input json="[\"${ART//\~/\", \"}\"]"
    for input in "$ART" "${ART//+/o}~~" "${ART//-/_}" "${ART//-/=}" "${ART/E/G}" "    ${ART//\~/~    }" "${ART//\~/~~}" "${ART//\~//}" \
        "${ART//\~/\\n}" "${ART//\~/  ~}" "HHH's maze~3 2~$ART" "A maze:~\`\`\`~$ART~\`\`\`" "$json" "maze = $json" "\"${ART//\~/\"~\"}\""; do
        reads "$input" "$ROOMS"
    done
    gives "SELECT wallbreak($(text "2 3 1~$ART")), wallbreak($(text "$json, k = 0")), wallbreak($(text "2 3~1 2~1 2~$ROOMS"), 0)" '4|4|1'
}

@test "exits are the ends that no marker gives" {
    reads '+-+ +~|   |~+ + +~    |~+-+-+' '+-+-+~|  S|~+ + +~|E  |~+-+-+~'
    reads '+ + +~|S   ~+ + +~    |~+-+-+' '+-+-+~|S E|~+ + +~|E  |~+-+-+~'
    reads '+ +-+~|S E|~+-+ +' '+-+-+~|   |~+-+-+~'
    reads '+---+ S +~G       |~+---+---+' '+-+-+~|E S|~+-+-+~'
    reads '+-+-+~~+-+-+' '+-+-+~|   |~+-+-+~'
    refuses "SELECT wallbreak($(text '+ + + +~|     |~+-+-+-+'), 0)" 'marks a goal but no start'
}

@test "damaged art is refused with its place" {
    while IFS=: read -r input message; do rejects "$input" "$message"; done <<'END'
+--+--+~|     |~+- +  +~|     |~+--+--+:line 3, column 3: a space does not fit between these posts
+--+--+~| |   |~+--+--+:line 2, column 3: '|' stands in a room
+--+--+~|  -  |~+--+--+:line 2, column 4: '-' stands under a post
+--+--+~|SE   |~+--+--+:line 2, column 3: 'E' is a second marker in one room
+-+-+~|S|S|~+-+-+:line 2, column 4: 'S' marks a second start
+-+-+~|   |~+-+~|   |~+-+-+:line 3, column 4: the line's end stands where line art has a post
+-+-+~|     |~+-+-+:line 2, column 7: '|' stands right of
  +-+-+~> S   |~  +-+-+:line 2, column 1: '>' stands left of
+-+-+~|   |~+-+ +~|   |:line 4, column 6: line art must end with a line of posts
+-+-+~|   |~+-+-+~~+-+-+~|   |~+-+-+:line 4, column 1: an empty line could part two mazes
+-+-+~|   |~+S+ +~|   |~+-+-+:line 3, column 2: 'S' does not fit
+S+-+~|E E|~+-+-+:marked as the start and as one of several goals
3 5~+-+-+~|   |~+-+-+:the header says 3 x 5, but what follows is 1 x 2
1~2~+-+-+~|   |~+-+-+:no known header
 ___~|_  |~|___|:this art of | and _ has no lines of posts
END
}

@test "no advice reads line art by the character, and the advice that is given works" {
    local box='┌───┬───┐~│ S │   │~│   ╵   │~│     E │~└───────┘' two='+-+-+~| | |~+ + +~|   |~+-+-+~'
    rejects "Boxes~$box" "use wallbreak_puzzle(input, 'format', 'rooms', 'skip', 1)"
    declares "Boxes~$box" "'format', 'rooms', 'skip', 1" "$two"
    rejects "${ART//+/.}" "'format', 'rooms'"
    rejects '+-+-+~|*| |~+ + +~|* *|~+-+-+' "with the format 'rooms' in open"
    declares '+-+-+~|*| |~+ + +~|* *|~+-+-+' "'format', 'rooms', 'open', '*'" "$two"
    declares '+-+-+~|A| |~+ + +~|  B|~+-+-+' "'start', 'A', 'goal', 'B'" "$two"
    rejects "Maze~====~$ART" 'line 3, column 1: line art starts here'
    faults "$ART" "'format', 'chars'" 'with no format and no list of walls'
    faults "x~$ART" "'skip', 1" 'which for line art is rooms'
    rejects '+----+~|S.#.|~|.#.E|~+----+' 'say what they are with'
    declares '+-+~| |~+-+' "'format', 'chars', 'walls', '+-|'" '111~101~111~'
}

@test "the format rooms finds the pitch without the posts" {
    declares "${ART//+/ }" "'format', 'rooms'" "$ROOMS"
    declares '---------~|   |   |~|   |   |~|       |~---------~More' "'format', 'rooms', 'rows', 2" '+-+-+~| | |~+ + +~|   |~+-+-+~'
    faults '+---+---+~|       |~+-- +   +~|       |~+---+---+' "'format', 'rooms'" 'line 3, column 4'
    faults "$ART" "'format', 'rooms', 'rows', 3" 'there are only 2'
    faults "$ART" "'format', 'rooms', 'walls', '#'" "walls does not apply to the format 'rooms'"
}

@test "rooms as bits" {
    local open='+-+-+~|   |~+-+ +~|   |~+-+-+~'
    declares '11 6~11 12' "'format', 'fields', 'wall_bits', 'LURD'" "$open"
    declares '[1, 10, 1, 6]' "'format', 'fields', 'cols', 2, 'open_bits', 'rlud'" "$open"
    declares '11 4~10 12' "'format', 'fields', 'wall_bits', 'LURD'" '+-+-+~|  S|~+-+ +~|E  |~+-+-+~'
    faults '11 6~9 12' "'format', 'fields', 'wall_bits', 'LURD'" 'the room in row 2, column 1 has no wall above it'
    faults '15 16' "'format', 'fields', 'wall_bits', 'LURD'" "line 1, column 4: '16' is no room"
    faults '15 15~15' "'format', 'fields', 'wall_bits', 'LURD'" 'row 2 has 1 cell'
    faults 15 "'wall_bits', 'LURD'" "needs the format 'fields'"
    faults 15 "'format', 'fields', 'wall_bits', 'LULD'" 'each once'
    faults 15 "'format', 'fields', 'wall_bits', 'LURD', 'open_bits', 'LURD'" 'keep one'
}

@test "a start on a wall names the two openings in the border" {
    refuses "SELECT wallbreak('#.###/#...#/###.#', 0)" 'goal_row, goal_col, such as 1, 2, 3, 4, which are the two openings'
    echo '#.###/#...#/###.#' >blocks.txt
    exits 1 'such as 1,2,3,4,' wallbreak solve --k 0 --format auto blocks.txt
    exits 0 5 wallbreak solve --k 0 blocks.txt --ends 1,2,3,4
}

MAZE='+ +-+-+-+~| |     |~+ + +-+ +~|   |   |~+-+-+ +-+~|     | |~+ +-+ + +~|   |   |~+-+-+-+ +'
CLOSED=${MAZE/#+ /+-}
CLOSED=${CLOSED/% +/-+}

# paint ART WALL ROOM MARGIN: writes maze.ppm, with so many pixels for each. S is green, E red, b blue and g grey.
# The greens p and d, and the reds P and D, are pale and dark. w is white, and any other character black.
paint() {
    tr '~' '\n' <<<"$1" | awk -v wall="$2" -v room="$3" -v margin="$4" '
        function blank(count) { while (count-- > 0) out = out "255 255 255\n" }
        BEGIN { rgb[" "] = "255 255 255"; rgb["S"] = "0 160 0"; rgb["E"] = "220 0 0"; rgb["b"] = "0 0 255"; rgb["g"] = "150 150 150"
                rgb["w"] = rgb[" "]; rgb["p"] = "144 238 144"; rgb["d"] = "46 139 87"; rgb["P"] = "255 192 203"; rgb["D"] = "100 30 30" }
        { width = int(length() / 2) * (wall + room) + wall + 2 * margin
          if (NR == 1) blank(margin * width)
          for (y = NR % 2 ? wall : room; y--; height++) {
              blank(margin)
              for (i = 1; i <= length(); i++)
                  for (x = i % 2 ? wall : room; x--;) out = out (substr($0, i, 1) in rgb ? rgb[substr($0, i, 1)] : "0 0 0") "\n"
              blank(margin)
          } }
        END { blank(margin * width); printf "P3 %d %d 255\n%s", width, height + 2 * margin, out }' >maze.ppm
}

PICTURE="wallbreak_puzzle(readfile('maze.ppm'), 'format', 'picture')"

@test "a picture's ends are its exits, or its patches" {
    local marked=${CLOSED/|   |   |/|S  |  E|}
    paint "$MAZE" 1 5 3 && is_grid "$PICTURE" "$CLOSED~"
    paint "$marked" 2 6 0 && is_grid "$PICTURE" "$marked~"
    paint "${MAZE/#+ /+E}" 1 5 3 && refuses "SELECT wallbreak($PICTURE, 0)" 'marks a goal but no start'
    paint "$MAZE" 3 3 2 && gives "SELECT wallbreak_info($PICTURE)" '{"rows":9,"cols":9,"walls":48,"k":null,"start":[1,2],"goal":[9,8]}'
}

@test "a mark may have any colour, and two that are not green and red are the ends in row order" {
    local row ends
    while IFS=: read -r row ends; do
        paint "${CLOSED/|   |   |/$row}" 1 5 3
        is_grid "$PICTURE" "${CLOSED/|   |   |/$ends}~"
    done <<END
|p  |  E|:|S  |  E|
|P  |  S|:|E  |  S|
|b  |  g|:|S  |  E|
|b  |  S|:|E  |  S|
|S b|  E|:|S  |  E|
END
}

@test "marks that are not one start and its goals leave a picture with no ends" {
    local row
    for row in '|S S|  E|' '|b  |   |' '|b b|  b|' '|S  |E P|'; do
        paint "${MAZE/|   |   |/$row}" 1 5 3
        refuses "SELECT wallbreak($PICTURE, 0)" "has no ends"
        exits 1 "the picture's marks are not clearly one start" wallbreak solve --k 0 maze.ppm
    done
    exits 1 'with --ends R,C,R,C, along with --format picture' wallbreak solve --k 0 maze.ppm
    same "$(wallbreak solve --k 0 maze.ppm --ends 1,1,2,1 2>/dev/null)" 2
    paint "${CLOSED/|   |   |/|SEEEEEE|}" 3 3 3 && refuses "SELECT wallbreak($PICTURE, 0)" 'has no ends'
    paint "${CLOSED/|   |   |/|S  |  D|}" 3 3 3 && refuses "SELECT $PICTURE" 'a mark lies on a wall'
}

@test "the wall's colour is that of the border, whether light or coloured" {
    local wall floor art
    while read -r wall floor; do
        art=${MAZE//[-+|]/$wall}
        paint "${art// /$floor}" 1 5 0 && is_grid "$PICTURE" "$CLOSED~"
        paint "${art// /$floor}" 3 3 0 && gives "SELECT wallbreak($PICTURE, 0)" 23
    done <<<$'w k\nb w\ng k'
}

@test "a frame is part of the margin, and a tile map is no maze" {
    local framed="+-+-+-+-+-+-+~|           |~${MAZE//\~/ |\~| }~|           |~+-+-+-+-+-+-+"
    framed=${framed/~+ +-/~| + +-}
    paint "${framed/+ +~|    /+ + |~|    }" 1 5 3 && is_grid "$PICTURE" "$CLOSED~"
    paint '+-+-+-+~| |b| |~+-+-+-+~|b| | |~+-+-+-+' 1 5 3 && refuses "SELECT $PICTURE" 'tile map'
}

@test "blue walls and a pale red ground are no marks" {
    local marked=${CLOSED/|   |   |/|S  |  E|}
    local tinted=${marked//[-+|]/b}
    paint "${tinted// /P}" 1 5 3 && is_grid "$PICTURE" "$marked~"
    paint "${tinted// /P}" 3 3 3 && gives "SELECT wallbreak($PICTURE, 0)" 11
}

@test "blocks that are in turn two and three pixels wide are not counted as three to a pair" {
    paint "$MAZE" 2 3 3
    refuses "SELECT $PICTURE" lattice
}

@test "a picture that could lose a wall is refused" {
    while IFS=: read -r art message; do
        paint "$art" 1 5 3
        refuses "SELECT $PICTURE" "$message"
    done <<END
${MAZE/| |   /| b   }:a faint or coloured line lies where a wall
${MAZE/| |   /| g   }:a faint or coloured line lies where a wall
${MAZE/| |   /| |#  }:lattice
${MAZE/| |   /|#|   }:lattice
${MAZE/%+-+-+-+ +/+ + + + +}:border
+-+-+~|   |~+ + +~|   |~+-+-+:no even lattice
END
    faults 010 "'format', 'picture'" 'needs a Netpbm image'
    faults 'P1 1 1 0' "'format', 'picture', 'walls', 1" "walls does not apply to the format 'picture'"
}

@test "a picture is not solved by the pixel unasked" {
    local file="readfile('maze.ppm')"
    paint "$MAZE" 1 5 3
    refuses "SELECT wallbreak($file, 0)" "as the sniffer does, use wallbreak_puzzle(input, 'format', 'picture')"
    refuses "SELECT wallbreak(wallbreak_puzzle($file, 'walls', '0..127'), 0)" 'has no ends'
    gives "SELECT wallbreak($file, 0, 5, 5, 5, 7), wallbreak(wallbreak_puzzle($file, 'start', ''), 0, 5, 5, 5, 7)" '3|3'
    paint "$MAZE" 1 5 0 && refuses "SELECT wallbreak($file, 0)" "'format', 'picture'"
    paint "${CLOSED/| |/|S|}" 1 5 0 && refuses "SELECT wallbreak($file, 0)" "'format', 'picture'"
}

@test "the command solves, stores and gives back mazes of rooms" {
    paint "$MAZE" 1 5 3
    holds "$(wallbreak solve --k 1 --format picture --show svg <maze.ppm)" '<title>Length 7, 1 break</title>'
    exits 0 3 wallbreak solve --k 0 --format fields --wall-bits LURD <<<$'11 6\n11 12'
    exits 2 '--open-bits must name the sides' wallbreak solve --format fields --open-bits NESW
    mkdir art pictures && mv maze.ppm pictures && tr '~' '\n' <<<"$MAZE" >art/maze.txt
    wallbreak import a.db art --k 1 && wallbreak import a.db pictures --k 1 --format picture && wallbreak score a.db
    wallbreak export a.db --grids >all.csv && wallbreak export a.db --grids --json >all.jsonl
    for file in all.csv all.jsonl; do
        wallbreak import "$file.db" "$file"
        DB=$file.db gives "ATTACH 'a.db' AS a; SELECT wallbreak(p.grid, p.k) FROM puzzles p JOIN a.puzzles q USING (name, k)
                           WHERE wallbreak_grid(p.grid) = wallbreak_grid(q.grid)" 7 7
    done
}

@test "a dot that fills the middle of a block is not taken for a wall" {
    awk 'BEGIN { split("1111111 1000101 1010001 1010101 1111111", rows); print "P2 140 100 255"
        for (y = 0; y < 100; y++) for (x = 0; x < 140; x++)
            print (substr(rows[int(y / 20) + 1], int(x / 20) + 1, 1) == 1 || (x - 49.5) ^ 2 + (y - 29.5) ^ 2 < 30 ? 0 : 255) }' >maze.ppm
    refuses "SELECT $PICTURE" 'at pixel'
}

@test "a maze of four rooms has its two marks" {
    paint '+-+-+~|S  |~+-+ +~|E  |~+-+-+' 2 8 3
    gives "SELECT wallbreak($PICTURE, 0)" 4
}

@test "the space between a plot's axis and the maze is no row of rooms" {
    local art='+-+-+-+-+-+~| |       |~+ + +-+-+ +~| | |   | |~+ + + + + +~| | | |   |~+ + +-+-+ +~| |     | |~+-+-+-+-+-+'
    paint "$art" 1 9 4 && gives "SELECT wallbreak($PICTURE, 1)" 8
    # The same with two ticks on its left.
    awk 'NR == 1 { print; next } { x = (NR - 2) % 59; y = int((NR - 2) / 59); print (x < 4 && y % 20 == 9 ? "0 0 0" : $0) }' \
        maze.ppm >plot.ppm
    exits 1 'that border may be a frame' wallbreak solve --k 1 --format picture plot.ppm
}
