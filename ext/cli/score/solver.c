/* One query scores all of a worker's puzzles: it has no end, and asks for new arguments at each
 * step. Within a statement the extension keeps its memory, and reads a map that repeats only
 * once. */
#include "cli/score/solver.h"

#include "cli/database.h"
#include "cli/host.h"
#include "sqlite/digest.h"

#include <stdlib.h>

/* A grid goes as a BLOB, which is read the same and which SQLite need not copy. */
static void give_argument(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    const Solver *solver = sqlite3_user_data(result);
    const int index = sqlite3_value_int(values[0]);
    const Value value = solver->puzzle->arguments[index];
    if (!index && span_size(value.bytes)) {
        sqlite3_result_blob64(result, value.bytes.at, span_size(value.bytes), SQLITE_STATIC);
    } else {
        value_give(result, value);
    }
}

void solver_open(Solver *solver) {
    *solver = (Solver){.db = open_scratch_database()};
    sqlite3_create_function(solver->db, "argument", 1, SQLITE_UTF8, solver, give_argument, NULL,
                            NULL);
    solver->query = prepare_sql(solver->db, "SELECT length, breaks, min_breaks, error FROM "
                                            "generate_series(0, 9223372036854775807) CROSS JOIN "
                                            "wallbreak_score(argument(0), argument(1), "
                                            "argument(2), argument(3), argument(4), argument(5))");
}

/* What SOURCE_DIGEST gives, without going over a map again for each pair of ends. */
static uint64_t puzzle_digest(Solver *solver, const StoredPuzzle *puzzle) {
    Context context;
    context_begin_with_malloc(&context);
    if (!puzzle->same_grid) solver->grid_digest = digest_add(&context, 0, puzzle->arguments[0]);
    uint64_t digest = solver->grid_digest;
    for (size_t i = 1; i < PUZZLE_ARGUMENTS; i++)
        digest = digest_add(&context, digest, puzzle->arguments[i]);
    return digest;
}

int solver_score(Solver *solver, Work *work, StoredPuzzle *puzzle) {
    const uint64_t digest = puzzle_digest(solver, puzzle);
    solver->puzzle = puzzle;
    sqlite3_stmt *query = solver->query;
    if (sqlite3_step(query) != SQLITE_ROW) return sqlite3_reset(query);
    char *error = NULL;
    if (sqlite3_column_type(query, SCORE_NUMBERS) != SQLITE_NULL) {
        const char *message = (const char *)sqlite3_column_text(query, SCORE_NUMBERS);
        error = message ? strdup(message) : NULL;
        if (!error) return SQLITE_NOMEM;
    }
    Score *score = work_add_score(work, puzzle);
    score->digest = digest;
    score->error = error;
    for (int i = 0; i < SCORE_NUMBERS; i++) {
        score->numbers[i] = sqlite3_column_type(query, i) == SQLITE_NULL
                                ? MISSING
                                : sqlite3_column_double(query, i);
    }
    return SQLITE_OK;
}
