#include "cli/score/work.h"

#include "cli/database.h"
#include "cli/host.h"
#include "core/wording.h"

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
    puzzle->origin.place = owned_copy(&context, column_value(&context, query, 0));
    puzzle->origin.id = owned_copy(&context, column_value(&context, query, 1));
    puzzle->origin.version = version;
    const Value grid = column_value(&context, query, 2);
    puzzle->same_grid = work->puzzle_count > 1 && values_equal(puzzle[-1].arguments[0], grid);
    puzzle->arguments[0] = puzzle->same_grid ? puzzle[-1].arguments[0] : owned_copy(&context, grid);
    for (int i = 1; i < PUZZLE_ARGUMENTS; i++) {
        puzzle->arguments[i] = owned_copy(&context, column_value(&context, query, 2 + i));
    }
    return context_ok(&context);
}

/* What SOURCE_DIGEST gives, without going over a map again for each pair of ends. */
static uint64_t puzzle_digest(Context *context, Work *work, const StoredPuzzle *puzzle) {
    if (!puzzle->same_grid) work->grid_digest = digest_add(context, 0, puzzle->arguments[0]);
    uint64_t digest = work->grid_digest;
    for (size_t i = 1; i < PUZZLE_ARGUMENTS; i++)
        digest = digest_add(context, digest, puzzle->arguments[i]);
    return digest;
}

static bool find_numbers(Context *context, Work *work, const StoredPuzzle *puzzle, Score *score) {
    if (!puzzle->same_grid || !work->has_map) {
        map_release(context, &work->map);
        if (!(work->has_map = map_read(context, puzzle->arguments[0], NULL, &work->map)))
            return false;
    }
    Question question = {ASK_SCORE, .parts = (1U << SCORE_NUMBERS) - 1};
    for (size_t i = 0; i < PUZZLE_ARGUMENTS; i++) {
        if (puzzle->arguments[i].type != VALUE_NULL)
            question.given[ARG_GRID + i] = &puzzle->arguments[i];
    }
    Result result;
    const bool answered = ask(context, &work->map, &question, &result);
    for (size_t i = 0; answered && i < SCORE_NUMBERS; i++) {
        const Value number = result.values[i];
        if (number.type != VALUE_NULL)
            score->numbers[i] = number.type == VALUE_FLOAT ? number.real : (double)number.integer;
    }
    result_release(context, &result);
    return context_ok(context);
}

Status work_solve(Work *work, StoredPuzzle *puzzle) {
    assert(work->score_count < MOST_HELD_SCORES);
    Context context;
    context_begin_stoppable(&context);
    Score score = {puzzle->origin, puzzle_digest(&context, work, puzzle),
                   .numbers = {MISSING, MISSING, MISSING}};
    if (!find_numbers(&context, work, puzzle, &score)) {
        if (context.status != STATUS_BAD_INPUT) return context.status;
        if (!(score.error = strdup(error_in_sql(&context, "wallbreak").text)))
            return STATUS_NO_MEMORY;
    }
    work->scores[work->score_count++] = score;
    puzzle->origin.place.bytes = puzzle->origin.id.bytes =
        span_of_string(""); /* the score has them now */
    return STATUS_OK;
}

void work_drop_puzzles(Work *work) {
    Context context;
    context_begin_with_malloc(&context);
    map_release(&context, &work->map);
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
