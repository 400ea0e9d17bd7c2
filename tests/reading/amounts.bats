#!/usr/bin/env bats
# The options that give cells their costs and strengths.
load ../helpers

# amounts INPUT OPTIONS CELLS: each cell is cost:strength, or H.
amounts() {
    gives "SELECT group_concat(ifnull(cell_cost || ':' || cell_strength, 'H'), ' ')
           FROM wallbreak_cells(wallbreak_puzzle($(text "$1"), $2))" "$3"
}

@test "a JSON object gives lists their costs and strengths" {
    amounts 'Sm%#HE' "'format', 'chars', 'hard', 'H', 'costs', json_object('mS', 3, '%H', 300), 'strengths', '{\"%\": 2.0}'" '3:0 3:0 300:2 1:1 H 1:0'
    amounts '5,12,19,20' "'format', 'fields', 'costs', '{\"10..19\": 2}', 'strengths', '{\"19, 20\": 250}', 'open', 5" '1:0 2:0 2:250 1:250'
    amounts 'P2 3 1 255 255 100 0' "'costs', json_object('1..254', 4)" '1:0 4:0 1:1'
    amounts 'type octile~height 1~width 3~map~.ST' "'costs', json_object('S', 5), 'strengths', json_object('T', 3)" '1:0 5:0 1:3'
    amounts '.é' "'format', 'chars', 'costs', x'EFBBBF' || ' {\"\\u00e9\": 2}' || char(13, 10)" '1:0 2:0'
}

@test "cells can have their own values as costs or strengths" {
    amounts 'S29#E' "'format', 'chars', 'costs', 'values', 'walls', '#'" '1:0 2:0 9:0 1:1 1:0'
    amounts '65535 3.0 -9999' "'format', 'fields', 'costs', 'VALUES', 'hard', -9999" '65535:0 3:0 H'
    amounts 'P2 3 1 255 0 1 250' "'strengths', 'values'" '1:0 1:1 1:250'
}

@test "scale multiplies each cost in decimals, and rounds a half upwards" {
    local values="'format', 'fields', 'costs', 'values'"
    amounts 'S 0.285 1.004 655.35 -1 E' "$values, 'scale', 100, 'hard', -1" '1:0 29:0 100:0 65535:0 H 1:0'
    amounts '5 6.5e5' "$values, 'scale', 0.1" '1:0 65000:0'
    amounts '19' "'format', 'chars', 'costs', 'values', 'scale', ' 2.5 '" '3:0 23:0'
    amounts 'P2 2 1 255 10 255' "'costs', 'values', 'scale', 0.5" '5:0 128:0'
    faults '1 0.004' "$values, 'scale', 100" "column 3: '0.004' times 100 is no cost"
    faults '1 655.36' "$values, 'scale', 100" "'655.36' times 100 is no cost"
    faults '1 inf' "$values, 'scale', 1" "'inf' times"
    faults '1' "$values, 'scale', 0" 'scale must be a number over 0'
    faults '1' "'scale', 10" "leave it out, or set costs to 'values'"
}

@test "a packed puzzle can be a layer of costs for any input" {
    amounts '[[0, 1], [0, 0]]' "'costs', wallbreak_puzzle('12/34', 'format', 'chars', 'costs', 'values')" '1:0 2:1 3:0 4:0'
    amounts '0H' "'costs', wallbreak_puzzle('25', 'format', 'chars', 'costs', 'values')" '2:0 H'
    faults '010' "'costs', wallbreak_puzzle('0/0/0')" 'the layer in costs is 3 x 1, but the grid is 1 x 3'
}

@test "equal puzzles with terrain give equal bytes, and those without any keep version 1" {
    gives "SELECT wallbreak_puzzle('.m', 'format', 'chars', 'costs', json_object('m', 2)) = wallbreak_set('00', 1, 2, 'cost', 2),
                  wallbreak_set(wallbreak_set('01', 1, 2, 'cost', 999), 1, 2, 'cost', 1) = wallbreak_puzzle('01'),
                  wallbreak_set(wallbreak_set('010', 1, 2, 'cost', 9), 1, 2, 'hard') = wallbreak_puzzle('0H0'),
                  wallbreak_puzzle('01', 'format', 'chars', 'strengths', 'values', 'moves', 8, 'corners', 2) = wallbreak_puzzle('01', 'moves', 8)" '1|1|1|1'
}

@test "a bad cost or strength is named, with its place and the way out" {
    faults '1 2~3 2.5' "'format', 'fields', 'costs', 'values'" "line 2, column 3: '2.5' is no cost, which is a whole number from 1 to 65535; correct it, or multiply and round all values with the further option 'scale', ..."
    faults '1 65536' "'format', 'fields', 'costs', 'values'" "'65536' is no cost"
    faults '10' "'format', 'chars', 'costs', 'values'" "'0' is no cost, which is a digit from 1 to 9"
    faults 'P2 2 1 255 0 251' "'strengths', 'values'" 'the value 251 is no strength'
    faults '.m' "'format', 'chars', 'costs', json_object('m', 0)" "the cost of 'm' must be a whole number from 1 to 65535; list what cannot be entered in the option hard"
    faults '.m' "'format', 'chars', 'strengths', json_object('m', '2')" "the strength of 'm' must be a whole number from 1 to 250"
    faults '.m' "'format', 'chars', 'costs', '{\"m\" 2}'" "costs must be 'values', a packed puzzle or a JSON object"
    faults '.m' "'format', 'chars', 'strengths', '[2]'" "strengths must be 'values' or a JSON object"
    faults '.m' "'format', 'chars', 'costs', json_object('m', 2, 'xm', 3)" "'m'"
    faults '.m' "'format', 'chars', 'strengths', json_object('m', 2), 'hard', 'm'" "'m'"
    faults '12' "'format', 'chars', 'costs', 'values', 'strengths', 'values'" "only one of costs and strengths may be 'values'"
    faults '01' "'costs', 'values'" 'format'
    faults '01' "'corners', 1" 'corners is a rule for diagonal moves'
    faults '01' "'moves', 8, 'corners', 3" 'corners must be'
}

@test "a table of the user's that is named json_each changes nothing" {
    gives "CREATE TABLE json_each(key, value, type);
           SELECT wallbreak(wallbreak_puzzle('.m', 'format', 'chars', 'costs', '{\"m\": 5}'), 0)" 6
}
