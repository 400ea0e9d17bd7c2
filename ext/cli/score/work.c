#include "cli/score/work.h"

#include "cli/host.h"

#include <stdlib.h>

/* Only a value that has bytes has a block. */
static Value owned_copy(Context *context, Value value) {
    const size_t size = span_size(value.bytes);
    uint8_t *copy = size ? context_allocate(context, size) : NULL;
    value.bytes = copy ? span_of(memcpy(copy, value.bytes.at, size), size) : span_of_string("");
    return value;
}

static void release_value(Value value) {
    if (span_size(value.bytes)) free((void *)value.bytes.at);
}

static void release_origin(const Origin *origin) {
    release_value(origin->place);
    release_value(origin->id);
}

bool work_add_puzzle(Work *work, sqlite3_stmt *query, int64_t version) {
    assert(work->puzzle_count < MOST_BATCH_ROWS);
    Context context;
    context_begin_with_malloc(&context);
    StoredPuzzle *puzzle = &work->puzzles[work->puzzle_count++];
    puzzle->origin.place = owned_copy(&context, value_of(&context, sqlite3_column_value(query, 0)));
    puzzle->origin.id = owned_copy(&context, value_of(&context, sqlite3_column_value(query, 1)));
    puzzle->origin.version = version;
    const Value grid = value_of(&context, sqlite3_column_value(query, 2));
    puzzle->same_grid = work->puzzle_count > 1 && values_equal(puzzle[-1].arguments[0], grid);
    puzzle->arguments[0] = puzzle->same_grid ? puzzle[-1].arguments[0] : owned_copy(&context, grid);
    for (int i = 1; i < PUZZLE_ARGUMENTS; i++) {
        puzzle->arguments[i] =
            owned_copy(&context, value_of(&context, sqlite3_column_value(query, 2 + i)));
    }
    return context_ok(&context);
}

Score *work_add_score(Work *work, StoredPuzzle *puzzle) {
    assert(work->score_count < MOST_HELD_SCORES);
    Score *score = &work->scores[work->score_count++];
    *score = (Score){.origin = puzzle->origin};
    puzzle->origin.place.bytes = puzzle->origin.id.bytes = span_of_string("");
    return score;
}

void work_drop_puzzles(Work *work) {
    while (work->puzzle_count) {
        const StoredPuzzle *puzzle = &work->puzzles[--work->puzzle_count];
        release_origin(&puzzle->origin);
        for (size_t i = puzzle->same_grid; i < PUZZLE_ARGUMENTS; i++)
            release_value(puzzle->arguments[i]);
    }
}

void work_drop_scores(Work *work) {
    while (work->score_count) {
        const Score *score = &work->scores[--work->score_count];
        release_origin(&score->origin);
        free(score->error);
    }
    work->grid_bytes = 0;
}
