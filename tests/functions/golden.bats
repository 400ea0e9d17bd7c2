#!/usr/bin/env bats
# Users store answers in columns and indexes, so every kernel, host and release must give these.
load ../helpers

@test "the pinned answers are unchanged" {
    sql "$(cat "$ROOT/tests/fixtures/golden.sql")" >answers.txt
    diff "$ROOT/tests/fixtures/golden.txt" answers.txt
}
