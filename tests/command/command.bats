#!/usr/bin/env bats
# The wallbreak command: its usage, `solve` and `export`.
load ../helpers

export DB

# prints TEXT INPUT ARGUMENT...: solving that input, in printf's escapes, prints exactly the text.
prints() {
    local printed
    printed=$(printf '%b' "$2" | wallbreak solve "${@:3}" 2>&1) && same "$printed" "$1"
}

solve_text() { printf '%b' "$1" | wallbreak solve "${@:2}"; }

@test "every subcommand has --help, and wrong usage exits with 2" {
    local name
    for name in solve import score export; do
        exits 0 "Usage: wallbreak $name " wallbreak $name --help
        exits 0 "  $name " wallbreak --help
        exits 2 "wallbreak $name: unknown option --fast" wallbreak $name --fast
    done
    same "$(wallbreak --version)" "wallbreak $(sql 'SELECT wallbreak_version()')"
    exits 2 'give a command' wallbreak
    exits 2 'unknown command' wallbreak frob
    exits 2 'takes no value' wallbreak export a.db --json=yes
    for name in '--k -1' '--k two' '--k 9223372036854775808' --k '--moves 6' '--show all' '--show moves|json' \
        '--format csv' '--rows 0' --walls '--ends 1,1,2' '--ends 1,1,2,2);'; do
        # shellcheck disable=SC2086
        exits 2 "${name%% *}" wallbreak solve --k 1 $name </dev/null
    done
}

@test "solve stands in for a judge's solution" {
    prints 15 '6 4 1\n0100\n1110\n1000\n0000\n0111\n0000\n'
    prints -1 '2 3 1\r\n010\r\n110\r\n' - --k=0
    prints 3 '\xff\xfe0\x000\x000\x00' --k 0
}

@test "--show picks the output" {
    prints RRD 010/110 --k 1 --show moves
    prints -1 010/110 --k 0 --show moves
    prints $'SXo\n##E' 010/110 --k 1 --show text
    prints '{"file":"-","length":4,"breaks":1,"min_breaks":1,"moves":"RRD","error":null}' 010/110 --k 1 --show json
    prints "$(sql "SELECT wallbreak_svg('010/110', 1)")" 010/110 --k 1 --show svg
}

@test "the reading options are flags, whose values stay text" {
    prints 2 01/10 --k 0 --moves 8
    prints RR "title\n'%\"\n" --k 1 --show moves --format chars --skip 1 --rows 1 --start "'" --goal '"' --walls %
    prints 3 '[0,9,0,0]' --k 0 --format fields --cols 2 --open 0 --hard 9
    prints 2 111/001 --k 0 --ends 2,2,2,1
}

@test "terrain has flags" {
    prints 6 'S~E/.m./...' --k 0 --format chars --costs '{"m": 2, "~": 9}'
    prints RR 'S%E/...' --k 2 --show moves --format chars --strengths '{"%": 2}'
    exits 0 2.414213562373 solve_text 01/00 --k 0 --moves octile --corners 1
    printf '1,9\r\n2,1\r\n' >costs.csv
    prints 4 00/00 --k 0 --cost-layer costs.csv
    printf '1,0\n' >bad.csv
    exits 1 "bad.csv: line 1, column 3: '0' is no cost" solve_text 00 --k 0 --cost-layer bad.csv
    exits 2 'not both' solve_text 00 --costs values --cost-layer costs.csv
    exits 2 "--costs: the cost of 'm'" solve_text 00 --format chars --costs '{"m": 0}'
}

@test "a library scores and exports REAL lengths" {
    printf 'name,grid\ndiagonal,00/00\nstraight,00\n' | wallbreak import a.db - --k 0 --moves octile
    wallbreak score a.db
    DB=a.db gives 'SELECT length = wallbreak(grid, k) FROM scored_puzzles' 1 1
    holds "$(wallbreak export a.db)" 'diagonal,0,2.414213562373'
    holds "$(wallbreak export a.db --json)" '"length":2.414213562373'
}

@test "a bad or missing file is named, and the others are still solved" {
    printf 00 >a && printf 01/1 >$'b\e' && printf 000 >'-c \"'
    mkdir folder
    exits 1 'wallbreak solve: typo: No such file' wallbreak solve typo
    exits 1 'folder: Is a directory' wallbreak solve folder
    exits 1 'standard input: ' wallbreak solve --k 0 </dev/null
    exits 1 'b?: line 1, column 4' wallbreak solve --k 0 a $'b\e'
    same "$(wallbreak solve --k 0 -- a typo '-c \"' 2>/dev/null)" $'2\n3'
    same "$(wallbreak solve --k 0 --show text a a)" $'SE\n\nSE'
    wallbreak solve --k 0 --show json -- $'b\e' $'\xff' '-c \"' >lines 2>/dev/null || true
    gives "SELECT hex(json_extract(value, '\$.file')), json_extract(value, '\$.length'), json_type(value, '\$.error')
           FROM json_each('[' || replace(rtrim(readfile('lines'), char(10)), char(10), ',') || ']')" \
        '621B|NULL|text' 'EFBFBD|NULL|text' '2D63205C22|3|null'
}

@test "advice names flags, and works" {
    exits 1 'holds no k; give it with --k' solve_text 010
    exits 1 'or if 1 means open, use --walls 0' solve_text '1,0,1\n1,0,1\n1,1,1\n' --k 0 --moves 4
    prints 5 '1,0,1\n1,0,1\n1,1,1\n' --k 0 --walls 0
    prints 5 '3 3\n101\n101\n111\n' --k 0 --walls 0
    exits 1 'say what they are with --walls LIST' solve_text '~#~' --k 1 --show json
    prints 3 '~#~' --k 1 --walls '#'
    exits 1 'is a wall; give another start' solve_text '.#.' --k 1 --ends 1,2,1,3
    exits 1 'save its grid alone in a file' solve_text '{"grid": [[0]]}'
}

@test "--show min_breaks needs no k" {
    prints 2 0110 --show min_breaks
    prints 1 0110 --show min_breaks --k 0 --ends 1,1,1,2
    prints 0 0110 --show min_breaks --ends 1,4,1,4
    prints -1 0H0 --show min_breaks
}

@test "standard input is read once, and an SVG holds one picture" {
    exits 1 'standard input: it was read already' solve_text 00 --k 0 - -
    printf 00 >a
    exits 2 'one file at a time' wallbreak solve --k 0 --show svg a a
}

@test "output that cannot be written is an error" {
    [[ -w /dev/full ]] || skip 'needs /dev/full'
    to_full() { solve_text 00 --k 0 >/dev/full; }
    exits 1 'cannot write the output' to_full
}

@test "no variable makes the command load code" {
    echo junk >junk.so
    WALLBREAK_EXTENSION=junk.so exits 0 '1 added' wallbreak import a.db - <<<$'name,grid\na,0'
}

@test "each subcommand says that it waits for a locked database" {
    local name
    printf 'name,grid\na,0\n' | tee a.csv | wallbreak import a.db - --k 0
    for name in 'import a.db a.csv' 'score a.db' 'export a.db'; do
        rm -f locked errors
        # shellcheck disable=SC2016 # the shell that .system starts expands it
        sqlite3 a.db 'BEGIN EXCLUSIVE' '.system touch locked' \
            '.system for i in $(seq 200) ; do grep -qs waiting errors && break ; sleep 0.05 ; done' 3>&- &
        until [[ -e locked ]]; do sleep 0.05; done
        # shellcheck disable=SC2086
        wallbreak $name 2>errors
        wait $!
        holds "$(cat errors)" 'the database is locked by another program; waiting for it'
    done
}

@test "a flag that takes no value, or is cut too short, is named" {
    exits 2 '--help takes no value' wallbreak solve --help=1
    exits 2 '--version takes no value' wallbreak solve --version=1
    exits 2 '--s is ambiguous; write one of --show, ' wallbreak solve --s=text
    exits 2 'unknown option -V' wallbreak solve -V
    exits 0 Usage wallbreak solve -h
}
