#!/usr/bin/env bats
# The C programs that test the layers under SQL. They use no SQLite.
load ../helpers

@test "every engine and kernel agrees with the textbook search" {
    "$BUILT/tests/unit/search_test"
}

@test "under each mix of terrain, every question gets the textbook search's answer" {
    "$BUILT/tests/unit/terrain_test"
}

@test "each engine answers the grids that it is for, within a bound on its work" {
    "$BUILT/tests/unit/choice_test"
}

@test "a walk along the least relaxed lengths finds the best path or none" {
    "$BUILT/tests/unit/walk_test"
}

@test "counts, best cells and shortcuts agree with trying every path and every wall" {
    "$BUILT/tests/unit/questions_test"
}

@test "no form of a grid is misread" {
    "$BUILT/tests/unit/reader_test"
}

@test "regular text takes the fast path, which reads it as the automatic reader does" {
    "$BUILT/tests/unit/regular_test"
}

@test "a picture of a maze reads back as that maze" {
    "$BUILT/tests/unit/picture_test"
}

@test "each engine stops at any poll, and leaks nothing" {
    "$BUILT/tests/unit/stop_test"
}

@test "the core refuses a question that lacks an argument" {
    "$BUILT/tests/unit/door_test"
}
