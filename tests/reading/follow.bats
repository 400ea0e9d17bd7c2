#!/usr/bin/env bats
# Saves one level in many ordinary forms, and does whatever each message says until there is an
# answer: at the command line, and in SQL. Every answer must be that level.
load ../helpers

# In a level, o is open, w a wall, h a hard wall, s the start and g the goal.
# spell LEVEL SEPARATOR OPEN WALL HARD START GOAL
spell() {
    tr / '\n' <<<"$1" | awk -v gap="$2" -v o="$3" -v w="$4" -v h="${5-}" -v s="${6-}" -v g="${7-}" '
        BEGIN { as["o"] = o; as["w"] = w; as["h"] = h; as["s"] = s; as["g"] = g }
        { for (i = 1; i <= length; i++) printf "%s%s", as[substr($0, i, 1)], i < length ? gap : "\n" }'
}

# Each takes rows on standard input.
as_is() { cat; }
as_crlf() { sed 's/$/\r/'; }
as_titled() { echo 'The first level of the week' && cat; }
as_judge() { echo '3 4' && cat; }
as_fenced() { printf 'Here it is:\n\n\140\140\140\n%s\n\140\140\140\n' "$(cat)"; }
as_slashes() { paste -sd / -; }
as_json() { sed 's/.*/[&]/' | paste -sd , - | sed 's/.*/[&]/'; }
as_quoted() { sed 's/.*/"&"/'; }
as_double_spaced() { sed G; }

# Prints each way out that a message offers, on a line. It leaves out those that take an edit of
# the file, and those for a case that the level is not.
ways_out() {
    sed -E 's/(, or,?|, and if|;) /\n&/g' <<<"$1" |
        grep -vE ' (after|on the) |title or a header|and if not|grid ends there|other lines' | grep -oE -e "$2" || true
}

# by_flags FLAG...
by_flags() {
    local printed way flags
    if printed=$(wallbreak solve level --k 9 --show text "$@" 2>&1); then
        same "$printed" "$picture" && answers=$((answers + 1))
        return
    fi
    echo "$* -> $printed"
    [[ $printed != *wallbreak_* && $printed != *json_extract* && $printed != *"'format'"* ]] || return
    (($# < 20)) || return
    while read -r way; do
        [[ $way && $way != --ends* ]] || continue
        eval "flags=(${way//LIST/\$walls})"
        [[ " $* " != *" ${flags[0]} "* ]] || return
        by_flags "$@" "${flags[@]}" || return
    done <<<"$(ways_out "$printed" "--[a-z]+ [^ ,;]+( --[a-z]+ [^ ,;]+)*")"
}

# by_calls GRID [DEPTH]
by_calls() {
    local printed way input="readfile('level')" pair="'[a-z]+', ('[^']*'|[0-9]+|\.\.\.)"
    if printed=$(sql "SELECT wallbreak_draw($1, 9)" 2>&1); then
        same "$printed" "$picture" && answers=$((answers + 1))
        return
    fi
    echo "$1 -> $printed"
    [[ $printed != *--[a-z]* ]] && ((${2-0} < 5)) || return
    while read -r way; do
        [[ $way ]] || continue
        way=$(sed -E "s/\((input|grid)/($input/; s/, walls/, .../; s/\.\.\./'$walls'/" <<<"$way")
        if [[ $way == further* ]]; then way="${1%)}, '${way#*\'})"; fi
        by_calls "$way" $((${2-0} + 1)) || return
    done <<<"$(ways_out "$printed" "wallbreak_(grid|puzzle)\([^)]*\)|further options? $pair(, $pair)*")"
}

# Runs one of those two, which must come to the picture in at least one way.
leads_home() {
    local answers=0
    "$@"
    ((answers >= ${must_answer-1}))
}

# follow LEVEL SEPARATOR OPEN WALL HARD START GOAL -- FORM...: a form after "only" may end in an error.
follow() {
    local form must_answer=1 picture walls=$4
    picture=$(spell "$1" '' 0 1 H S E | wallbreak solve --k 9 --show text)
    for form in "${@:9}"; do
        if [[ $form == only ]]; then must_answer=0 && continue; fi
        spell "${@:1:7}" | "as_$form" | tee level
        leads_home by_flags
        leads_home by_calls "readfile('level')"
    done
}

PLAIN=oowo/wowo/oooo
ENDS=owso/hwwo/ogoo
LINES=(is crlf titled judge fenced slashes)

@test "1 is open" {
    follow $PLAIN '' 1 0 - - - -- "${LINES[@]}" quoted double_spaced
    follow $PLAIN , 1 0 - - - -- "${LINES[@]}" json
    follow $PLAIN ' ' 1 0 - - - -- "${LINES[@]}"
}

@test "other characters, beside the usual hard walls and markers" {
    follow $PLAIN '' . % - - - -- "${LINES[@]}" quoted double_spaced
    follow $ENDS '' . % H S E -- "${LINES[@]}" quoted
    follow $ENDS '' . ⬛ H A B -- "${LINES[@]}"
    follow $ENDS , 0 7 H s g -- "${LINES[@]}" json
}

@test "numbers" {
    follow $PLAIN , 0 12 - - - -- "${LINES[@]}" json only quoted double_spaced
    follow $PLAIN ' ' 0 -1 - - - -- "${LINES[@]}"
    follow $ENDS ';' 0 100 H A B -- "${LINES[@]}"
}

@test "words, whose first rows look like the names of columns" {
    follow $PLAIN , grass stone - - - -- only "${LINES[@]}" json
    spell $PLAIN , grass stone >level
    exits 1 'use --format fields --walls LIST after deleting the names of the columns, if there are any' wallbreak solve level
}

@test "spaces beside other open cells" {
    local picture walls=% form
    picture=$(wallbreak solve --k 9 --show text <<<1S01/H001/10E1)
    for form in "${LINES[@]}"; do
        printf '%%A %%\nH. %%\n%%.B%%\n' | "as_$form" | tee level
        leads_home by_flags
        leads_home by_calls "readfile('level')"
    done
}

@test "an option that needs a format is told which, and the lines to skip" {
    local picture form gap
    picture=$(spell $PLAIN '' 0 1 | wallbreak solve --k 9 --show text)
    for gap in '' ',' ' '; do
        for form in "${LINES[@]}"; do
            spell $PLAIN "$gap" 1 0 | "as_$form" | tee level
            leads_home by_flags --open 1
            leads_home by_calls "wallbreak_puzzle(readfile('level'), 'open', 1)"
        done
    done
}

@test "grey images of any range" {
    local picture image
    picture=$(wallbreak solve --k 9 --show text <<<010)
    for image in 'P2 3 1 15 14 1 14' 'P2 3 1 65535 60000 300 50000' 'P2 3 1 255 100 10 100' 'P2 3 1 255 254 205 254' \
        'P3 3 1 255 250 250 240 20 0 90 250 250 240'; do
        echo "$image" | tee level
        leads_home by_flags
        leads_home by_calls "readfile('level')"
    done
}

@test "the unknown in a robot's map is not opened" {
    local picture
    picture=$(wallbreak solve --k 9 --show text <<<0110)
    echo 'P2 4 1 255 254 0 205 254' >level
    leads_home by_flags
    picture=$(wallbreak solve --k 9 --show text <<<01H0)
    leads_home by_flags --hard 205
}

# advised INPUT FLAG...: what solve prints.
advised() { printf '%b' "$1" | wallbreak solve --k 0 "${@:2}" 2>&1 || true; }

lacks() { [[ $1 != *"$2"* ]] || same "$1" "a message without $2"; }

@test "a robot's map with no free cell is not opened" {
    local image
    for image in 'P2 3 1 255 205 0 205' 'P2 2 1 255 205 205' 'P2 3 1 255 128 0 128'; do
        [[ $(advised "$image") =~ --open\ ([0-9.]+255) ]]
        holds "$(advised "$image" --open "${BASH_REMATCH[1]}")" 'is a wall'
    done
}

@test "an image with colours gets no threshold, unless they are listed" {
    local image='P3 4 1 255  0 255 0  250 250 250  9 9 9  255 0 0'
    holds "$(advised "$image")" 'the image has colours'
    lacks "$(advised "$image")" ..
    holds "$(advised "$image" --start 150 --goal 76)" '--walls 9..129'
}

@test "no advice gives a cost to a value that has none" {
    local message
    message=$(advised '1 0 1' --format fields --costs values)
    holds "$message" 'from 1 to 65535; correct it, or if no path may enter such a cell, list the value in hard'
    lacks "$message" open
    holds "$(advised '1 0.5 1' --format fields --costs values)" '--scale 10,'
    same "$(advised '1 0.5 1' --format fields --costs values --scale 10)" 25
    echo '1 0.25 1' >layer
    holds "$(advised 000 --cost-layer layer)" '--scale 100,'
    same "$(advised 000 --cost-layer layer --scale 100)" 225
}

@test "no advice skips a line that could be a row" {
    lacks "$(advised 'B,B,B,\nB,V,N,\nH,B,B,' --start H --goal V)" --skip
    lacks "$(advised 'N,B,N\nB,V,N\nH,B,B' --start H --goal V)" --skip
    lacks "$(advised 'B,B,B\nB,V,N\nH,B,B' --format fields)" --skip
    lacks "$(advised '2 2\n0 12\n12 0')" --skip
    holds "$(advised 'B,B,B\n0,0,0\nH,0,V' --start H --goal V)" "'B' is not a cell"
    holds "$(advised 'Map\n.#..\n....' --format chars)" '--skip 1'
}

@test "lines of numbers are named, and the advice leaves out just those" {
    local rows='...#.\n.#...\n...#.' text lines flags
    while IFS='|' read -r text lines; do
        holds "$(advised "$text")" "the lines $lines hold numbers that are no known header for the 3 x 5 rows"
        [[ $(advised "$text") =~ (--format[^,]*),\ and\ give\ any\ k\ and\ ends ]]
        read -ra flags <<<"${BASH_REMATCH[1]}"
        same "$(advised "$text" "${flags[@]}" --show text)" "$(advised "$rows" --show text)"
    done <<END
3\n5\n$rows|1 to 2
3 5\n1\n1\n3\n5\n00010\n01000\n00010|1 to 5
3 5\n1 1 3 5\n0 0 0 1 0\n0 1 0 0 0\n0 0 0 1 0|1 to 2
1 1\n3 5\n$rows|1 to 2
3 5\n$rows\n1 1\n3 5\n|1 and 5 to 6
$rows\n1 1\n3 5|4 to 5
END
    for text in '3 5\n10100\n10001\n10' '3 5\n1 1\n3 5\n00010\n01000' '101\n111\n10\n10\n12'; do
        lacks "$(advised "$text")" --skip
    done
}

@test "only a line with words above other rows may be a title" {
    lacks "$(advised 'S.>.E')" title
    lacks "$(advised 'S.>.E\n.....')" title
    lacks "$(advised 'S.>.E' --format chars)" title
}
