#!/usr/bin/env bats
# The command reads PNG. Netpbm's tools write the files.
load ../helpers

needs_tools() {
    command -v pnmtopng || skip 'needs netpbm'
    [[ $(printf '\211PNG\r\n\032\n' | wallbreak solve 2>&1) == *'cut short'* ]] || skip 'needs libpng'
}

# values FILE: each pixel of a row, as the cost that it becomes.
values() {
    rm -rf row row.db && mkdir row && cp "$1" row
    wallbreak import row.db row --costs values --hard 0 >/dev/null
    DB=row.db sql "SELECT group_concat(ifnull(cell_cost, 0), ' ') FROM puzzles, wallbreak_cells(grid)"
}

@test "samples keep their values at each depth, with a palette and with interlacing" {
    needs_tools
    local most flags
    for most in 1 3 15 255 65535; do
        for flags in -force '-force -interlace'; do
            # shellcheck disable=SC2086 # two flags
            echo "P2 4 1 $most 1 0 $most $((most / 3))" | pnmtopng $flags >a.png
            same "$(values a.png)" "1 0 $most $((most / 3))"
        done
    done
    echo 'P3 3 1 255 255 0 0 0 255 0 255 0 0' >colours.ppm
    pnmtopng colours.ppm >a.png && same "$(values a.png)" '76 150 76'
    pnmtopng -force colours.ppm >a.png && same "$(values a.png)" '76 150 76'
    echo 'P3 2 1 65535 300 300 300 65535 0 1' | pnmtopng >a.png && same "$(values a.png)" '300 19595'
}

@test "each kind of transparency is put on white" {
    needs_tools
    local image flags
    echo 'P2 3 1 255 0 255 51' >alpha.pgm
    for image in 'P2 3 1 255 0 9 0' 'P3 3 1 255 0 0 0 10 8 9 0 0 0'; do
        for flags in -force -verbose; do
            echo "$image" | pnmtopng "$flags" -alpha alpha.pgm >a.png && same "$(values a.png)" '255 9 204'
            echo "$image" | pnmtopng "$flags" -transparent rgb:00/00/00 >a.png && same "$(values a.png)" '255 9 255'
        done
    done
    echo 'P2 2 1 65535 7 300' | pnmtopng -force -alpha <(echo 'P2 2 1 65535 0 65535') >a.png
    same "$(values a.png)" '65535 300'
}

@test "a PNG that is cut short or too large gets a clear error" {
    needs_tools
    local size
    echo 'P2 3 1 255 0 9 0' | pnmtopng >a.png
    for ((size = 4; size < $(wc -c <a.png); size += 7)); do
        head -c "$size" a.png >cut.png
        exits 1 'the PNG image is damaged: it is cut short' wallbreak solve --k 0 cut.png
    done
    pbmmake 20000 5001 | pnmtopng | head -c 200 >huge.png
    exits 1 'a grid of 5001 x 20000 is too large' wallbreak solve --k 0 huge.png
}

@test "solve, import --sniff and --cost-layer take a PNG" {
    needs_tools
    mkdir mazes
    echo 'P1 9 9 000000000 010011110 010010010 010010010 010010010 010000010 010000010 011110010 000000000' |
        pnmtopng -transparent rgb:ff/ff/ff >mazes/a.png
    holds "$(wallbreak solve mazes/a.png --k 1 --show svg)" '<title>Length 3'
    wallbreak import a.db mazes --sniff --k 0
    DB=a.db gives 'SELECT wallbreak(grid, k) FROM puzzles' 3
    echo 'P2 3 1 65535 1 300 2' | pnmtopng >costs.png
    same "$(wallbreak solve --k 0 --cost-layer costs.png <<<000)" 303
}

# Each file invites a misreading. A row gives its length at k = 0, and then the cause if it is refused.
@test "a misleading picture gives its true length, or an error that names the cause" {
    needs_tools
    local name length cause
    while read -r name length cause; do
        local solve=(wallbreak solve --k 0 --format picture "$ROOT/tests/fixtures/pictures/$name.png")
        if [[ $cause ]]; then exits 1 "$cause" "${solve[@]}"; else same "$name $("${solve[@]}")" "$name $length"; fi
    done <<END
blocks-close-to-a-frame 13
scaled-blocks-in-a-frame 7
light-blocks-under-a-bar 41
thin-letters-in-uneven-light 4
small-letters-in-large-rooms 13
ringing-beside-small-blocks 157 a mark lies on a wall
axes-one-room-away 21 may be a frame
light-blocks-in-a-dark-margin 3 a mark lies on a wall
corridor-round-blocks 9 may be a frame
dark-marks-side-by-side 2 a faint or coloured line
grey-dots-between-lines 2 lattice
gaps-closed-by-the-paper 25 lattice
grey-walls-that-fade-out 5 a wall goes on
faded-border 25 a faint or coloured line
marks-on-posts-if-swapped 27 may be a frame
border-like-the-margin 23 a mark lies on a wall
END
}
