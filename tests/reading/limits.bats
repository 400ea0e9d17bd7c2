#!/usr/bin/env bats
# Grids of over 100,000,000 cells, which take minutes under an emulator. Here ~ stands for a line end.
load ../helpers

@test "a header or a grid over the limit is refused" {
    rejects '100000 100000 1~00' 'limit is 100,000,000 cells'
    rejects '99999999999999999999999 2~00' 'too large'
    rejects 'type octile~height 10001~width 10000~map~..' 'too large'
    refuses "SELECT wallbreak(printf('%.*c', 100000001, '0'), 0)" 'a grid of 1 x 100000001 is too large'
}

@test "the limit of cells holds in every format" {
    faults 'P4 10001 10000 ' '' 'too large'
    faults 'P2 99999999999999999999 9 1 ' '' 'too large'
    faults '0' "'format', 'fields', 'cols', 100000001" 'cols'
    refuses "SELECT wallbreak_puzzle(printf('%.*c', 100000001, '.'), 'format', 'chars')" '1 x 100000001 is too large'
    refuses "SELECT wallbreak_puzzle(replace(printf('%.*c', 100000001, '0'), '0', '0 '), 'format', 'fields')" '1 x 100000001 is too large'
}
