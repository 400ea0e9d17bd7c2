#!/usr/bin/env bats
# Files that wallbreak does not decode: their names, and the ways out.
load ../helpers

@test "binary files and scenarios are refused by name, under any format" {
    local name bytes
    while read -r name bytes; do
        printf '%b' "$bytes" >file
        refuses "SELECT wallbreak(readfile('file'), 0)" "this is a $name"
        refuses "SELECT wallbreak_puzzle(readfile('file'), 'format', 'chars', 'walls', '#')" "this is a $name"
    done <<'END'
PNG \x89PNG\r\n\x1a\n\0\0\0\rIHDR
JPEG \xff\xd8\xff\xe0\0\x10JFIF\0
GIF GIF89a\x02\0\x02\0\x80\0\0
BMP BMF\0\0\0\0\0\0\0
TIFF II*\0\x08\0\0\0
TIFF MM\0*\0\0\0\x08
WebP RIFF\x1a\0\0\0WEBP
NumPy \x93NUMPY\x01\0
zip PK\x03\x04\x14\0
gzip \x1f\x8b\x08\0
Moving version 1\r\n0\ta.map\t3\t2\t0\t0\t2\t0\t4.0\r\n
Moving version 1.0\n0 maps/a.map 3 2 0 0 2 0 4.0\n
END
}

@test "a level that starts with the same letters is read" {
    declares 'BM.~..M' "'format', 'chars', 'walls', 'M'" '010~001~'
    declares 'GIF89a~II*MM.' "'format', 'chars', 'walls', 'I'" '010000~110000~'
    reads 'version 1~010~001' '010~001~'
}

# The command line at the end of the message solves the file, with the flags that were given.
converts() {
    local message
    message=$(wallbreak solve --k 1 --show text --walls 0..99 -- "$1" 2>&1) || true
    holds "$message" 'on the way in: '
    same "$(PATH=${WALLBREAK%/*}:$PATH bash -c "${message#*on the way in: }" 2>/dev/null)" $'SXo\n##E'
}

@test "the advised pipe works, whatever the file's name" {
    command -v pnmtopng && command -v convert || skip 'needs netpbm and ImageMagick'
    local tool name="-it's \$(touch ran).img"
    echo 'P2 3 2 255 250 10 240 10 20 250' >level.pgm
    for tool in 'pnmtojpeg -quality=100' pamtogif ppmtobmp pnmtotiff pamtopam gzip; do
        $tool <level.pgm >"$name" 2>/dev/null
        converts "$name"
    done
    echo 'P2 3 2 255 9 10 9 20 30 9' | pnmtopng -alpha <(echo 'P2 3 2 255 0 255 0 255 255 0') | convert - clear.gif
    converts clear.gif
    convert level.pgm -rotate -90 -orient right-top turned.tif
    converts turned.tif
    [[ ! -e ran ]]
}

@test "a Tiled map in XML is to be exported, since its layers may be in base64" {
    rejects '<map>~<data encoding="base64">~AQAAAAIAAAA=~</data>~</map>' 'export it as CSV, or as JSON with CSV layers'
}
