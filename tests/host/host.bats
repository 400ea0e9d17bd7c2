#!/usr/bin/env bats
# The C programs that load the extension into the SQLite library.
load ../helpers

@test "each allocation may fail, limits hold, no text is copied, and nothing is kept between statements" {
    "$BUILT/tests/host/memory_test" "$EXTENSION"
}

@test "eight threads agree with one" {
    "$BUILT/tests/host/threads_test" "$EXTENSION"
}

@test "an interrupt stops each function, and a progress handler a long search" {
    "$BUILT/tests/host/interrupt_test" "$EXTENSION"
}

@test "a load that fails half-way says why, and does no harm" {
    "$BUILT/tests/host/load_test" "$EXTENSION"
}

@test "a join searches once, looks rows up, and sorts nothing that is sorted" {
    "$BUILT/tests/host/rows_test" "$EXTENSION"
}
