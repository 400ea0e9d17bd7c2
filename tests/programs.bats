#!/usr/bin/env bats
# The tests that are written in C.
load helpers

@test "every engine and kernel agrees with the textbook search" {
    "$BUILT/tests/unit/search_test"
}

@test "a walk along the least tolls finds the best path or none" {
    "$BUILT/tests/unit/walk_test"
}

@test "counts, best cells and shortcuts agree with trying every path and every wall" {
    "$BUILT/tests/unit/questions_test"
}

@test "no form of a grid is misread" {
    "$BUILT/tests/unit/reader_test"
}

@test "each allocation may fail, limits hold, no text is copied, and nothing is kept between statements" {
    "$BUILT/tests/host/memory_test" "$WALLBREAK_EXTENSION"
}

@test "eight threads agree with one" {
    "$BUILT/tests/host/threads_test" "$WALLBREAK_EXTENSION"
}

@test "an interrupt stops each function" {
    "$BUILT/tests/host/interrupt_test" "$WALLBREAK_EXTENSION"
}

@test "each engine stops at any poll, and leaks nothing" {
    "$BUILT/tests/unit/stop_test"
}

@test "a load that fails half-way says why, and does no harm" {
    "$BUILT/tests/host/load_test" "$WALLBREAK_EXTENSION"
}

@test "a join searches once, looks rows up, and sorts nothing that is sorted" {
    "$BUILT/tests/host/rows_test" "$WALLBREAK_EXTENSION"
}
