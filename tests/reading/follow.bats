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

# Prints each way out that a message offers, on a line. It leaves out those for a case that the level is not.
ways_out() {
    sed -E 's/(, or,?|;) /\n&/g' <<<"$1" | grep -v 'other lines' | grep -oE -e "$2" || true
}

# by_flags FLAG...
by_flags() {
    local printed way flags
    if printed=$(wallbreak solve level --k 9 --show text "$@" 2>error); then
        same "$printed" "$picture" && answers=$((answers + 1))
        return
    fi
    printed=$(<error)
    echo "$* -> $printed"
    [[ $printed != *wallbreak_* && $printed != *json_extract* && $printed != *"'format'"* ]] || return
    (($# < 20)) || return
    while read -r way; do
        [[ $way && $way != --ends* ]] || continue
        eval "flags=($(sed -E 's/--([a-z]+) LIST/--\1 "$\1"/g' <<<"$way"))"
        [[ " $* " != *" ${flags[0]} "* ]] || return
        by_flags "$@" "${flags[@]}" || return
    done <<<"$(ways_out "$printed" "--[a-z]+ [^ ,;]+( --[a-z]+ [^ ,;]+)*")"
}

# by_calls GRID [DEPTH]
by_calls() {
    local printed way name input="readfile('level')" pair="'[a-z]+', ('[^']*'|[0-9]+|\.\.\.)"
    if printed=$(sql "SELECT wallbreak_draw($1, 9)" 2>&1); then
        same "$printed" "$picture" && answers=$((answers + 1))
        return
    fi
    echo "$1 -> $printed"
    [[ $printed != *--[a-z]* ]] && ((${2-0} < 5)) || return
    while read -r way; do
        [[ $way ]] || continue
        way=${way/(input/($input}
        for name in walls hard start goal; do way=${way/"'$name', ..."/"'$name', '${!name}'"}; done
        if [[ $way == further* ]]; then way="${1%)}, '${way#*\'})"; fi
        by_calls "$way" $((${2-0} + 1)) || return
    done <<<"$(ways_out "$printed" "wallbreak_puzzle\([^)]*\)|further options? $pair(, $pair)*")"
}

# Runs one of those two, which must come to the picture in at least one way.
leads_home() {
    local answers=0
    "$@"
    ((answers >= ${must_answer-1}))
}

# follow LEVEL SEPARATOR OPEN WALL HARD START GOAL -- FORM...: a form after "only" may end in an error.
follow() {
    local form must_answer=1 picture walls=$4 hard=$5 start=${6#-} goal=${7#-}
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
}

@test "spaces beside other open cells" {
    # shellcheck disable=SC2034 # the helpers read them
    local picture walls=% hard=H start=A goal=B form
    picture=$(wallbreak solve --k 9 --show text <<<1S01/H001/10E1)
    for form in "${LINES[@]}"; do
        printf '%%A %%\nH. %%\n%%.B%%\n' | "as_$form" | tee level
        leads_home by_flags
        leads_home by_calls "readfile('level')"
    done
}

@test "an option that needs a format is told which" {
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

# advised INPUT FLAG...: what solve prints.
advised() { printf '%b' "$1" | wallbreak solve --k 0 "${@:2}" 2>&1 || true; }

lacks() { [[ $1 != *"$2"* ]] || same "$1" "a message without $2"; }

@test "an image with greys gets its values counted, and no threshold" {
    holds "$(advised 'P2 4 1 255 254 0 205 254')" "are '254' (2), '0' (1), '205' (1); to read it by the pixel, say what they are with --walls LIST"
    lacks "$(advised 'P3 4 1 255  0 255 0  250 250 250  9 9 9  255 0 0')" ..
}

@test "no advice gives a cost to a value that has none" {
    local message
    message=$(advised '1 0 1' --format fields --costs values)
    holds "$message" 'from 1 to 65535; correct it, or if no path may enter such a cell, list the value in hard'
    lacks "$message" open
    holds "$(advised '1 0.5 1' --format fields --costs values)" '--scale N,'
    same "$(advised '1 0.5 1' --format fields --costs values --scale 10)" 25
    echo '1 0.25 1' >layer
    holds "$(advised 000 --cost-layer layer)" '--scale N'
    same "$(advised 000 --cost-layer layer --scale 100)" 225
}

@test "no advice skips a line, or takes a header for a row unasked" {
    local text
    for text in 'B,B,B\nB,V,N\nH,B,B' '2 2\n0 12\n12 0' '3 5\n10100\n10001\n10' '1\n4 4\n0 0 0 0\n1 0 0 0\n0 0 1 0\n0 1 0 0'; do
        lacks "$(advised "$text")" --skip
    done
    holds "$(advised '4 3 2\n0 0 0\n0 1 0\n0 0 0')" 'if the first line is a row and no header'
}
